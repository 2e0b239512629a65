"""Works out what a translator's files would change, and then changes it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from django.db import transaction

from abilitybench.errors import Refusal
from abilitybench.languages import LANGUAGES
from abilitybench.translations import revisions
from abilitybench.translations.checks.registry import Finding
from abilitybench.translations.checks.warnings import open_findings
from abilitybench.translations.loading import REFUSED, Ground, Offer, offers_in, refuse_faults
from abilitybench.translations.models import Revision, RevisionEntry, Status
from abilitybench.translations.po.files import PoFile, find_documents, read_documents
from abilitybench.translations.po.stamp import text_hash
from abilitybench.translations.po.writer import NEEDS_WORK
from abilitybench.translations.status import Record, Translation
from abilitybench.translations.store import Change, Pair, join_comments
from abilitybench.translations.texts import Texts


class Outcome(Enum):
    ADDED = "Added"
    CHANGED = "Changed"
    CONFIRMED = "Confirmed as a person's translation"
    COMMENTED = "Comment saved"
    OLD_ENGLISH = "Kept but not published, because the English has changed since the export"
    CONFLICT = "Conflict, not imported, because someone else has changed it since the export"
    UNFINISHED = "Not imported, because it is flagged as needing work"
    UNKNOWN = "Not imported, because this site has no such string"

    @property
    def goes_in(self) -> bool:
        """Whether it is simply what the translator meant, with nothing left for them to do."""
        return self in (Outcome.ADDED, Outcome.CHANGED, Outcome.CONFIRMED, Outcome.COMMENTED)


class Line(NamedTuple):
    outcome: Outcome
    offer: Offer
    present: Translation
    change: Change | None = None


@dataclass(frozen=True)
class Terms:
    author: str
    # The files hold machine translation, whatever their flags say.
    machine: bool = False
    # Take the file's side of every conflict.
    overwrite: bool = False


class Past(NamedTuple):
    """One recorded change to one string."""

    author: str
    before: Record
    after: Record


def _history(languages: Collection[str]) -> dict[tuple[Pair, str], list[Past]]:
    entries = RevisionEntry.objects.filter(language__in=languages).order_by("pk")
    history = defaultdict(list)
    for context, english, language, author, before, after in entries.values_list(
        "wording__context", "wording__english", "language", "revision__author", "before", "after"
    ):
        history[(context, english), language].append(Past(author, Record(*before), Record(*after)))
    return history


def _is_conflict(offer: Offer, present: Translation, past: list[Past], own_name: str | None) -> bool:
    if present.status not in (Status.TRANSLATED, Status.REVIEWED):
        return False
    if offer.stamp and offer.stamp.matches(present.text) and offer.stamp.status not in NEEDS_WORK:
        return False
    if any(earlier.before.text == offer.text for earlier in past):
        return True
    if offer.stamp is None:
        return False  # With the stamp stripped, a text that was replaced earlier is all that shows a file to be old.
    # A translator may go on working in a file that they have already sent. Their comment does not make a text theirs.
    last = next((it for it in reversed(past) if it.before[:2] != it.after[:2]), None)
    return not (last and last.author == own_name and last.after[:2] == (present.text, Status.TRANSLATED))


def _comment(offer: Offer, present: Translation, past: list[Past], own_name: str | None) -> str:
    """A comment replaces only one that its writer saw, or wrote. Any other is kept above it."""
    if not offer.has_new_comment:
        return present.comment or ("" if past else offer.comment)
    if offer.comment.split() == present.comment.split():
        return present.comment
    last = next((it for it in reversed(past) if it.before.comment != it.after.comment), None)
    seen = offer.stamp.comment_hash if offer.stamp else ""
    is_own = last and last.author == own_name and last.after.comment == present.comment
    if seen == text_hash(present.comment) or (last and is_own and seen == text_hash(last.before.comment)):
        return offer.comment
    return join_comments(present.comment, offer.comment)


def _judge(offer: Offer, present: Translation, past: list[Past], terms: Terms, own_name: str | None) -> Outcome | None:
    """None means that the text changes nothing."""
    if not offer.text or (offer.is_untouched and (present.is_current or past)):
        return None
    if offer.flags_lost and offer.text == present.text:
        return None
    if offer.claimed_status is None and not (terms.machine and not offer.is_untouched):
        return None if offer.is_untouched or offer.text == present.text else Outcome.UNFINISHED
    by_machine = terms.machine or offer.claimed_status == Status.MACHINE
    if not present.is_current:
        return Outcome.ADDED
    if offer.text == present.text:
        return Outcome.CONFIRMED if present.status == Status.MACHINE and not by_machine else None
    over_a_person = by_machine and present.status != Status.MACHINE
    if not terms.overwrite and (over_a_person or _is_conflict(offer, present, past, own_name)):
        return Outcome.CONFLICT
    return Outcome.CHANGED


def _line(offer: Offer, ground: Ground, past: list[Past], terms: Terms, own_name: str | None) -> Line | None:
    present = ground.translation(offer.pair, offer.language)
    if offer.context not in ground.contexts:
        return Line(Outcome.UNKNOWN, offer, present)
    comment = _comment(offer, present, past, own_name)
    outcome = _judge(offer, present, past, terms, own_name)
    if outcome in (Outcome.ADDED, Outcome.CHANGED, Outcome.CONFIRMED):
        # No file can say that it was reviewed. Only a reviewer's own action does that.
        status = Status.MACHINE if terms.machine or offer.claimed_status == Status.MACHINE else Status.TRANSLATED
        outcome = outcome if offer.pair in ground.texts.by_pair else Outcome.OLD_ENGLISH
        return Line(outcome, offer, present, offer.change(status, comment))
    if comment == present.comment:
        return Line(outcome, offer, present) if outcome else None
    kept = replace(offer, text=present.text if present.is_current else "")
    return Line(outcome or Outcome.COMMENTED, offer, present, kept.change(present.status, comment))


@dataclass(frozen=True)
class Import:
    lines: list[Line]
    ground: Ground
    author: str
    source: str

    @property
    def changes(self) -> list[Change]:
        return [line.change for line in self.lines if line.change]

    def warnings(self) -> list[tuple[Offer, Finding]]:
        offers = {(line.offer.pair, line.offer.language): line.offer for line in self.lines}
        findings = open_findings(subject for _, subject in self.ground.subjects(self.changes))
        return [(offers[found.subject.passage.pair, found.subject.language.code], found) for found in findings]

    def by_outcome(self) -> dict[Outcome, list[Line]]:
        found = {outcome: [line for line in self.lines if line.outcome is outcome] for outcome in Outcome}
        return {outcome: lines for outcome, lines in found.items() if lines}


def refuse_other_languages(files: Sequence[PoFile], allowed: Collection[str]) -> None:
    if foreign := [file for file in files if file.language not in allowed]:
        causes = (
            f"{f.name} is in {LANGUAGES[f.language].english_name}, which is not one of your languages." for f in foreign
        )
        raise Refusal(REFUSED, causes)


def plan_import(files: Sequence[PoFile], terms: Terms) -> Import:
    """Changes nothing. Raises Refusal if any text would break a page or an item."""
    languages = sorted({file.language for file in files})
    ground, history = Ground(languages), _history(languages)
    if strangers := [f for f in files if f.entries and all(e.context not in ground.contexts for e in f.entries)]:
        raise Refusal(
            REFUSED,
            (f"{f.name}:1: none of its entries is a string of this site. Start from an export." for f in strangers),
        )
    translator, *others = {file.translator for file in files}
    own_name = f"{terms.author} ({translator})"[:150] if translator and not others else None
    offers = offers_in(files, ground.texts.by_pair)
    found = (_line(offer, ground, history.get((offer.pair, offer.language), []), terms, own_name) for offer in offers)
    lines = [line for line in found if line]
    refuse_faults([(line.offer, line.change) for line in lines if line.change], ground)
    source = files[0].name + (f" and {len(files) - 1} more" if len(files) > 1 else "")
    return Import(lines, ground, own_name or terms.author, source[-300:])


@transaction.atomic
def run_import(files: Sequence[PoFile], terms: Terms) -> tuple[Import, Revision | None]:
    revisions.take_turn()
    planned = plan_import(files, terms)
    return planned, revisions.commit(planned.changes, planned.author, planned.source, planned.ground.texts)


def _is_unimported(offer: Offer, present: Translation, past: list[Past]) -> bool:
    had = [Record(*present[:3]), *(state for earlier in past for state in (earlier.before, earlier.after))]
    if offer.has_new_comment and all(join_comments(it.comment, offer.comment) != it.comment for it in had):
        return True
    if not offer.text or offer.is_untouched:
        return False
    clears_flag = not offer.fuzzy and not offer.flags_lost
    return not any(it.text == offer.text and not (clears_flag and it.status in NEEDS_WORK) for it in had)


def unimported_work(paths: Sequence[Path], texts: Texts) -> list[str]:
    """For each file with a translator's edit that the site has never had, where the first one stands."""
    found = []
    for path in paths:
        try:
            offers = offers_in(read_documents(find_documents([path])), texts.by_pair)
        except Refusal as refusal:
            found += refusal.causes[:1] or [refusal.headline]
            continue
        edits = [offer for offer in offers if offer.has_new_comment or not offer.is_untouched]
        history = _history({offer.language for offer in edits}) if edits else {}
        new = [
            offer
            for offer in edits
            if _is_unimported(
                offer, texts.of_pair(offer.pair, offer.language), history.get((offer.pair, offer.language), [])
            )
        ]
        found += [f"{new[0].place} (edits in this file: {len(new)})"] if new else []
    return found
