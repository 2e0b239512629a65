import pytest
from django.core.management import CommandError

from abilitybench.publishing.freeze import freeze
from abilitybench.translations.models import Status
from abilitybench.translations.texts import Texts
from tests.support.pages import files_of
from tests_app.models import InterfaceText

pytestmark = pytest.mark.django_db
GREETING = ("interface/extra.greeting", "Hello")
COUNT = ("interface/extra.count", "Trials: {count}")


def german():
    return Texts(["de"]).at(GREETING[0], None, "de")[:2]


def edit_greeting(**values):
    row = InterfaceText.objects.get(key="extra.greeting")
    for name, value in values.items():
        setattr(row, name, value)
    row.save()


@pytest.fixture
def loaded(release):
    release.po((*GREETING, "Hallo"))
    release.setup()
    return release


def test_an_untouched_translation_takes_the_newer_shipped_text(loaded):
    assert german() == ("Hallo", Status.TRANSLATED)
    loaded.po((*GREETING, "Guten Tag"))
    assert "translations loaded: 1" in loaded.setup()
    assert german() == ("Guten Tag", Status.TRANSLATED)


@pytest.mark.parametrize(("ours", "status"), [("Servus", Status.TRANSLATED), ("", Status.MISSING)])
def test_a_translation_changed_or_deleted_here_stays_so_and_is_reported(loaded, ours, status):
    edit_greeting(text_de=ours)
    loaded.po((*GREETING, "Guten Tag"), (*COUNT, "Durchgänge: {count}"))
    assert "Translations into German that were changed or deleted here: 1." in loaded.setup()
    assert german() == (ours, status)
    assert InterfaceText.objects.get(key="extra.count").text_de == "Durchgänge: {count}"


@pytest.mark.parametrize("entry", [("",), ("Vielleicht", "fuzzy")])
def test_an_empty_or_fuzzy_entry_replaces_nothing(loaded, entry):
    loaded.po((*GREETING, *entry))
    loaded.setup()
    assert german() == ("Hallo", Status.TRANSLATED)


def test_new_english_is_out_of_date_until_its_translation_is_shipped(loaded):
    with loaded.edit("interface/extra.yaml") as texts:
        texts["greeting"] = "Welcome"
    loaded.setup()
    assert german() == ("Hallo", Status.OUT_OF_DATE)
    loaded.po((GREETING[0], "Welcome", "Willkommen"))
    loaded.setup()
    assert german() == ("Willkommen", Status.TRANSLATED)


def test_a_shipped_translation_waits_while_the_english_is_edited_here(loaded):
    edit_greeting(text_en="Goodbye")
    loaded.po((*GREETING, "Guten Tag"))
    loaded.setup()
    assert german()[1] == Status.OUT_OF_DATE
    edit_greeting(text_en="Hello")
    assert german() == ("Guten Tag", Status.TRANSLATED)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [('msgstr "Durchgänge:"', "the translation lacks {count}"), ('msgstr "{count}', "the closing quote is missing")],
)
def test_a_lost_placeholder_or_quote_is_refused_by_file_and_line_and_the_site_stays(loaded, tmp_path, broken, cause):
    freeze(tmp_path / "site")
    site = files_of(tmp_path / "site")
    path = loaded.po((*GREETING, "Guten Tag"), (*COUNT, "HERE"))
    path.write_text(path.read_text().replace('msgstr "HERE"', broken), encoding="utf-8")
    line = path.read_text(encoding="utf-8").split("\n").index(broken) + 1
    with loaded.edit("tasks/quiz/task.yaml") as task:
        task["texts"]["title"] = "A new title"

    with pytest.raises(CommandError) as refusal:
        loaded.setup()
    assert f"{path}:{line}: {cause}" in str(refusal.value)
    assert german() == ("Hallo", Status.TRANSLATED)
    freeze(tmp_path / "site")
    assert files_of(tmp_path / "site") == site
