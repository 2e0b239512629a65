"""Who changed each translation, when, and from what."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from abilitybench.translations.models import RevisionEntry, Status
from abilitybench.translations.status import Record
from abilitybench.translations.store import Pair


class Past(NamedTuple):
    """One recorded change to one string."""

    number: int
    author: str
    made_at: datetime
    before: Record
    after: Record

    @property
    def deed(self) -> str:
        if self.before.text != self.after.text:
            return "changed"
        if self.before.status == self.after.status:
            return "commented on"
        return (
            "approved"
            if self.after.status == Status.REVIEWED
            else f"marked as {Status(self.after.status).label.lower()}"
        )

    def __str__(self) -> str:
        when = timezone.localtime(self.made_at)
        return f"{self.deed} by {self.author} on {when:%Y-%m-%d at %H:%M %Z} (no. {self.number})"


def read_history(languages: Collection[str]) -> dict[tuple[Pair, str], list[Past]]:
    """By wording and language, oldest first."""
    entries = RevisionEntry.objects.filter(language__in=languages).order_by("pk")
    identity = ("wording__context", "wording__english", "language")
    history = defaultdict(list)
    for context, english, language, number, author, made_at, before, after in entries.values_list(
        *identity, "revision", "revision__author", "revision__made_at", "before", "after"
    ):
        history[(context, english), language].append(Past(number, author, made_at, Record(*before), Record(*after)))
    return history


def last_edit(past: Sequence[Past]) -> Past | None:
    """Of the text or its status. A comment does not make a text its writer's."""
    return next((it for it in reversed(past) if it.before[:2] != it.after[:2]), None)


def was_replaced(text: str, past: Sequence[Past]) -> bool:
    return any(earlier.before.text == text for earlier in past)


def status_before_approval(context: str, language: str, text: str) -> str:
    """Of any wording, since an approval outlives English that was reworded with the same meaning."""
    entries = RevisionEntry.objects.filter(wording__context=context, language=language).order_by("-pk")
    states = (Record(*state) for pair in entries.values_list("after", "before") for state in pair)
    return next((it.status for it in states if it.text == text and it.status != Status.REVIEWED), Status.TRANSLATED)
