"""The contract of a check on one translated string."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from abilitybench.languages import Language
from abilitybench.translations.outline import Passage

# Each English word, with the stems that stand for it in one language.
Glossary = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Subject:
    passage: Passage
    language: Language
    text: str
    # For an option: the item's other options that have a translation, as (English, translation).
    siblings: tuple[tuple[str, str], ...] = ()
    # For an option: the English of another option that had this very text first.
    taken_from: str = ""
    glossary: Glossary = ()

    @property
    def english(self) -> str:
        return self.passage.english


class Check(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    # A fault that would break the page or the item refuses the text. Any other is a warning.
    refuses: ClassVar[bool] = False

    def obstacle(self, subject: Subject) -> str:
        """Why the check cannot judge this string, if it cannot. Causes that hold for the whole language come first."""
        return ""

    @abstractmethod
    def faults(self, subject: Subject) -> Iterable[str]:
        """Each as a clause that reads after “file:line: ”."""
