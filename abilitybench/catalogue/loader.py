from django.db import transaction

from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.load_banks import load_banks
from abilitybench.catalogue.load_rows import load_rows
from abilitybench.catalogue.load_translations import load_translations
from abilitybench.catalogue.merge import Ledger, Report


def _load(bundle: Bundle, ledger: Ledger, *, checked: bool) -> Report:
    """What differs in the database stays, unless it is a shipped value that nobody has touched."""
    report = Report()
    load_rows(bundle, ledger, report)
    load_banks(bundle, ledger, report)
    load_translations(bundle, ledger, report, checked=checked)
    return report


@transaction.atomic
def load_shipped(bundle: Bundle) -> Report:
    ledger = Ledger()
    report = _load(bundle, ledger, checked=True)
    ledger.save()
    return report


@transaction.atomic
def restore(bundle: Bundle) -> Report:
    """A backup opens whole even if a draft in it breaks a check. The freeze still refuses to publish that."""
    report = _load(bundle, Ledger(), checked=False)
    # So that the next `setup` knows which of the restored rows are local edits and deletions.
    ledger = Ledger()
    for identity, digest in bundle.shipped.items():
        ledger.note(identity, digest)
    ledger.save()
    return report
