"""The contract of a publication rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from abilitybench.publishing.snapshot import Snapshot
from tests_app.contents import ItemContent
from tests_app.reading import BankContent, TaskContent


@dataclass(frozen=True)
class Place:
    """Where a problem can be mended: a row, and the field of its form."""

    label: str
    model: str = ""
    pk: int | None = None
    field: str = ""
    # The test that the row belongs to, if it is one test's alone.
    task: int | None = None
    # With a bank as the row: the key of one of its items.
    item: str = ""


@dataclass(frozen=True)
class Problem:
    rule: "Rule"
    place: Place
    message: str
    # For a rule that reads prose: the string's context and the offending sentence, which a waiver names.
    context: str = ""
    sentence: str = ""

    def __str__(self) -> str:
        return f"{self.place.label}: {self.message}"


def task_place(task: TaskContent, field: str = "", label: str = "") -> Place:
    return Place(f"{task.slug}, {label}" if label else task.slug, "tests_app.task", task.pk, field, task.pk)


def bank_place(task: TaskContent, bank: BankContent) -> Place:
    return Place(f"{task.slug}, bank version {bank.version}", "tests_app.bank", bank.pk, task=task.pk)


def item_place(task: TaskContent, bank: BankContent, number: int, item: ItemContent, field: str = "") -> Place:
    label = f"{task.slug}, bank version {bank.version}, item {number}"
    return Place(label, "tests_app.bank", bank.pk, field, task.pk, item.key)


class Rule(ABC):
    id: ClassVar[str]
    blocks: ClassVar[bool] = True

    @abstractmethod
    def problems(self, snapshot: Snapshot) -> Iterable[Problem]: ...


class TaskRule(Rule):
    """A rule that looks at each test that visitors would get."""

    @abstractmethod
    def task_problems(self, task: TaskContent, snapshot: Snapshot) -> Iterable[Problem]: ...

    def problems(self, snapshot: Snapshot) -> Iterator[Problem]:
        for task in snapshot.tasks:
            yield from self.task_problems(task, snapshot)
