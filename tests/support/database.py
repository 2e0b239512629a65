"""Reaches the database as code outside the project would."""

from contextlib import contextmanager

import pytest
from django.db import IntegrityError, connection, transaction

from abilitybench.languages import TRANSLATED
from abilitybench.translations.models import Wording
from abilitybench.translations.strings import KINDS
from references.fields import column


def sql(statement, *parameters):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # PostgreSQL will not alter or truncate a table while checks on the test's own rows are pending.
            connection.check_constraints()
        cursor.execute(statement, parameters)


@contextmanager
def refused(match="A published bank is locked"):
    with pytest.raises(IntegrityError, match=match), transaction.atomic():
        yield


def forget_translations():
    Wording.objects.all().delete()
    for kind in KINDS:
        kind.rows.update(**{column(kind.field, code): None for code in TRANSLATED})
