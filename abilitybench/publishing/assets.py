"""The site's scripts and styles, as one folder that is named by its content.

Hashing the whole tree leaves the scripts' relative imports, workers and computed `import()` as they are,
and no page can ever load files of two versions.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from abilitybench.modules import with_imports
from tests_app.contents import MediaContent

FOLDERS = ("css", "img", "js")
SUFFIXES = (".css", ".js", ".svg")
ENGINE_MODULES = ("plan.js", "score.js", "view.js")
MAIN_MODULE = "js/core/main.js"


def media_path(media: MediaContent) -> str:
    return f"media/{media.sha256[:20]}.{media.extension}"


@dataclass(frozen=True)
class Assets:
    files: Mapping[str, bytes]
    folder: str
    service_worker: bytes

    def engine_modules(self, engine: str) -> list[str]:
        """Every module that a test's page loads, so that it can fetch them all at once and keep them offline."""
        entries = [MAIN_MODULE, *(f"js/engines/{engine}/{name}" for name in ENGINE_MODULES)]
        return with_imports(entries, self.files.__getitem__)

    def engine_styles(self, engine: str) -> list[str]:
        return [path for path in ("css/test.css", f"js/engines/{engine}/style.css") if path in self.files]


def _source(path: Path) -> bytes:
    # A checkout on Windows must freeze to the same bytes.
    return path.read_bytes().replace(b"\r\n", b"\n")


def read_assets() -> Assets:
    root = Path(settings.SITE_ASSETS)
    paths = (path for folder in FOLDERS for path in (root / folder).rglob("[!.]*") if path.suffix in SUFFIXES)
    files = dict(sorted((path.relative_to(root).as_posix(), _source(path)) for path in paths))
    tree = hashlib.sha256()
    for name, data in files.items():
        tree.update(b"%s %d\n%s" % (name.encode(), len(data), data))
    return Assets(files, f"assets/{tree.hexdigest()[:12]}", _source(root / "sw.js"))
