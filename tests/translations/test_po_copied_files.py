"""Files that began as another language's."""

import polib
import pytest

from abilitybench.translations.models import Revision, TranslationRecord
from tests.translations.desk import NEXT, QUIT, START, on_site, put

pytestmark = pytest.mark.django_db
COPY = "Not imported, because it is another language's text"


def relabelled(file, language="fr"):
    file.replace("Language: de", f"Language: {language}")
    file.path = file.path.rename(file.path.parents[2] / "work.po")
    return file


def french():
    return dict(TranslationRecord.objects.filter(language="fr").values_list("wording__context", "text"))


@pytest.mark.parametrize("form", ["as exported", "no stamps", "no comments or flags", "flags cleared"])
def test_of_a_german_file_that_says_french_only_what_was_typed_over_goes_in(desk, form):
    put(QUIT, "Aufhören", "reviewed")
    file = relabelled(desk.export().edit(START, "Commencer"))
    if form == "flags cleared":
        catalog = polib.pofile(str(file.path))
        for entry in catalog:
            entry.fuzzy = False
        catalog.save()
    file.without({"no stamps": "#.", "no comments or flags": "#"}.get(form, "#:"))
    report = file.send_in_part()
    assert f"{COPY}: {len(file.entries()) - 1}\n" in report
    assert "This is the German text, in a file that says French." in report
    assert french() == {START: "Commencer"}


def test_german_that_has_been_replaced_since_the_export_is_not_taken_for_french(desk):
    file = relabelled(desk.export())
    put(START, "Neu")
    TranslationRecord.objects.filter(language="de", wording__context=QUIT).update(text="Without a record")
    assert "Nothing was changed" in file.send_in_part()
    assert french() == {}


def test_a_copy_is_noticed_where_the_language_has_its_own_text(desk):
    assert "in a file that says Japanese" in relabelled(desk.export(), "ja").send_in_part()
    assert not Revision.objects.exists()


def test_a_new_comment_in_a_copy_is_kept_and_the_other_languages_is_not(desk):
    put(QUIT, "Aufhören", comment="About German")
    relabelled(desk.export().edit(NEXT, comment="Suivant?")).send_in_part()
    assert [on_site(it, "fr")[:3] for it in (QUIT, NEXT)] == [("", "missing", ""), ("", "missing", "Suivant?")]


def test_copies_go_in_when_they_are_allowed_and_not_when_conflicts_are_overwritten(desk):
    file = relabelled(desk.export())
    file.send_in_part("--overwrite")
    assert french() == {}
    file.send("--allow-copies")
    assert on_site(START, "fr")[:2] == on_site(START)[:2]


@pytest.mark.parametrize("stripped", ["#:", "#."])
def test_a_word_that_two_languages_share_is_no_copy(desk, stripped):
    put(START, "Go")
    desk.export("fr").edit(START, "Go").without(stripped).send()
    assert french() == {START: "Go"}


def test_an_export_of_another_installation_goes_in_whole_though_it_shares_a_word(desk):
    texts = {START: "Go", QUIT: "Quitter", NEXT: "Suivant"}
    put(START, "Go")
    for context, text in texts.items():
        put(context, text, language="fr")
    file = desk.export("fr")
    for context in texts:
        put(context, "", language="fr")
    Revision.objects.all().delete()
    file.send()
    assert french() == texts
