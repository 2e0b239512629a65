import sys
from dataclasses import replace

import pytest

from abilitybench.languages import LANGUAGES
from abilitybench.translations.checks import lexicons
from abilitybench.translations.checks.results import verdicts
from tests.support.checks import forget_what_is_installed, small_lexicons, string  # noqa: F401

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("small_lexicons")]

TEXT = "Der Kreis jagt das kleine Quadrat durch den Garten, das kleine Quadrat jagt den Kreis."
GERMAN = string("They chase each other.", TEXT)


def outcomes(subject):
    return {found.check.id: f"{found.outcome.label}: {found.detail}" for found in verdicts([subject])}


def test_the_heavy_checks_pass_when_they_ran():
    found = outcomes(GERMAN)
    assert {found[name] for name in ("language", "spelling", "native-words")} == {"Passed: Strings checked: 1 of 1."}


def test_without_the_extra_the_checks_that_need_it_are_not_available(monkeypatch):
    for module in ("enchant", "pycld2", "py3langid"):
        monkeypatch.setitem(sys.modules, module, None)
    found = outcomes(GERMAN)
    assert found["language"] == found["spelling"] == "Not available: The `checks` extra is not installed."
    assert found["numbers"].startswith("Passed")


@pytest.mark.parametrize(
    ("check_id", "subject", "reason"),
    [
        ("spelling", string("a", TEXT, "fi"), "No hunspell dictionary is known"),
        ("spelling", replace(GERMAN, language=replace(GERMAN.language, hunspell="zz_ZZ")), "hunspell-de-de"),
        ("spelling", string("a", "123"), "No string has a word"),
        ("spelling", string("a", "วงกลม", "th"), "without spaces"),
        ("native-words", string("a", TEXT, "ha"), "No word list is known"),
        ("native-words", string("a", TEXT, "fr"), "tesseract-ocr-fra"),
        ("native-words", string("a", "Der Kreis"), "enough words"),
        ("language", string("a", TEXT, "bs"), "No detector"),
        ("language", string("a", "Le cercle"), "long enough"),
        ("glossary", GERMAN, "German has no glossary"),
        ("identical-options", GERMAN, "No item"),
        ("option-length", GERMAN, "No item"),
        ("former-text", GERMAN, "No option"),
    ],
)
def test_a_check_that_could_not_run_says_why_and_does_not_pass(check_id, subject, reason):
    outcome = outcomes(subject)[check_id]
    assert outcome.startswith("Not available")
    assert reason in outcome


def test_without_tesseract_there_is_no_word_list(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "tesseract is not installed" in lexicons.word_list(LANGUAGES["de"]).obstacle


def test_a_word_list_is_kept_under_the_home_until_its_data_changes(settings):
    assert not lexicons.word_list(LANGUAGES["de"]).knows("Haus")
    (kept,) = (settings.HOME / "word-lists").iterdir()
    kept.write_text("Haus\n")
    forget_what_is_installed()
    assert lexicons.word_list(LANGUAGES["de"]).knows("Haus")
    (settings.HOME / "tessdata" / "deu.traineddata").write_text("damaged")
    forget_what_is_installed()
    assert "could not read" in lexicons.word_list(LANGUAGES["de"]).obstacle


def test_the_table_gives_a_baseline_for_each_word_list_and_a_package_for_each_dictionary():
    assert len([int(language.known_words) for language in LANGUAGES.values() if language.tesseract]) == 87
    assert [bool(language.hunspell_package) for language in LANGUAGES.values() if language.hunspell] == [True] * 56
