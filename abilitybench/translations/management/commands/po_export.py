from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from abilitybench.command import PlainCommand, progress
from abilitybench.languages import TRANSLATED
from abilitybench.translations.exporting import Export, languages_named
from abilitybench.translations.po.writer import po_path


class Command(PlainCommand):
    help = "Writes DIR/<locale>/LC_MESSAGES/content.po for each language."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, metavar="DIR", required=True)
        parser.add_argument("--language", action="append", default=[], metavar="CODE", help="default: all")
        parser.add_argument("--task", action="append", default=[], metavar="SLUG", help="default: the whole site")

    def handle(self, *args: Any, **options: Any) -> None:
        export = Export(languages_named(options["language"]) or TRANSLATED, options["task"])
        for language in progress(export.languages, "Writing"):
            path = Path(options["out"], po_path(language))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(export.catalog(language))
        self.stdout.write(
            f"Languages written to {options['out']}: {len(export.languages)}. Strings in each: {len(export.passages)}."
        )
