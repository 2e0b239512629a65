"""Puts a rendered site into a folder so that, wherever the work stops, the folder holds a working site."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from abilitybench.errors import Refusal
from abilitybench.publishing.build import NAMED_BY_CONTENT, Site
from abilitybench.publishing.manifest import WORK_FOLDER, Manifest, manifest_path, read_manifest


@contextmanager
def locked(out: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """The lock lives in the folder itself, since two installations may freeze to one place."""
    if out.exists() and not out.is_dir():
        raise Refusal(f"{out} is a file. The site needs a folder.")
    (out / WORK_FOLDER).mkdir(parents=True, exist_ok=True)
    lock = FileLock(out / WORK_FOLDER / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return False


def changed_files(out: Path, site: Site) -> list[str]:
    return [name for name, data in site.files.items() if not _holds(out / name, data)]


def _is_in_the_way(out: Path, name: str, owned: set[str]) -> bool:
    path = out / name
    folders = path.parents[: name.count("/")]
    if any(folder.is_symlink() or folder.is_file() for folder in folders):
        return True
    return path.is_dir() or (name not in owned and os.path.lexists(path))


def _remove(out: Path, name: str) -> None:
    path = out / name
    if path.is_file() and path.parent.resolve().is_relative_to(out.resolve()):
        path.unlink()
    # Fails, and so stops, at the first folder that still holds anything.
    with suppress(OSError):
        for folder in path.parents[: name.count("/")]:
            folder.rmdir()


def _claims_path(out: Path) -> Path:
    return out / WORK_FOLDER / "claims.json"


def write_site(out: Path, site: Site, before: Manifest, changed: list[str]) -> None:
    # Files that a killed freeze may have put in place before it could write its manifest.
    owned = before.owned | read_manifest(_claims_path(out)).owned
    if foreign := [name for name in changed if _is_in_the_way(out, name, owned)]:
        raise Refusal(
            f"{out} holds files that no freeze wrote, where the site needs to write. Move them, or use another folder.",
            foreign[:20],
        )
    staging = out / WORK_FOLDER / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    manifest = site.manifest.to_bytes()
    surplus = sorted(owned - site.manifest.owned)
    if changed or surplus or not _holds(manifest_path(out), manifest):
        # What a page needs comes before the page, and a new page before the pages that will link to it.
        order = sorted(changed, key=lambda name: (not name.startswith(NAMED_BY_CONTENT), name in before.owned))
        steps = [
            (_claims_path(out), Manifest(files=sorted(owned | set(changed))).to_bytes()),
            *((out / name, site.files[name]) for name in order),
            (manifest_path(out), manifest),
        ]
        _stage_then_move(staging, steps)
        for name in surplus:
            _remove(out, name)
    _claims_path(out).unlink(missing_ok=True)


def _stage_then_move(staging: Path, steps: list[tuple[Path, bytes]]) -> None:
    """A full disk stops the first loop, while the site is untouched. Each rename of the second is atomic."""
    staging.mkdir()
    try:
        for number, (path, data) in enumerate(steps):
            (staging / str(number)).write_bytes(data)
            path.parent.mkdir(parents=True, exist_ok=True)
        for number, (path, _) in enumerate(steps):
            (staging / str(number)).replace(path)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
