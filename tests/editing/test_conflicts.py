"""Two people with the same form open."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from references.models import Figure, Gap, Source
from tests.editing.support import held, save, signed_in, submit, url, url_of, words
from tests.support.content import make_media, make_task, png
from tests_app import banks, media_files
from tests_app.models import InterfaceText, Media

pytestmark = pytest.mark.django_db


def draft():
    return make_task(status="draft", publish=False)


# A row, and two of its form's fields.
FORMS = {
    "test": (draft, "limits", "method_scoring"),
    "bank": (lambda: draft().banks.get(), "note", "originality"),
    "item": (lambda: draft().banks.get().items.first(), "prompt", "option_2_text"),
    "media": (lambda: make_media(png()), "alt", "origin"),
    "source": (Source.objects.first, "title", "container"),
    "figure": (lambda: Figure.objects.get(key="chance-four-options"), "label", "basis"),
    "gap": (Gap.objects.first, "reason", "instead"),
    "interface": (lambda: InterfaceText.objects.get(key="runner.start"), "text", "note"),
    "person": (lambda: User.objects.get(username="ann"), "first_name", "last_name"),
}
ANSWERED = {"_meaning": "stale"}


@pytest.fixture
def ann():
    return signed_in("administrator", "ann")


@pytest.fixture
def bo():
    return signed_in("administrator", "bo")


@pytest.mark.parametrize("form", FORMS)
def test_changes_to_different_fields_are_reported_and_both_kept(form, ann, bo):
    make, hers, his = FORMS[form]
    address = url_of(make())
    his_page = bo.get(address)
    save(ann, address, **{hers: "Written by Ann"}, **ANSWERED)
    conflict = submit(bo, address, his_page, **{his: "Written by Bo"}, **ANSWERED)
    assert "ann saved this while you were editing" in words(conflict)
    assert held(ann.get(address))[his] != "Written by Bo"
    save(bo, address, conflict, **ANSWERED)
    now = held(ann.get(address))
    assert (now[hers], now[his]) == ("Written by Ann", "Written by Bo")


@pytest.mark.parametrize("form", FORMS)
def test_changes_to_one_field_are_shown_side_by_side(form, ann, bo):
    make, field, _ = FORMS[form]
    address = url_of(make())
    his_page = bo.get(address)
    save(ann, address, **{field: "Written by Ann"}, **ANSWERED)
    conflict = submit(bo, address, his_page, **{field: "Written by Bo"}, **ANSWERED)
    assert "Theirs reads: Written by Ann" in words(conflict)
    assert (held(conflict)[field], held(ann.get(address))[field]) == ("Written by Bo", "Written by Ann")


@pytest.mark.parametrize("form", FORMS)
def test_saving_an_untouched_form_with_a_browsers_line_ends_changes_nothing(form, ann):
    make, field, _ = FORMS[form]
    address = url_of(make())
    if form != "person":
        save(ann, address, **{field: "One line.\nAnother."}, **ANSWERED)
    before, entries = held(ann.get(address))["seen"], LogEntry.objects.count()
    save(ann, address)
    assert held(ann.get(address))["seen"] == before
    assert LogEntry.objects.count() == entries + (form == "person")


def test_a_double_click_on_save_is_no_conflict(ann):
    address = url_of(draft())
    page = ann.get(address)
    assert [submit(ann, address, page, limits="Twice.").status_code for _ in range(2)] == [302, 302]


def test_the_key_stays_on_the_chosen_option_when_someone_else_reorders_them(ann, bo):
    item = draft().banks.get().items.first()
    address = url_of(item)
    his_page = bo.get(address)
    form = held(his_page)
    swapped = {f"option_{a}_{part}": form[f"option_{b}_{part}"] for a, b in ((2, 3), (3, 2)) for part in ("id", "text")}
    save(ann, address, **swapped)
    conflict = submit(bo, address, his_page, answer="2")
    assert "Theirs reads: Answer A to question 1 (key) / Answer C to question 1 / Answer B" in words(conflict)
    save(bo, address, conflict)
    assert item.options.get(is_correct=True).text == "Answer B to question 1"


def test_two_orders_of_the_items_are_compared_by_their_questions(ann, bo):
    address = url_of(draft().banks.get())
    his_page = bo.get(address)
    save(ann, address, order="i3 i2 i1")
    assert "Question 3? / Question 2? / Question 1?" in words(submit(bo, address, his_page, order="i2 i1 i3"))


def test_a_file_that_someone_else_replaced_is_not_replaced_unawares(ann, bo):
    media = make_media(png())
    his_page = bo.get(url_of(media))
    save(ann, url_of(media), file=SimpleUploadedFile("a.png", png(1)))
    assert "They changed “File”" in words(submit(bo, url_of(media), his_page, file=SimpleUploadedFile("b.png", png(2))))
    assert Media.objects.get(pk=media.pk).sha256 == media_files.sha256_of(png(1))


@pytest.mark.parametrize("meanwhile", ["published", "deleted"])
@pytest.mark.parametrize("is_new", [False, True])
def test_an_editor_gets_their_words_back_if_the_draft_went_meanwhile(editor, meanwhile, is_new):
    bank = draft().banks.get()
    address = f"{url('tests_app_item_add')}?bank={bank.pk}" if is_new else url_of(bank.items.first())
    page = editor.get(address)
    banks.publish(bank) if meanwhile == "published" else bank.delete()
    response = submit(editor, address, page, prompt="An hour's work")
    assert response.status_code == 409
    assert meanwhile in words(response)
    assert "An hour's work" in words(response)
