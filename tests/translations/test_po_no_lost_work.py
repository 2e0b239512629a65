import pytest

from tests.translations.desk import NEXT, QUIT, START, command, on_site, put, reword

pytestmark = pytest.mark.django_db
CONFLICT = "Conflict, not imported"


def test_an_empty_msgstr_or_comment_erases_nothing(desk):
    put(START, "Los", comment="Short")
    assert desk.export().edit(START, "", comment="").send() == "Nothing was changed.\n"
    assert on_site(START)[:3] == ("Los", "translated", "Short")


def test_an_untouched_entry_leaves_newer_work_alone(desk):
    put(START, "Los", comment="First")
    file = desk.export().edit(QUIT, "Aufhören")
    put(START, "Auf", "reviewed", "Second")
    assert CONFLICT not in file.send()
    assert (on_site(START)[:3], on_site(QUIT).text) == (("Auf", "reviewed", "Second"), "Aufhören")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_an_edit_over_newer_work_is_a_conflict_until_it_is_told_to_overwrite(desk, language):
    file = desk.export(language).edit(START, "Mine").edit(QUIT, "Also mine")
    put(START, "Theirs", language=language)
    report = file.send()
    assert CONFLICT in report
    assert "site: 'Theirs'\n    file: 'Mine'" in report
    assert [on_site(context, language).text for context in (START, QUIT)] == ["Theirs", "Also mine"]
    file.send("--overwrite")
    assert on_site(START, language).text == "Mine"


def test_an_old_file_without_comments_does_not_bring_back_replaced_text(desk):
    put(START, "Alt")
    file = desk.export().without("#.")
    put(START, "Neu")
    assert CONFLICT in file.send()
    assert on_site(START).text == "Neu"


def test_a_translator_may_go_on_in_a_file_that_they_have_sent_but_not_go_back_to_an_older_copy(desk):
    file = desk.export().signed("Anna").edit(START, "Erst", comment="Unsure")
    older = file.path.read_bytes()
    file.send()
    assert file.send() == "Nothing was changed.\n"
    file.edit(START, "Dann", comment="Sure").send()
    assert on_site(START)[:3] == ("Dann", "translated", "Sure")
    file.path.write_bytes(older)
    assert CONFLICT in file.send()
    assert on_site(START).text == "Dann"


@pytest.mark.parametrize("names", [("Anna", "Ben"), ("", ""), ("FULL NAME", "FULL NAME")])
def test_two_peoples_files_conflict_though_one_person_imports_both(desk, names):
    first, second = (desk.export().signed(name) for name in names)
    first.edit(START, "Erst").send()
    assert CONFLICT in second.edit(START, "Dann").send()


def test_sending_a_conflict_twice_does_not_win_it(desk):
    file = desk.export().signed("Anna").edit(START, "Meins", comment="I prefer this")
    put(START, "Ihres")
    assert [CONFLICT in file.send() for _ in range(2)] == [True, True]
    assert on_site(START)[:3] == ("Ihres", "translated", "I prefer this")


def test_a_machine_does_not_replace_a_persons_text(desk):
    put(START, "Los")
    assert CONFLICT in desk.export().edit(START, "Maschine").edit(QUIT, "Maschinell").send("--machine")
    assert (on_site(START).text, on_site(QUIT)[:2]) == ("Los", ("Maschinell", "machine"))


@pytest.mark.parametrize("language", ["de", "fr"])
def test_work_on_english_that_has_since_changed_comes_back_flagged(desk, language):
    file = desk.export(language).edit(START, "Late work", comment="Mind this")
    reword(START, "Begin")
    assert "Kept but not published" in file.send()
    assert on_site(START, language) == ("Late work", "out_of_date", "Mind this", "Start")
    desk.export(language).edit(START, "Late work").send()
    assert on_site(START, language) == ("Late work", "translated", "Mind this", "")


def test_a_comment_on_an_untranslated_entry_survives_and_translates_nothing(desk):
    desk.export("fr").edit(START, comment="Verb or noun?").send()
    assert on_site(START, "fr")[:3] == ("", "missing", "Verb or noun?")
    reword(START, "Begin")
    assert desk.export("fr").entries()[START].tcomment == "Verb or noun?"


def test_a_comment_on_out_of_date_text_keeps_the_text_and_does_not_publish_it(desk):
    put(START, "Los")
    reword(START, "Begin")
    desk.export().edit(START, comment="Later").send()
    assert on_site(START) == ("Los", "out_of_date", "Later", "Start")


def test_a_comment_replaces_one_that_its_writer_saw_and_joins_one_that_they_did_not(desk):
    for context in (START, QUIT):
        put(context, f"Text {context[-4:]}", comment="Old")
    file = desk.export().edit(START, comment="Mine").edit(QUIT, comment="Mine")
    put(QUIT, "Text quit", comment="Theirs")
    file.send()
    assert (on_site(START).comment, on_site(QUIT).comment) == ("Mine", "Theirs\nMine")
    assert file.send() == "Nothing was changed.\n"


@pytest.mark.parametrize("order", [1, -1])
def test_files_that_share_a_string_each_bring_their_work_on_it(desk, order):
    first = desk.export().edit(START, "Los").edit(NEXT, comment="Only here")
    second = desk.export().edit(START, comment="Only there")
    command("po_import", *[first.path, second.path][::order])
    assert (on_site(START)[:3], on_site(NEXT).comment) == (("Los", "translated", "Only there"), "Only here")
