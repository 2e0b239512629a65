"""The checks, and how they are run on a set of texts."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from abilitybench.languages import LANGUAGES
from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.options import IdenticalOptions
from abilitybench.translations.checks.structure import Placeholders
from abilitybench.translations.outline import Passage

CHECKS: tuple[Check, ...] = (Placeholders(), IdenticalOptions())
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
        for message in check.faults(subject):
            yield Finding(check, subject, message)
