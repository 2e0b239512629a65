"""Holds uploads between a preview and its confirmation."""

import json
import secrets
import shutil
import time
from collections.abc import Sequence
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest

from abilitybench.errors import Refusal

KEEP_SECONDS = 24 * 60 * 60
Upload = tuple[str, bytes]


def _folder(request: HttpRequest, token: str) -> Path:
    if not token.isalnum():
        raise Refusal("The upload was not found. Upload the files again.")
    return Path(settings.HOME, "uploads", f"{request.user.pk}-{token}")


def put(request: HttpRequest, uploads: Sequence[Upload]) -> str:
    token = secrets.token_hex(16)
    folder = _folder(request, token)
    folder.mkdir(parents=True, mode=0o700)
    for old in folder.parent.iterdir():
        if old.stat().st_mtime < time.time() - KEEP_SECONDS:
            shutil.rmtree(old, ignore_errors=True)
    # Under numbers, so that no name that a user chose becomes a path.
    for number, (_, data) in enumerate(uploads):
        (folder / str(number)).write_bytes(data)
    (folder / "names.json").write_text(json.dumps([name for name, _ in uploads]))
    return token


def get(request: HttpRequest, token: str) -> list[Upload]:
    folder = _folder(request, token)
    try:
        names = json.loads((folder / "names.json").read_text())
        return [(name, (folder / str(number)).read_bytes()) for number, name in enumerate(names)]
    except FileNotFoundError:
        raise Refusal("That upload was imported already, or is more than a day old. Upload the files again.") from None


def drop(request: HttpRequest, token: str) -> None:
    shutil.rmtree(_folder(request, token), ignore_errors=True)
