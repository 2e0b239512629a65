"""Finds a language's hunspell dictionary and its tesseract word list. Either may be missing."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.conf import settings

from abilitybench.languages import Language
from abilitybench.translations.checks.words import UNSPACED_SCRIPTS

NO_EXTRA = "the `checks` extra is not installed"
TESSERACT_PROGRAMS = ("tesseract", "combine_tessdata", "dawg2wordlist")


class Lexicon(NamedTuple):
    knows: Callable[[str], bool]
    # Why there is none. It then knows no word.
    obstacle: str = ""


def _missing(reason: str) -> Lexicon:
    return Lexicon(lambda word: False, reason)


def _unspaced(language: Language) -> Lexicon:
    return _missing(f"{language.english_name} is written without spaces, so its words cannot be looked up")


# Languages are checked one after another, and a dictionary can take hundreds of megabytes.
@lru_cache(maxsize=1)
def dictionary(language: Language) -> Lexicon:
    if language.script in UNSPACED_SCRIPTS:
        return _unspaced(language)
    if not language.hunspell:
        return _missing(f"no hunspell dictionary is known for {language.english_name}")
    # Otherwise enchant writes to the user's own folder, and accepts the words of their personal dictionary.
    os.environ.setdefault("ENCHANT_CONFIG_DIR", str(settings.HOME / "enchant"))
    try:
        import enchant
    except ModuleNotFoundError:
        return _missing(NO_EXTRA)
    except ImportError:
        return _missing("the enchant library is not installed (Debian: libenchant-2-2)")
    broker = enchant.Broker()
    broker.set_ordering("*", "hunspell")
    # Asked for a dictionary that hunspell lacks, enchant would fall back on another engine.
    installed = {tag for tag, provider in broker.list_dicts() if provider.name == "hunspell"}
    if language.hunspell not in installed:
        return _missing(f"the dictionary is not installed (Debian: {language.hunspell_package})")
    try:
        return Lexicon(broker.request_dict(language.hunspell).check)
    except enchant.errors.Error:
        return _missing(f"the dictionary {language.hunspell} could not be read")


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, check=True, capture_output=True, text=True, errors="replace")
    return done.stdout + done.stderr


def _trained_data(language: Language) -> Path | None:
    folder = re.search(r'"(.+)"', _run("tesseract", "--list-langs"))
    path = Path(folder[1]) / f"{language.tesseract}.traineddata" if folder else None
    return path if path and path.is_file() else None


def _extracted(data: Path) -> Path:
    """The words as a text file under the home, made again when the data changes."""
    status = data.stat()
    path: Path = settings.HOME / "word-lists" / f"{data.stem}-{status.st_size}-{int(status.st_mtime)}.txt"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            letters, graph, text = (Path(folder, f"list.{end}") for end in ("lstm-unicharset", "lstm-word-dawg", "txt"))
            _run("combine_tessdata", "-e", data, letters, graph)
            _run("dawg2wordlist", letters, graph, text)
            text.replace(path)
    return path


@lru_cache(maxsize=1)
def word_list(language: Language) -> Lexicon:
    if language.script in UNSPACED_SCRIPTS:
        return _unspaced(language)
    if not language.tesseract:
        return _missing(f"no word list is known for {language.english_name}")
    if not all(map(shutil.which, TESSERACT_PROGRAMS)):
        return _missing("tesseract is not installed (Debian: tesseract-ocr)")
    try:
        if (data := _trained_data(language)) is None:
            return _missing(f"the word list is not installed (Debian: tesseract-ocr-{language.tesseract})")
        known = frozenset(_extracted(data).read_text("utf-8", "replace").casefold().split())
    except subprocess.CalledProcessError as error:
        return _missing(f"{error.cmd[0]} could not read the data for {language.english_name}")
    return Lexicon(lambda word: word.casefold() in known)
