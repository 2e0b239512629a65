from django.db import transaction

from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.load_banks import load_banks
from abilitybench.catalogue.load_rows import load_rows
from abilitybench.catalogue.load_translations import load_translations
from abilitybench.catalogue.merge import Ledger, Report


@transaction.atomic
def load(bundle: Bundle, *, shipped: bool) -> Report:
    """All of it or none. What differs in the database stays, unless it is an untouched older shipped value."""
    ledger, report = Ledger(stored=shipped), Report()
    load_rows(bundle, ledger, report)
    load_banks(bundle, ledger, report)
    load_translations(bundle, ledger, report)
    ledger.save()
    return report
