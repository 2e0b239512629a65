"""Checks on the parts of a string that are not words."""

from collections.abc import Iterator

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.placeholders import BRACED


class Placeholders(Check):
    """Every {placeholder} and {source:…} or {figure:…} token of the English is there, and no other."""

    id = "placeholders"
    name = "Placeholders"
    refuses = True

    def faults(self, subject: Subject) -> Iterator[str]:
        wanted, found = set(BRACED.findall(subject.english)), set(BRACED.findall(subject.text))
        if lost := sorted(wanted - found):
            yield f"the translation lacks {', '.join(lost)}"
        if added := sorted(found - wanted):
            yield f"the translation has {', '.join(added)}, which the English does not"
