import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from abilitybench.translations.models import Dismissal, Revision
from tests.editing.support import held, save, signed_in, submit, url, url_of, words
from tests.support.content import make_task, text_item
from tests.translations.desk import PROGRESS, QUIT, START, on_site, put, reword
from tests_app.models import InterfaceText

pytestmark = pytest.mark.django_db


class Screen:
    """The German screen of a test, as it stood when somebody opened it."""

    def __init__(self, client, slug="social-shapes"):
        self.client, self.address = client, url("side_by_side", "de", slug)
        self.page = client.get(self.address)

    def row(self, context):
        return self.page.text.partition(f'data-context="{context}"')[2].partition("data-context")[0]

    def box(self, kind, context):
        return f"{kind}_" + re.search(r'id="text_(\w+)"', self.row(context))[1]

    def save(self, *entries):
        changes = {self.box(kind, context): value for kind, context, value in entries}
        return submit(self.client, self.address, self.page, **changes)


@pytest.fixture
def translator():
    return signed_in("translator")


def test_only_what_was_edited_is_saved_under_the_translators_name(translator):
    screen = Screen(translator)
    put(QUIT, "Inzwischen")
    for _ in range(2):
        assert screen.save(("text", START, " Los ")).status_code == 302
    assert (on_site(START)[:2], on_site(QUIT).text) == (("Los", "translated"), "Inzwischen")
    assert list(Revision.objects.values_list("author", "size")) == [("translator", 1), ("colleague", 1)]


def test_a_conflict_shows_both_texts_and_a_second_save_settles_it(translator):
    screen = Screen(translator)
    put(START, "Ihres")
    screen.page = screen.save(("text", START, "Meins"), ("text", QUIT, "Aufhören"))
    assert held(screen.page)[screen.box("text", START)] == "Meins"
    assert "Ihres" in screen.row(START)
    assert (on_site(START).text, on_site(QUIT).text) == ("Ihres", "Aufhören")
    screen.save()
    assert on_site(START).text == "Meins"


def test_a_comment_written_meanwhile_is_kept(translator):
    screen = Screen(translator)
    put(START, "Ihres", comment="Theirs")
    screen.save(("comment", START, "Mine"))
    assert on_site(START)[:3] == ("Ihres", "translated", "Theirs\nMine")


def test_a_refused_text_stays_in_its_box_and_the_other_rows_are_saved(translator):
    screen, before = Screen(translator), (on_site(PROGRESS), on_site(QUIT))
    screen.page = screen.save(("text", PROGRESS, "{Zahl}"), ("text", QUIT, ""), ("text", START, "Los"))
    assert "lacks {number}" in screen.row(PROGRESS)
    assert "erases nothing" in screen.row(QUIT)
    assert held(screen.page)[screen.box("text", PROGRESS)] == "{Zahl}"
    assert ((on_site(PROGRESS), on_site(QUIT)), on_site(START).text) == (before, "Los")


def test_two_options_cannot_be_saved_alike(translator):
    make_task("quiz")
    options = [f"task/quiz/item/i1/option/o{number}" for number in (0, 1)]
    assert "Not saved: 2" in words(Screen(translator, "quiz").save(*(("text", it, "Gleich") for it in options)))
    assert [on_site(option).status for option in options] == ["missing", "missing"]


def test_what_was_typed_for_english_that_changed_meanwhile_is_handed_back(translator):
    screen = Screen(translator)
    reword(START, "Begin")
    shown = words(screen.save(("text", START, "Mein Text"), ("comment", START, "Meine Frage")))
    assert "Mein Text Meine Frage" in shown
    assert on_site(START).status == "out_of_date"


def test_a_dismissed_warning_stays_away_until_the_text_changes(translator):
    def dismissals():
        return re.findall(r'name="(dismiss_\w+)"', Screen(translator).row(START))

    put(START, "Los in 3")
    (name,) = dismissals()
    save(translator, Screen(translator).address, **{name: "It counts down"})
    assert dismissals() == []
    assert list(Dismissal.objects.filter(context=START).values_list("reason", "author")) == [
        ("It counts down", "translator")
    ]
    put(START, "Los in 4")
    assert len(dismissals()) == 1


@pytest.mark.parametrize(("role", "status"), [("translator", "machine"), ("reviewer", "reviewed")])
def test_only_a_reviewer_approves(role, status):
    Screen(signed_in(role)).save(("approve", START, "on"), ("confirm", QUIT, "on"))
    assert (on_site(START).status, on_site(QUIT).status) == (status, "translated")


