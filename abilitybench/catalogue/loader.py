from django.db import transaction

from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.load_banks import load_banks
from abilitybench.catalogue.load_rows import load_rows
from abilitybench.catalogue.load_translations import load_translations, remove_deleted_translations
from abilitybench.catalogue.merge import Ledger, Report


@transaction.atomic
def load_shipped(bundle: Bundle) -> Report:
    """What differs in the database stays, unless it is a shipped value that nobody has touched."""
    ledger, report = Ledger(), Report()
    load_rows(bundle, ledger, report, known=ledger.before)
    load_banks(bundle, ledger, report)
    load_translations(bundle, ledger, report, checked=True)
    ledger.save()
    return report


@transaction.atomic
def restore(bundle: Bundle) -> Report:
    """A backup opens whole even if a draft in it breaks a check. The freeze still refuses to publish that."""
    ledger, report = Ledger(), Report()
    # A shipped row that the backup lacks was deleted there only if its database had ever loaded it.
    load_rows(bundle, ledger, report, known=bundle.shipped)
    load_banks(bundle, ledger, report)
    load_translations(bundle, ledger, report, checked=False)
    remove_deleted_translations(bundle, ledger)
    # So that the next `setup` knows which of the restored rows are local edits and deletions.
    ledger = Ledger()
    for identity, digest in bundle.shipped.items():
        ledger.note(identity, digest)
    ledger.save()
    return report
