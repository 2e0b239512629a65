"""Builds subjects for the checks on translations, and small dictionaries and word lists for the heavy ones."""

import subprocess
from dataclasses import replace

import pytest

from abilitybench.languages import LANGUAGES
from abilitybench.translations.checks import identification, lexicons
from abilitybench.translations.checks.base import Subject
from abilitybench.translations.checks.registry import ALL_CHECKS, run_checks
from abilitybench.translations.outline import Passage

BY_ID = {check.id: check for check in ALL_CHECKS}
KNOWN = ["der", "Kreis", "jagt", "das", "kleine", "Quadrat", "durch", "den", "Garten"]


def string(english, text, language="de", markdown=False):
    return Subject(Passage("interface/site.x", english, "", markdown=markdown), LANGUAGES[language], text)


def option(english, text, siblings, language="de", question="", **fields):
    """`siblings` maps the English of each other option to its translation."""
    options = tuple((f"option/{number}", each) for number, each in enumerate([english, *siblings]))
    passage = Passage(*options[0], "", question=question, options=options)
    return replace(Subject(passage, LANGUAGES[language], text, tuple(siblings.items())), **fields)


def messages(check_id, subject):
    return [finding.message for finding in run_checks(subject, [BY_ID[check_id]])]


def forget_what_is_installed():
    for cached in (lexicons.dictionary, lexicons.word_list, identification._is_installed):
        cached.cache_clear()


def _write_trained_data(folder):
    folder.mkdir()
    (folder / "words").write_text("\n".join(KNOWN) + "\n")
    # Tesseract packs no data without a recogniser, but nothing here reads it.
    (folder / "deu.lstm").write_text("none")
    for command in (
        "unicharset_extractor --output_unicharset deu.lstm-unicharset words",
        "wordlist2dawg words deu.lstm-word-dawg deu.lstm-unicharset",
        "combine_tessdata deu.",
    ):
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@pytest.fixture
def small_lexicons(tmp_path, monkeypatch, settings):
    """A German dictionary and word list of nine words, in place of any that the system has."""
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir(parents=True)
    (folder / "de_DE.aff").write_text("SET UTF-8\n")
    (folder / "de_DE.dic").write_text("\n".join([str(len(KNOWN)), *KNOWN]) + "\n")
    _write_trained_data(tmp_path / "tessdata")
    monkeypatch.setenv("ENCHANT_CONFIG_DIR", str(folder.parent))
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path / "tessdata"))
    settings.HOME = tmp_path
    forget_what_is_installed()
    yield tmp_path
    forget_what_is_installed()
