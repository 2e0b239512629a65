"""Checks on an item's options as a set. None of them knows which option is the key."""

import unicodedata
from collections.abc import Iterator

from abilitybench.translations.checks.base import Check, Subject


def _as_read(text: str) -> str:
    """Without the case, spacing, invisible marks and full stop that could not tell two options apart."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf").rstrip(".。।۔።։။។")


class IdenticalOptions(Check):
    """No two options of an item are translated alike."""

    id = "identical-options"
    refuses = True

    def faults(self, subject: Subject) -> Iterator[str]:
        for english, text in subject.siblings:
            if _as_read(text) == _as_read(subject.text) and _as_read(english) != _as_read(subject.english):
                yield f"“{subject.english}” and “{english}” are options of one item, and both read “{text}”"
