from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from abilitybench.command import PlainCommand
from abilitybench.errors import Refusal
from references.bibliography.importing import check_size, import_sources, read_records


class Command(PlainCommand):
    help = "Adds sources from a BibTeX, RIS, CSL-JSON or PubMed file, without duplicates."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        check_size(path.stat().st_size)
        outcome = import_sources(read_records(path.read_bytes()))
        if not outcome.added and not outcome.duplicates:
            raise Refusal(f"No entry of {path} could be used.", outcome.refused)
        sections = {
            "Added": [f"{source.key}: {source.work.text}" for source in outcome.added],
            "Here already": outcome.duplicates,
            "Left out": outcome.refused,
        }
        for heading, lines in sections.items():
            self.stdout.write("\n  ".join([f"{heading}: {len(lines)}", *lines]))
