"""Text to measure the checks on: Django's translations, made by people, and the shipped ones."""

import re
from collections.abc import Iterator
from pathlib import Path

import django
import polib

from abilitybench.languages import LANGUAGES, TRANSLATED
from abilitybench.translations.checks.base import Subject
from abilitybench.translations.checks.results import current_texts
from abilitybench.translations.loading import Ground
from abilitybench.translations.outline import Passage
from abilitybench.translations.store import tidy

PRINTF = re.compile(r"%(?:\((\w+)\))?[sdr]")


def _braced(text: str) -> str:
    return tidy(PRINTF.sub(lambda match: f"{{{match[1] or 'value'}}}", text))


def _catalog(code: str) -> Iterator[Subject]:
    language, root = LANGUAGES[code], Path(django.__file__).parent
    folders = [root / "conf", *sorted((root / "contrib").iterdir())]
    for path in (folder / "locale" / language.locale / "LC_MESSAGES" / "django.po" for folder in folders):
        for entry in polib.pofile(str(path)).translated_entries() if path.exists() else ():
            if entry.msgstr.strip():
                yield Subject(Passage("", _braced(entry.msgid), "", markdown=True), language, _braced(entry.msgstr))


def django_catalogs() -> dict[str, list[Subject]]:
    """Without plural entries, which the site has none of, and with placeholders in the site's syntax."""
    return {code: subjects for code in TRANSLATED if (subjects := list(dict.fromkeys(_catalog(code))))}


def shipped(ground: Ground) -> list[Subject]:
    changes = [change for code in ground.languages for change in current_texts(code, ground.texts)]
    return [subject for _, subject in ground.subjects(changes)]
