"""Brings a bundle's PO files in through the translators' own loader, keeping whatever people did here."""

from collections import Counter

from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.merge import Ledger, Report, Verdict, decide
from abilitybench.command import progress
from abilitybench.languages import LANGUAGES
from abilitybench.translations import store
from abilitybench.translations.loading import Ground, Offer, offers_in, refuse_faults
from abilitybench.translations.po.files import Document, read_documents
from tests_app.contents import digest
from tests_app.media_files import sha256_of


def _file_identity(document: Document) -> str:
    return f"po file:{'/'.join(document.name.split('/')[-3:])}"


def _verdict(offer: Offer, status: str, ground: Ground, ledger: Ledger) -> Verdict:
    identity = f"translation:{offer.language}/{offer.context}/{digest(offer.english)[:16]}"
    present = ground.translation(offer.pair, offer.language)
    shipped = digest([offer.text, status])
    local = digest([present.text, present.status]) if present.is_current else None
    verdict = decide(shipped, local, ledger.before.get(identity))
    if verdict in (Verdict.SAME, Verdict.TAKE):
        ledger.note(identity, shipped)
    return verdict


def load_translations(bundle: Bundle, ledger: Ledger, report: Report) -> None:
    """A file that is the same as last time is not even parsed: its wordings are on record already."""
    hashes = {document: sha256_of(document.data) for document in bundle.translations}
    news = [d for d in bundle.translations if ledger.before.get(_file_identity(d)) != hashes[d]]
    if not news:
        return
    offers = offers_in(read_documents(progress(news, "Reading translations")))
    ground = Ground(sorted({offer.language for offer in offers}))
    taken, kept = [], Counter[str]()
    for offer in offers:
        if status := offer.claimed_status:
            verdict = _verdict(offer, status, ground, ledger)
            if verdict is Verdict.TAKE:
                comment = offer.comment or ground.translation(offer.pair, offer.language).comment
                taken.append((offer, offer.change(status, comment)))
            kept[offer.language] += verdict in (Verdict.KEEP_EDIT, Verdict.KEEP_DELETION)
    refuse_faults(taken, ground)
    store.save([change for _, change in taken], progress(ground.texts.strings, "Saving translations"))

    for document in news:
        ledger.note(_file_identity(document), hashes[document])
    report.translations = len(taken)
    report.kept += [
        f"Translations into {LANGUAGES[code].english_name} that were changed or deleted here: {count}."
        for code, count in kept.items()
        if count
    ]
