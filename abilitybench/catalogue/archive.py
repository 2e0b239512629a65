"""A catalogue as one zip or one folder, written whole or not at all."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from abilitybench.errors import Refusal
from abilitybench.zips import zip_bytes

UNPACKED_LIMIT = 20 * 1024**3
# All that an export holds. A folder with anything else in it is somebody's, and is not replaced.
OWN_NAMES = {"catalogue.yaml", "shipped.json", "interface", "references", "media", "tasks", "records", "locale"}


def _check_target(path: Path) -> None:
    if path.suffix.lower() == ".zip":
        return
    if path.exists() and not path.is_dir():
        raise Refusal(f"{path} is a file. Name a folder, or a file that ends in .zip.")
    names = {entry.name for entry in path.glob("[!.]*")}
    if names and ("shipped.json" not in names or names - OWN_NAMES):
        raise Refusal(f"{path} holds files that no export wrote. Name a new folder, or an earlier export.")


def write_catalogue(path: Path, files: Mapping[str, bytes]) -> None:
    _check_target(path)
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".export-") as scratch:
        draft = Path(scratch, "new")
        if path.suffix.lower() == ".zip":
            draft.write_bytes(zip_bytes(files.items()))
            draft.replace(path)
            return
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        # Entry by entry, so that a .git beside them stays. Without catalogue.yaml no import takes a mixture.
        path.mkdir(exist_ok=True)
        (path / "catalogue.yaml").unlink(missing_ok=True)
        for name in sorted(OWN_NAMES, key=lambda name: name == "catalogue.yaml"):
            if (path / name).is_dir():
                shutil.rmtree(path / name)
            if (draft / name).exists():
                (draft / name).replace(path / name)


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """The folder that holds catalogue.yaml."""
    if not path.exists():
        raise Refusal(f"{path} does not exist.")
    if path.is_dir():
        yield path
        return
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
                    raise Refusal(f"{path} unpacks to more than the limit of {UNPACKED_LIMIT // 1024**3} GB.")
                archive.extractall(scratch)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise Refusal(f"{path} is neither a folder nor a readable zip: {error}") from None
        # A folder that was zipped by hand has itself as the top level.
        inner = [found.parent for found in Path(scratch).glob("*/catalogue.yaml")]
        yield inner[0] if len(inner) == 1 else Path(scratch)
