"""The checks, and how they are run on a set of texts."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from abilitybench.languages import LANGUAGES
from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.english import LeftInEnglish
from abilitybench.translations.checks.glossary import GlossaryWords
from abilitybench.translations.checks.identification import RightLanguage
from abilitybench.translations.checks.markup import Markup
from abilitybench.translations.checks.numbers import Numbers
from abilitybench.translations.checks.options import IdenticalOptions, OptionLength, SiblingsFormerText
from abilitybench.translations.checks.scripts import MixedScripts, OwnScript
from abilitybench.translations.checks.structure import Placeholders
from abilitybench.translations.checks.vocabulary import NativeWords, Spelling
from abilitybench.translations.outline import Passage

# These run on every save and import.
CHECKS: tuple[Check, ...] = (
    Placeholders(),
    IdenticalOptions(),
    Markup(),
    Numbers(),
    OwnScript(),
    MixedScripts(),
    LeftInEnglish(),
    GlossaryWords(),
    SiblingsFormerText(),
    OptionLength(),
)
# These need programs that may not be installed, and take seconds to load, so they run only on request.
HEAVY: tuple[Check, ...] = (RightLanguage(), Spelling(), NativeWords())
ALL_CHECKS = CHECKS + HEAVY
REFUSING = tuple(check for check in CHECKS if check.refuses)


class Finding(NamedTuple):
    check: Check
    subject: Subject
    message: str


def subject_of(passage: Passage, language: str, text: str, text_of: Callable[[tuple[str, str]], str | None]) -> Subject:
    """`text_of` gives the current translation of another wording, if there is one."""
    others = [pair for pair in passage.options if pair != passage.pair] if passage.is_option else []
    siblings = tuple((pair[1], sibling) for pair in others if (sibling := text_of(pair)))
    return Subject(passage, LANGUAGES[language], text, siblings)


def run_checks(subject: Subject, checks: Iterable[Check] = CHECKS) -> Iterator[Finding]:
    for check in checks:
        for message in () if check.obstacle(subject) else check.faults(subject):
            yield Finding(check, subject, message)
