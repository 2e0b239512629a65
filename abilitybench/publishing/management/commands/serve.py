from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from abilitybench.command import PlainCommand
from abilitybench.errors import Refusal
from abilitybench.publishing.server import LOOPBACK, ExportServer, listen


class Command(PlainCommand):
    help = "Serves an export on loopback, and logs every request."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: where `freeze` writes")
        parser.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")

    def handle(self, *args: Any, **options: Any) -> None:
        folder = Path(options["folder"] or settings.EXPORT_ROOT)
        if not (folder / "index.html").is_file():
            raise Refusal(f"{folder} holds no site. Run the `freeze` command first.")
        with listen(lambda port: ExportServer(folder, port), options["port"], 8000) as server:
            self.stdout.write(f"Site: http://{LOOPBACK}:{server.server_port}/  (Ctrl+C stops it)")
            self.stdout.flush()
            with suppress(KeyboardInterrupt):
                server.serve_forever()
