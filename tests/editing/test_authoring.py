"""What the forms refuse, what can be deleted, and what the history keeps."""

import pytest

from abilitybench.catalogue.versions import new_version
from references.models import Figure, Gap, Source
from tests.editing.support import save, submit, url, url_of, words
from tests.support.content import make_media, make_task, png, text_item
from tests_app.models import Bank, Task

pytestmark = pytest.mark.django_db
FIGURE = {"label": "Median", "key": "median", "value": "7", "unit": "answers"}
SOURCE = {"authors": "Example, A.", "year": "2001", "title": "Counting dots"}


@pytest.fixture
def draft():
    return make_task(status="draft", publish=False)


def errors(response):
    return set(response.context["adminform"].form.errors)


def is_deleted(editor, row):
    editor.post(url_of(row, "delete"), {"post": "yes"})
    return not type(row).objects.filter(pk=row.pk).exists()


def test_parameters_have_bounds_and_only_changed_ones_are_stored(editor, draft):
    refused = submit(editor, url_of(draft), parameter_speed="9", parameter_trials="1.5")
    assert errors(refused) == {"parameter_speed", "parameter_trials"}
    save(editor, url_of(draft), parameter_speed="0.75")
    assert Task.objects.get(pk=draft.pk).parameters == {"speed": 0.75}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"answer": ""}, "Mark the right option"),
        ({"option_1_text": ""}, "Mark the right option"),
        ({"option_2_text": "ANSWER A to question 1"}, "Two options are the same"),
        ({"option_2_text": "", "option_3_text": "", "option_4_text": ""}, "at least 2 options"),
        ({"data": "{"}, "valid JSON"),
        ({"data": '{"clip": 1}'}, "must be a mapping"),
        ({"data": "5"}, "must be a mapping"),
        ({"prompt": "a\0b"}, "Null characters"),
    ],
)
def test_a_faulty_item_is_refused_with_the_reason(editor, draft, changes, message):
    assert message in words(submit(editor, url_of(draft.banks.get().items.first()), **changes))


def test_an_item_cannot_show_both_a_clip_and_a_file(editor):
    item = new_version(Bank.objects.get(task__slug="social-shapes")).items.first()
    assert errors(submit(editor, url_of(item), stimulus=make_media(png()).pk)) == {"stimulus"}


def test_an_emptied_option_goes_and_the_others_keep_their_identity(editor, draft):
    item = draft.banks.get().items.first()
    save(editor, url_of(item), option_2_text="", answer="4")
    assert list(item.options.values_list("key", "is_correct")) == [("o0", False), ("o2", False), ("o3", True)]


def test_a_tests_history_says_who_changed_what(editor, draft):
    save(editor, url_of(draft), limits="Few items.")
    save(editor, url_of(draft.banks.get()), order="i2 i1 i3")
    assert is_deleted(editor, draft.banks.get().items.first())
    assert is_deleted(editor, draft.banks.get())
    history = words(editor.get(url_of(draft, "history")))
    assert "editor Limits: “Limits of quiz” → “Few items.”" in history
    assert "Version 1: Reordered the items." in history
    assert "Deleted the item “Question 2?”" in history
    assert "Deleted the draft version 1." in history


def test_a_draft_test_can_be_deleted_with_all_it_holds(editor):
    editor.post(url("duplicate_task", Task.objects.get(slug="social-shapes").pk), {"title": "Copy", "slug": "copy"})
    assert is_deleted(editor, Task.objects.get(slug="copy"))


def test_what_was_published_cannot_be_deleted_and_says_why(editor):
    picture = make_media(png())
    task = make_task(items=[text_item(1, media=picture.content)])
    bank = task.banks.get()
    for row in (task, bank, bank.items.get(), picture):
        assert not is_deleted(editor, row)
        assert "It cannot be deleted." in words(editor.get(url_of(row, "delete"), follow=True))
    for row in (bank, bank.items.get()):
        page = editor.get(url_of(row))
        assert "is locked" in words(page)
        assert 'name="_save"' not in page.text
    assert "Deleted" not in words(editor.get(url_of(task, "history")))


@pytest.mark.parametrize(
    ("changes", "fields"),
    [
        ({}, {"source"}),
        ({"basis_kind": "construction", "basis": "n/a"}, {"basis"}),
        ({"basis_kind": "criterion", "basis": "Studies show"}, {"basis"}),
        ({"basis": "There are seven."}, {"basis_kind"}),
        ({"basis_kind": "construction", "basis": "There are seven.", "low": "9", "high": "2"}, {"low"}),
    ],
)
def test_a_figure_needs_real_provenance(editor, changes, fields):
    assert errors(submit(editor, url("references_figure_add"), **FIGURE, **changes)) == fields


def test_a_sourced_figure_needs_its_population_and_takes_no_basis(editor):
    sourced = FIGURE | {"source": Source.objects.first().pk, "population": "n/a", "basis": "Also this."}
    assert errors(submit(editor, url("references_figure_add"), **sourced)) == {"population", "collection", "basis"}


def test_a_gap_needs_a_real_reason(editor):
    assert errors(submit(editor, url_of(Gap.objects.first()), reason="n/a")) == {"reason"}


@pytest.mark.parametrize("changes", [{"authors": "n/a"}, {"authors": "Studies show"}, {"title": " "}, {"year": ""}])
def test_a_source_needs_an_author_a_year_and_a_title(editor, changes):
    assert errors(submit(editor, url("references_source_add"), **SOURCE | changes)) == set(changes)


def test_pasted_authors_are_read_or_refused_and_the_citation_is_shown(editor):
    address = url("references_source_add")
    assert "It is not clear who the authors are" in words(submit(editor, address, **SOURCE | {"authors": "Doe, Roe"}))
    saved = save(editor, address, **SOURCE | {"authors": "Doe, J., & {Bread, Butter and Jam Board}"})
    assert "Pages will cite Doe & Bread, Butter and Jam Board (2001)" in words(editor.get(saved.url))
    save(editor, url_of(Source.objects.get(key="doe-2001")), volume="2")
    assert Source.objects.get(key="doe-2001").authors == "Doe, J.; Bread, Butter and Jam Board"


def test_a_source_is_not_added_twice(editor):
    save(editor, url("references_source_add"), **SOURCE)
    assert "under the key example-2001" in words(submit(editor, url("references_source_add"), **SOURCE))


def test_a_source_or_a_figure_can_be_deleted_only_once_nothing_uses_it(editor, draft):
    save(editor, url("references_source_add"), **SOURCE)
    source = Source.objects.get(key="example-2001")
    save(
        editor, url("references_figure_add"), **FIGURE, source=source.pk, population="40 adults", collection="On paper"
    )
    figure = Figure.objects.get(key="median")
    save(editor, url_of(draft), figures_correct=figure.pk)
    assert (is_deleted(editor, source), is_deleted(editor, figure)) == (False, False)
    save(editor, url_of(draft), figures_correct=[], limits="{figure:median}", meaning="{source:example-2001}")
    assert not is_deleted(editor, figure)
    assert "quiz, limits" in words(editor.get(url_of(figure, "delete")))
    save(editor, url_of(draft), limits="None.")
    assert (is_deleted(editor, figure), is_deleted(editor, source)) == (True, False)
    save(editor, url_of(draft), meaning="A count.")
    assert is_deleted(editor, source)
