"""Decides between a shipped value and a local one, by the hash of what was shipped before."""

from dataclasses import dataclass, field
from enum import Enum, auto

from abilitybench.catalogue.models import ShippedRow


class Verdict(Enum):
    SAME = auto()
    TAKE = auto()
    KEEP_EDIT = auto()
    KEEP_DELETION = auto()


def decide(shipped: str, local: str | None, last_shipped: str | None) -> Verdict:
    """Each argument is a hash; None means that there is no such row, or that none was ever shipped."""
    if local == shipped:
        return Verdict.SAME
    if local == last_shipped:
        return Verdict.TAKE
    return Verdict.KEEP_DELETION if local is None else Verdict.KEEP_EDIT


@dataclass
class Report:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    # Whole sentences.
    kept: list[str] = field(default_factory=list)
    translations: int = 0

    def keep(self, what: str, verdict: Verdict, has_news: bool) -> None:
        how = "deleted" if verdict is Verdict.KEEP_DELETION else "changed"
        news = ", so a newer shipped one was not taken" if has_news else ""
        self.kept.append(f"The {what} was {how} here{news}.")

    def lines(self) -> list[str]:
        counts = {
            "rows added": len(self.added),
            "rows updated": len(self.updated),
            "rows removed": len(self.removed),
            "translations loaded": self.translations,
        }
        done = ", ".join(f"{what}: {count}" for what, count in counts.items() if count)
        lines = [f"Content: {done}." if done else "Content: nothing new to load."]
        return lines + (["Kept as it is here:", *(f"  {line}" for line in self.kept)] if self.kept else [])


class Ledger:
    """The hashes of the rows that `setup` loaded before."""

    def __init__(self) -> None:
        self.before = dict(ShippedRow.objects.values_list("identity", "digest"))
        self._notes: dict[str, str | None] = {}

    def note(self, identity: str, digest: str | None) -> None:
        if self.before.get(identity) != digest:
            self._notes[identity] = digest

    def save(self) -> None:
        ShippedRow.objects.bulk_create(
            [ShippedRow(identity=identity, digest=digest) for identity, digest in self._notes.items() if digest],
            batch_size=2000,
            update_conflicts=True,
            unique_fields=["identity"],
            update_fields=["digest"],
        )
        for identity, digest in self._notes.items():
            if digest is None:
                ShippedRow.objects.filter(identity=identity).delete()
