"""Brings a bundle's banks into the database. A bank is known by its fingerprint, not by its number."""

from django.core.exceptions import ValidationError

from abilitybench.catalogue.bundle import BankBundle, Bundle
from abilitybench.catalogue.merge import Ledger, Report
from abilitybench.errors import Refusal
from abilitybench.languages import TRANSLATED
from abilitybench.translations import store, strings
from tests_app import banks
from tests_app.contents import fingerprint, media_of
from tests_app.models import Bank, BlindCheck, Task


def _twin(task: Task, shipped: BankBundle) -> Bank | None:
    """A later version may go back to an earlier one's items, so the number decides between equal banks."""
    wanted = fingerprint(shipped.items)
    local = list(task.banks.all())
    drafts = banks.read_banks([bank.pk for bank in local if not bank.is_published])
    same = [bank for bank in local if wanted == (bank.fingerprint or fingerprint(drafts[bank.pk]))]
    return next((bank for bank in same if bank.version >= shipped.version), None)


def _obstacle(task: Task, shipped: BankBundle, bundle: Bundle) -> str | None:
    """Why a shipped bank must not become the one that visitors get."""
    ours = {fingerprint(bank.items) for bank in bundle.banks if bank.task == task.key}
    live = task.banks.published().last()
    if live and live.fingerprint not in ours:
        return f"version {live.version} was made here and stays the published one"
    if not set(media_of(shipped.items)) <= set(banks.read_media().values()):
        return "its media files were changed here"
    return None


def _add(task: Task, shipped: BankBundle, publish: bool) -> Bank:
    version = max(shipped.version, banks.next_version(task))
    bank = Bank.objects.create(task=task, version=version, note=shipped.note, originality=shipped.originality)
    banks.add_items(bank, shipped.items)
    for kind in (strings.PROMPT, strings.OPTION):
        store.recall(list(strings.read_kind(kind, TRANSLATED, **{kind.bank: bank.pk})))
    if publish:
        try:
            banks.publish(bank, shipped.published_on)
        except ValidationError as error:
            raise Refusal(f"The bank {bank} is not valid, and nothing was loaded.", error.messages) from None
    return bank


def load_banks(bundle: Bundle, ledger: Ledger, report: Report) -> None:
    tasks = Task.objects.in_bulk(field_name="key")
    for shipped in bundle.banks:
        if (task := tasks.get(shipped.task)) is None:
            continue
        label = f"bank {task.slug}/{shipped.version}"
        identity, shipped_fingerprint = f"bank:{task.key}/{shipped.version}", fingerprint(shipped.items)
        bank = _twin(task, shipped)
        if bank is None and ledger.before.get(identity) == shipped_fingerprint:
            report.kept.append(f"The {label} was changed or deleted here.")
            continue
        if bank is None:
            present = {media.key for media in banks.read_media().values()}
            if any(media.key not in present for media in media_of(shipped.items)):
                report.kept.append(f"The {label} was not loaded: it uses a media file that was deleted here.")
                continue
            obstacle = _obstacle(task, shipped, bundle) if shipped.published_on else None
            bank = _add(task, shipped, publish=bool(shipped.published_on) and not obstacle)
            report.added.append(label)
            if obstacle:
                report.kept.append(f"The {label} was added as draft version {bank.version}: {obstacle}.")
        ledger.note(identity, shipped_fingerprint)
        if shipped.blind_check:
            values = shipped.blind_check._asdict()
            if not BlindCheck.objects.filter(bank=bank, **values).exists():
                BlindCheck.objects.update_or_create(bank=bank, defaults=values)
