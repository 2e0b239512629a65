import getpass
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from abilitybench.command import PlainCommand, progress
from abilitybench.errors import Refusal
from abilitybench.translations import revisions
from abilitybench.translations.importing import Import, Line, Outcome, Terms, plan_import, run_import
from abilitybench.translations.po.files import find_documents, read_documents


def _describe(line: Line) -> Iterator[str]:
    yield f"  {line.offer.place}: {line.offer.context}"
    if line.outcome is Outcome.COMMENTED:
        yield f"    comment: {line.offer.comment!r}"
        return
    if line.present.text and line.present.text != line.offer.text:
        yield f"    site: {line.present.text!r}"
    yield f"    file: {line.offer.text!r}"


def _report(planned: Import, in_full: bool) -> Iterator[str]:
    for outcome, lines in planned.by_outcome().items():
        yield f"{outcome.value}: {len(lines)}"
        for line in lines if in_full or not outcome.goes_in else ():
            yield from _describe(line)
        if outcome is Outcome.CONFLICT:
            yield "  Export again and redo these, or pass --overwrite to take the file's text."
    if warnings := planned.warnings():
        yield f"Warnings: {len(warnings)}"
        yield from (f"  {offer.place}: {found.message} [{found.check.id}]" for offer, found in warnings)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "the command line"


class Command(PlainCommand):
    help = "Imports translations from PO files, folders or zips, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
        parser.add_argument("--dry-run", action="store_true", help="show each change, and make none")
        parser.add_argument("--author", help="recorded with the import; default: your user name")
        parser.add_argument("--machine", action="store_true", help="mark the text as machine-translated")
        parser.add_argument("--overwrite", action="store_true", help="take the file's side of every conflict")
        parser.add_argument("--undo", type=int, metavar="NUMBER", help="undo the import with this number instead")

    def handle(self, *args: Any, **options: Any) -> None:
        terms = Terms(options["author"] or _user(), options["machine"], options["overwrite"])
        if options["undo"] is not None:
            if options["paths"] or options["dry_run"]:
                raise Refusal("--undo takes neither files nor --dry-run.")
            count, left = revisions.undo(options["undo"], terms.author)
            self.stdout.write("\n  ".join([f"Strings put back: {count}. Left, as changed since: {len(left)}.", *left]))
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
