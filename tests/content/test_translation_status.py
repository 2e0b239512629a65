import pytest
from django.utils import translation

from abilitybench.translations import store
from abilitybench.translations.models import Status
from abilitybench.translations.status import Memory
from abilitybench.translations.strings import COPY, PROMPT, read_kind
from tests.support.content import make_bank, make_task, text_item
from tests_app.models import Item, TaskText

pytestmark = pytest.mark.django_db
ENGLISH = "Title of quiz"
TITLE = TaskText.objects.filter(task__key="quiz", key="title")


def string_of(row):
    return next(read_kind(PROMPT if isinstance(row, Item) else COPY, ["de"], pk=row.pk))


def german(row):
    return Memory(["de"]).translation(string_of(row), "de")


def take_in(row, text, status=Status.REVIEWED):
    string = string_of(row)
    store.save([store.Change(*string.pair, "de", text, status)], read_kind(string.kind, ["de"]))


def by_save(row, **values):
    row = type(row).objects.get(pk=row.pk)
    for name, value in values.items():
        setattr(row, name, value)
    row.save()


def by_update(row, **values):
    type(row).objects.filter(pk=row.pk).update(**values)


@pytest.fixture
def title():
    make_task()
    return TITLE.get()


@pytest.mark.parametrize("text", [None, "", " \n"])
def test_no_text_is_missing(title, text):
    by_save(title, text_de=text)
    assert german(title).status == Status.MISSING


@pytest.mark.parametrize("edit", [by_save, by_update])
def test_edited_english_puts_a_translation_out_of_date_until_it_is_reverted(title, edit):
    take_in(title, "Titel")
    edit(title, text_en="Another title")
    assert german(title) == ("Titel", Status.OUT_OF_DATE, "", ENGLISH)
    edit(title, text_en=ENGLISH)
    assert german(title)[:2] == ("Titel", Status.REVIEWED)


def test_reverted_english_gets_back_the_translation_that_was_made_for_it(title):
    take_in(title, "Titel")
    by_save(title, text_en="Another title")
    take_in(title, "Anderer Titel", Status.MACHINE)
    by_save(title, text_en=ENGLISH)
    assert german(title)[:2] == ("Titel", Status.REVIEWED)


def test_english_reverted_in_bulk_never_passes_the_newer_translation_as_current(title):
    take_in(title, "Titel")
    by_update(title, text_en="Another title")
    take_in(title, "Anderer Titel")
    by_update(title, text_en=ENGLISH)
    assert german(title).status == Status.OUT_OF_DATE


@pytest.mark.parametrize("edit", [by_save, by_update])
def test_a_changed_translation_is_no_longer_reviewed_and_still_follows_the_english(title, edit):
    take_in(title, "Titel")
    edit(title, text_de="Überschrift")
    assert german(title)[:2] == ("Überschrift", Status.TRANSLATED)
    by_save(title, text_en="Another title")
    assert german(title)[:2] == ("Überschrift", Status.OUT_OF_DATE)


def test_english_and_german_saved_together_belong_together(title):
    take_in(title, "Titel")
    by_save(title, text_en="Another title", text_de="Anderer Titel")
    assert german(title)[:2] == ("Anderer Titel", Status.TRANSLATED)


def test_an_unchanged_text_can_be_confirmed_for_new_english(title):
    take_in(title, "Titel")
    by_save(title, text_en="The title of quiz")
    take_in(title, "Titel", Status.TRANSLATED)
    assert german(title).status == Status.TRANSLATED


@pytest.mark.parametrize("active", ["en", "de"])
def test_saving_an_instance_read_before_an_import_does_not_undo_it(title, active):
    take_in(title, "Titel")
    title.text_fr = "Titre"
    with translation.override(active):
        title.save()
    assert german(title)[:2] == ("Titel", Status.REVIEWED)
    assert TITLE.get().text_fr == "Titre"


def test_saving_english_while_german_is_active_leaves_the_german(title):
    take_in(title, "Titel")
    with translation.override("de"):
        by_save(title, text_en="Another title")
    assert german(title)[:2] == ("Titel", Status.OUT_OF_DATE)


def test_saving_a_translation_does_not_undo_english_that_was_edited_meanwhile(title):
    by_save(title, text_en="Another title")
    title.text_de = "Titel"
    title.save()
    assert TITLE.get().text_en == "Another title"


@pytest.mark.parametrize("write", [take_in, lambda row, text: by_save(row, prompt_de=text)])
def test_versions_of_a_bank_share_a_translation_while_they_share_the_english(write):
    task = make_task(items=[text_item(1)])
    make_bank(task, [text_item(1)])
    make_bank(task, [text_item(1, prompt="Reworded?")])
    items = [bank.items.get() for bank in task.banks.all()]
    write(items[0], "Frage?")
    assert [german(item).is_current for item in items] == [True, True, False]
    assert german(items[1]).text == "Frage?"
