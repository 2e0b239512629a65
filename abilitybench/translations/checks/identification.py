"""Checks that a text is in the language that it is filed under. Needs the `checks` extra."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from abilitybench.languages import LANGUAGES, Language
from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.lexicons import NO_EXTRA
from abilitybench.translations.checks.words import vocabulary, words

# In UTF-8, so that a Chinese character counts for about as much as it says. Detectors guess on less.
FEWEST_BYTES = 60


@cache
def _is_installed() -> bool:
    try:
        import_module("pycld2")
        import_module("py3langid")
    except ImportError:
        return False
    return True


def _sample(subject: Subject) -> str:
    """Without the names kept from the English, which would mislead a detector."""
    names = vocabulary(subject.english)
    return " ".join(word for word in words(subject.text) if word.casefold() not in names)


def _readings(text: str, language: Language) -> Iterator[Language | None]:
    """What each detector that knows the language takes the text for; None is a language outside the table."""
    import py3langid
    import pycld2

    if language.cld2:
        label = pycld2.detect(text, isPlainText=True, bestEffort=True)[2][0][1]
        yield next((other for other in LANGUAGES.values() if other.cld2 == label), None)
    if language.langid:
        label = py3langid.classify(text)[0]
        yield next((other for other in LANGUAGES.values() if other.langid == label), None)


class RightLanguage(Check):
    """At least one of two detectors takes a long string for the language."""

    id = "language"
    name = "Language identification"

    def obstacle(self, subject: Subject) -> str:
        if not subject.language.cld2 and not subject.language.langid:
            return f"no detector can tell {subject.language.english_name} from its neighbours"
        if not _is_installed():
            return NO_EXTRA
        return "" if len(_sample(subject).encode()) >= FEWEST_BYTES else "no string is long enough to identify"

    def faults(self, subject: Subject) -> Iterator[str]:
        guesses = []
        for reading in _readings(_sample(subject), subject.language):
            if reading == subject.language:
                return
            guesses += [reading.english_name] if reading else []
        seeming = " or ".join(dict.fromkeys(guesses)) or "another language"
        yield f"this reads like {seeming}, not {subject.language.english_name}"
