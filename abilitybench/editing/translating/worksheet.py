"""One language's strings for one test, as rows that a translator edits and a reviewer approves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from abilitybench.translations import revisions
from abilitybench.translations.checks.base import Check
from abilitybench.translations.checks.registry import REFUSING, Finding
from abilitybench.translations.checks.warnings import dismiss, identity, open_findings
from abilitybench.translations.history import status_before_approval
from abilitybench.translations.loading import Ground
from abilitybench.translations.models import Status
from abilitybench.translations.outline import Passage
from abilitybench.translations.po.stamp import text_hash
from abilitybench.translations.po.writer import guidance
from abilitybench.translations.status import Translation
from abilitybench.translations.store import Change, join_comments, tidy
from tests_app.contents import digest

Posted = Mapping[str, str]


@dataclass
class Row:
    passage: Passage
    present: Translation
    # What the boxes hold. After a refused save, that is what the person typed.
    text: str
    comment: str
    errors: list[str] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    shows_theirs: bool = False
    # An approval was asked for, and a warning stood in its way.
    is_held_back: bool = False

    @property
    def id(self) -> str:
        """Of the wording, so that a form filled in for other English is never saved against this."""
        return digest(self.passage.pair)[:16]

    @property
    def seen(self) -> str:
        return f"{self.present.status}/{text_hash(self.present.text)}/{text_hash(self.present.comment)}"

    @property
    def status(self) -> Status:
        return Status(self.present.status)

    @property
    def guidance(self) -> list[str]:
        return list(guidance(self.passage))

    @property
    def dismissals(self) -> list[tuple[str, Finding]]:
        """Each warning with the name of its reason's box, which holds only for the text that it was shown with."""
        return [(f"dismiss_{digest(identity(finding))[:16]}", finding) for finding in self.warnings]

    def is_approved_as(self, seen_text: str) -> bool:
        return self.status == Status.REVIEWED and seen_text == text_hash(self.present.text)


def _wanted_status(row: Row, posted: Posted, is_edited: bool, may_review: bool) -> str | None:
    if may_review and posted.get(f"approve_{row.id}"):
        return Status.REVIEWED
    return Status.TRANSLATED if is_edited or posted.get(f"confirm_{row.id}") else None


class Worksheet:
    def __init__(self, ground: Ground, passages: Sequence[Passage], language: str, checks: Sequence[Check]) -> None:
        self.checks = checks
        self.ground = ground
        self.language = language
        found = ((passage, ground.translation(passage.pair, language)) for passage in passages)
        self.rows = [Row(passage, present, present.text, present.comment) for passage, present in found]
        self._by_pair = {row.passage.pair: row for row in self.rows}

    def _findings(self, changes: Sequence[Change], checks: Sequence[Check]) -> list[tuple[Row, Finding]]:
        found = open_findings((subject for _, subject in self.ground.subjects(changes)), checks)
        return [(self._by_pair[finding.subject.passage.pair], finding) for finding in found]

    def check(self) -> None:
        """Notes the warnings on the text as it is stored."""
        stored = [
            Change(*row.passage.pair, self.language, row.present.text) for row in self.rows if row.present.is_current
        ]
        for row, finding in self._findings(stored, self.checks):
            row.warnings.append(finding)

    def _change(self, row: Row, posted: Posted, may_review: bool) -> Change | None:
        seen_status, seen_text, seen_comment = [*posted[f"seen_{row.id}"].split("/"), "", ""][:3]
        text, comment = tidy(posted.get(f"text_{row.id}", "")), tidy(posted.get(f"comment_{row.id}", ""))
        is_edited = text_hash(text) != seen_text
        status = _wanted_status(row, posted, is_edited, may_review)
        if text_hash(comment) != seen_comment:
            is_seen = seen_comment == text_hash(row.present.comment)
            row.comment = comment if is_seen else join_comments(row.present.comment, comment)
        if "\0" in text + comment:
            row.errors.append("The text holds a NUL character.")
        elif status and not text:
            row.errors += ["An empty box erases nothing, so the text stays."] if row.present.text else []
        elif status:
            row.text = text
            is_overtaken = (seen_status, seen_text) != (row.present.status, text_hash(row.present.text))
            if is_overtaken and text != row.present.text:
                row.errors.append("Someone else changed this while you were working. Save again to replace their text.")
                row.shows_theirs = True
            elif text != row.present.text or row.present.status not in (status, Status.REVIEWED):
                return Change(*row.passage.pair, self.language, text, status, row.comment)
        elif may_review and posted.get(f"withdraw_{row.id}") and row.is_approved_as(seen_text):
            earlier = status_before_approval(row.passage.context, self.language, row.present.text)
            return Change(*row.passage.pair, self.language, row.present.text, earlier, row.comment)
        if row.errors or row.comment == row.present.comment:
            return None
        kept = row.present.text if row.present.is_current else ""
        return Change(*row.passage.pair, self.language, kept, row.present.status, row.comment)

    def _hold_back_approvals(self, changes: Sequence[Change], posted: Posted) -> list[Change]:
        """A text with an open warning is saved as if “Approve” had not been ticked."""
        approved = {change.pair for change in changes if change.status == Status.REVIEWED}
        for row, finding in self._findings(changes, self.checks) if approved else ():
            is_new = row.passage.pair in approved and posted.get(f"approve_{row.id}")
            row.is_held_back |= bool(is_new) and not finding.check.refuses
        rows = ((self._by_pair[change.pair], change) for change in changes)
        again = (self._change(row, posted, may_review=False) if row.is_held_back else change for row, change in rows)
        return [change for change in again if change]

    def save(self, posted: Posted, author: str, source: str, may_review: bool) -> int:
        """Saves every row that can be saved, and leaves the rest with their errors. Returns how many went in."""
        self.check()
        for name, finding in (pair for row in self.rows for pair in row.dismissals):
            if reason := tidy(posted.get(name, "")).replace("\0", ""):
                dismiss(finding, reason, author)
        rows = (row for row in self.rows if f"seen_{row.id}" in posted)
        changes = [change for row in rows if (change := self._change(row, posted, may_review))]
        changes = self._hold_back_approvals(changes, posted)
        # Holding one option back can leave its old text the same as a sibling's new one.
        while faults := self._findings(changes, checks=REFUSING):
            for row, finding in faults:
                row.errors.append(f"{finding.message[:1].upper()}{finding.message[1:]}.")
            changes = [change for change in changes if not self._by_pair[change.pair].errors]
        revisions.commit(changes, author, source, self.ground.texts)
        return len(changes)

    def orphans(self, posted: Posted) -> list[str]:
        """What was typed for English that has changed since the screen was opened."""
        known = {row.id for row in self.rows}
        lost = (name.removeprefix("seen_") for name in posted if name.startswith("seen_"))
        typed = (
            (tidy(posted.get(f"{box}_{id_}", "")), posted[f"seen_{id_}"])
            for id_ in lost
            if id_ not in known
            for box in ("text", "comment")
        )
        return [text for text, seen in typed if text and text_hash(text) not in seen.split("/")]

    def keep_unsaved(self, before: "Worksheet") -> None:
        for old in before.rows:
            if old.errors and (row := self._by_pair.get(old.passage.pair)):
                row.text, row.comment, row.errors, row.shows_theirs = (
                    old.text,
                    old.comment,
                    old.errors,
                    old.shows_theirs,
                )
