"""Brings a bundle's PO files in through the translators' own loader, keeping whatever people did here."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.merge import Ledger, Report, Verdict, decide
from abilitybench.command import progress
from abilitybench.languages import LANGUAGES, TRANSLATED
from abilitybench.translations import store
from abilitybench.translations.loading import Ground, Offer, offers_in, refuse_faults
from abilitybench.translations.models import Status, TranslationRecord
from abilitybench.translations.po.files import Document, read_documents
from abilitybench.translations.texts import Texts
from tests_app.contents import digest
from tests_app.media_files import sha256_of


def _file_identity(document: Document) -> str:
    return f"po file:{'/'.join(document.name.split('/')[-3:])}"


def _identity(language: str, context: str, english: str) -> str:
    return f"translation:{language}/{context}/{digest(english)[:16]}"


def _verdict(offer: Offer, status: str, ground: Ground, ledger: Ledger) -> Verdict:
    identity = _identity(offer.language, *offer.pair)
    present = ground.translation(offer.pair, offer.language)
    shipped = digest([offer.text, status])
    local = digest([present.text, present.status]) if present.is_current else None
    verdict = decide(shipped, local, ledger.before.get(identity))
    if verdict in (Verdict.SAME, Verdict.TAKE):
        ledger.note(identity, shipped)
    return verdict


def _edited_here(ledger: Ledger) -> Counter[str]:
    """From the records that people made, so that an idle `setup` need not read every translation."""
    records = TranslationRecord.objects.filter(status__in=[Status.TRANSLATED, Status.REVIEWED])
    return Counter(
        language
        for language, context, english, *now in records.values_list(
            "language", "wording__context", "wording__english", "text", "status"
        )
        if ledger.before.get(_identity(language, context, english)) not in (None, digest(now))
    )


def _kept_lines(kept: Counter[str]) -> list[str]:
    return [
        f"Translations into {LANGUAGES[code].english_name} that were changed or deleted here: {count}."
        for code, count in sorted(kept.items())
        if count
    ]


def _record_wordings(offers: Sequence[Offer]) -> None:
    """Oldest first, which decides what an out-of-date string shows. Each file gives the order of those that it has."""
    order: TopologicalSorter[store.Pair] = TopologicalSorter()
    last: dict[tuple[str, str], store.Pair] = {}
    for offer in offers:
        earlier = last.get((offer.context, offer.language))
        order.add(offer.pair, *([earlier] if earlier else []))
        last[offer.context, offer.language] = offer.pair
    # Files that were not exported together may disagree.
    with suppress(CycleError):
        store.wording_ids(list(order.static_order()))


def remove_deleted_translations(bundle: Bundle, ledger: Ledger) -> None:
    """Those that are here as they were shipped, and that the backup's database had loaded and no longer held."""
    shared = {identity for identity in bundle.shipped.keys() & ledger.before if identity.startswith("translation:")}
    if not shared:
        return
    offers = {(offer.pair, offer.language): offer for offer in offers_in(read_documents(bundle.translations))}
    texts, changes = Texts(TRANSLATED), []
    for context, language, english, record in texts.memory:
        identity, offer = _identity(language, context, english), offers.get(((context, english), language))
        is_untouched = identity in shared and ledger.before[identity] == digest([record.text, record.status])
        if is_untouched and not (offer and offer.text):
            comment = offer.comment if offer else record.comment
            changes.append(store.Change(context, english, language, "", Status.MISSING, comment))
    store.save(changes, texts.strings)


def load_translations(bundle: Bundle, ledger: Ledger, report: Report, *, checked: bool) -> None:
    """A file that is the same as last time is not even parsed: its wordings are on record already."""
    hashes = {document: sha256_of(document.data) for document in bundle.translations}
    news = [d for d in bundle.translations if ledger.before.get(_file_identity(d)) != hashes[d]]
    if not news:
        report.kept += _kept_lines(_edited_here(ledger))
        return
    offers = offers_in(read_documents(progress(news, "Reading translations")))
    ground = Ground(sorted({offer.language for offer in offers}))
    taken, kept = [], Counter[str]()
    for offer in offers:
        if status := offer.claimed_status:
            verdict = _verdict(offer, status, ground, ledger)
            comment = ground.translation(offer.pair, offer.language).comment
            if verdict is Verdict.TAKE or (verdict is Verdict.SAME and offer.comment and not comment):
                taken.append((offer, offer.change(status, offer.comment or comment)))
            kept[offer.language] += verdict in (Verdict.KEEP_EDIT, Verdict.KEEP_DELETION)
        elif not offer.text and not ground.texts.memory.records(offer.context, offer.language).get(offer.english):
            taken.append((offer, offer.change(Status.MISSING)))
    if checked:
        refuse_faults(taken, ground)
    _record_wordings([offer for offer, _ in taken])
    store.save([change for _, change in taken], progress(ground.texts.strings, "Saving translations"))

    for document in news:
        ledger.note(_file_identity(document), hashes[document])
    report.translations = len(taken)
    report.kept += _kept_lines(kept | _edited_here(ledger))
