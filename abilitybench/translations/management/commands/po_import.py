import getpass
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from abilitybench.command import PlainCommand, progress
from abilitybench.errors import Refusal
from abilitybench.translations import revisions
from abilitybench.translations.importing import Import, Terms, plan_import, run_import
from abilitybench.translations.outcomes import Line, Outcome
from abilitybench.translations.po.files import find_documents, read_documents

# The exit status when some work was left out. A refusal gives 1, and a wrong option 2.
IN_PART = 3
# A copied file has as many as the site has strings.
COPIES_SHOWN = 3
WAYS_OUT = {
    Outcome.CONFLICT: "Export again and redo these, or pass --overwrite to take the file's text.",
    Outcome.COPY: "If these texts are right in both languages, pass --allow-copies.",
}


def _describe(line: Line) -> Iterator[str]:
    yield f"  {line.offer.place}: {line.offer.context}"
    if line.outcome is not Outcome.COMMENTED:
        if line.present.text and line.present.text != line.offer.text:
            yield f"    site: {line.present.text!r}"
        yield f"    file: {line.offer.text!r}"
    if line.change and line.offer.has_new_comment:
        yield f"    comment, kept: {line.offer.comment!r}"
    if line.note:
        yield f"    {line.note}"


def _shown(outcome: Outcome, lines: list[Line]) -> list[Line]:
    return [] if outcome.goes_in else lines[:COPIES_SHOWN] if outcome is Outcome.COPY else lines


def _report(planned: Import, in_full: bool) -> Iterator[str]:
    for outcome, lines in planned.by_outcome().items():
        yield f"{outcome.value}: {len(lines)}"
        shown = lines if in_full else _shown(outcome, lines)
        for line in shown:
            yield from _describe(line)
        if 0 < len(shown) < len(lines):
            yield f"  And {len(lines) - len(shown)} more, which --dry-run lists."
        yield from (f"  {advice}" for advice in (outcome.advice, WAYS_OUT.get(outcome)) if advice)
    if warnings := planned.warnings():
        yield f"Warnings: {len(warnings)}"
        yield from (f"  {offer.place}: {found.message} [{found.check.id}]" for offer, found in warnings)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "the command line"


class Command(PlainCommand):
    help = f"Imports translations from PO files, folders or zips. Exits with {IN_PART} if it leaves work out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
        parser.add_argument("--dry-run", action="store_true", help="show each change, and make none")
        parser.add_argument("--author", help="who translated the files; default: your user name")
        parser.add_argument("--machine", action="store_true", help="mark the text as machine-translated")
        parser.add_argument("--overwrite", action="store_true", help="take the file's side of every conflict")
        parser.add_argument("--allow-copies", action="store_true", help="take texts that another language has too")
        parser.add_argument("--undo", type=int, metavar="NUMBER", help="undo the import with this number instead")

    def handle(self, *args: Any, **options: Any) -> None:
        terms = Terms(
            options["author"] or _user(),
            machine=options["machine"],
            overwrite=options["overwrite"],
            allow_copies=options["allow_copies"],
            is_translator=bool(options["author"]),
        )
        if options["undo"] is not None:
            if options["paths"] or options["dry_run"]:
                raise Refusal("--undo takes neither files nor --dry-run.")
            self._undo(options["undo"], terms.author)
            return
        if not options["paths"]:
            raise Refusal("Name a PO file, a folder or a zip to import.")
        files = read_documents(progress(find_documents(map(Path, options["paths"])), "Reading"))
        planned, revision = (plan_import(files, terms), None) if options["dry_run"] else run_import(files, terms)
        for line in _report(planned, in_full=options["dry_run"] or options["verbosity"] > 1):
            self.stdout.write(line)
        if revision:
            self.stdout.write(f"Saved as import {revision.pk}. To undo it: po_import --undo {revision.pk}")
        else:
            self.stdout.write(
                "This was a dry run: nothing was changed." if options["dry_run"] else "Nothing was changed."
            )
        if left := sum(line.is_left_out for line in planned.lines):
            tense = "that would be " if options["dry_run"] else ""
            summary = f"Strings {tense}saved: {len(planned.changes)}. Texts {tense}left out: {left}."
            raise CommandError(summary, returncode=IN_PART)

    def _undo(self, number: int, author: str) -> None:
        count, left = revisions.undo(number, author)
        self.stdout.write(f"Strings put back: {count}.")
        if left:
            message = "\n  ".join([f"Strings left as they are: {len(left)}. {revisions.UNDO_ADVICE}", *left])
            raise CommandError(message, returncode=IN_PART)
