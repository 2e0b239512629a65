from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from abilitybench.catalogue.archive import write_catalogue
from abilitybench.catalogue.writer import export_files
from abilitybench.command import PlainCommand


class Command(PlainCommand):
    help = "Writes the whole catalogue, with its translations, their status and its media."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="PATH", help="a folder, or a file that ends in .zip")

    def handle(self, *args: Any, **options: Any) -> None:
        files = export_files()
        write_catalogue(Path(options["path"]), files)
        self.stdout.write(f"Files written to {options['path']}: {len(files)}.")
