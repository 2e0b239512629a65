"""The PO files in locale/ are what the exporter writes, complete, and honest about who made them."""

import pytest
from django.conf import settings

from abilitybench.languages import LANGUAGES
from abilitybench.translations.exporting import TEMPLATE, Export
from abilitybench.translations.models import Status
from abilitybench.translations.po.writer import po_path

pytestmark = pytest.mark.django_db
SHIPPED = [code for code in LANGUAGES if (settings.SHIPPED_LOCALE / po_path(code)).exists()]


def test_every_shipped_string_is_current_and_marked_as_machine_translated():
    export = Export(SHIPPED)
    statuses = [export.texts.translation(passage, code).status for passage in export.passages for code in SHIPPED]

    assert sorted(SHIPPED) == ["ar", "de", "ja"]
    assert len(statuses) > 700
    assert set(statuses) == {Status.MACHINE}


@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_file_is_the_same_as_a_fresh_export(code):
    assert (settings.SHIPPED_LOCALE / po_path(code)).read_bytes() == Export([code]).catalog(code)


def test_the_shipped_template_is_the_same_as_a_fresh_export():
    assert (settings.SHIPPED_LOCALE / TEMPLATE).read_bytes() == Export([]).template()