def test_an_approval_does_not_pass_to_a_text_that_the_reviewer_never_saw():
    screen = Screen(signed_in("reviewer"))
    put(START, "Ungesehen")
    assert "Someone else changed this" in words(screen.save(("approve", START, "on")))
    assert on_site(START)[:2] == ("Ungesehen", "translated")


def test_a_longer_test_takes_no_more_queries(translator):
    def queries(slug, items):
        make_task(slug, [text_item(number) for number in range(items)])
        for number in range(min(items, 3)):
            put(f"task/{slug}/item/i{number}", f"Frage {slug} {number}?")
        with CaptureQueriesContext(connection) as captured:
            assert Screen(translator, slug).page.status_code == translator.get(url("coverage")).status_code == 200
        return len(captured)

    assert queries("short", 1) == queries("long", 30)


@pytest.mark.parametrize(("answer", "status"), [("keep", "reviewed"), ("stale", "out_of_date")])
def test_an_editor_says_whether_new_english_keeps_its_meaning(answer, status):
    put(START, "Los", "reviewed", "Short")
    address = url_of(InterfaceText.objects.get(key="runner.start"))
    save(signed_in("editor"), address, text="Begin", _meaning=answer)
    assert on_site(START)[:3] == ("Los", status, "Short")


def test_a_heavy_checks_warning_shows_only_on_request_and_can_be_dismissed(translator):
    put(START, "Esta frase está escrita en español, y es bastante larga para que cualquiera pueda reconocer su lengua.")
    screen = Screen(translator)
    quick = set(re.findall(r'name="(dismiss_\w+)"', screen.row(START)))
    screen.address += "?show=warnings&checks=all"
    screen.page = translator.get(screen.address)
    heavy = set(re.findall(r'name="(dismiss_\w+)"', screen.row(START))) - quick

    submit(translator, screen.address, screen.page, **dict.fromkeys(heavy, "A quotation."))
    assert "language" in Dismissal.objects.values_list("check_id", flat=True)


def test_a_text_with_an_open_warning_is_saved_but_approved_only_with_a_reason():
    client = signed_in("reviewer")
    put(START, "Los in 3")
    screen = Screen(client)
    assert ["data-in-bulk" in screen.row(context) for context in (START, QUIT)] == [False, True]
    screen.save(("approve", START, "on"), ("approve", QUIT, "on"), ("text", QUIT, "Ende in 4"))
    screen = Screen(client)
    assert "Not approved, because of a warning: 2." in words(screen.page)
    assert [on_site(it)[:2] for it in (START, QUIT)] == [("Los in 3", "translated"), ("Ende in 4", "translated")]
    (reason,) = re.findall(r'name="(dismiss_\w+)"', screen.row(START))
    save(client, screen.address, **{reason: "It counts down", screen.box("approve", START): "on"})
    assert on_site(START).status == "reviewed"


def test_a_withdrawn_approval_gives_back_the_earlier_status_and_only_a_reviewer_withdraws(translator):
    client, contexts = signed_in("reviewer"), (START, QUIT)
    Screen(client).save(("text", QUIT, "Aufhören"), *(("approve", it, "on") for it in contexts))
    withdrawals = [("withdraw", it, "on") for it in contexts]
    Screen(translator).save(*withdrawals)
    assert [on_site(it).status for it in contexts] == ["reviewed", "reviewed"]
    assert ["Withdraw approval" in Screen(it).row(START) for it in (translator, client)] == [False, True]
    Screen(client).save(*withdrawals)
    assert [on_site(it).status for it in contexts] == ["machine", "translated"]


def test_a_withdrawal_does_not_pass_to_a_text_that_the_reviewer_never_saw():
    put(START, "Los", "reviewed")
    screen = Screen(signed_in("reviewer"))
    put(START, "Ungesehen", "reviewed")
    screen.save(("withdraw", START, "on"))
    assert on_site(START)[:2] == ("Ungesehen", "reviewed")


def test_an_undo_that_an_approval_stops_says_whose_it_is():
    client, edit = signed_in("reviewer"), put(START, "Los")
    Screen(client).save(("approve", START, "on"))
    shown = words(client.post(url("undo_revision", edit.pk), follow=True))
    assert "approved by reviewer on" in shown
    assert "withdraw the approval" in shown
    Screen(client).save(("withdraw", START, "on"))
    assert "Strings put back: 1." in words(client.post(url("undo_revision", edit.pk), follow=True))
