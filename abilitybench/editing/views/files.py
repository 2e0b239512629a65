"""The scripts, styles and media that a preview loads. Drafts' media are for staff alone."""

import mimetypes
import re

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase

from abilitybench.editing.views.base import SEE_TESTS, TRANSLATE, needs
from abilitybench.publishing.assets import read_assets
from abilitybench.publishing.server import ExportHandler
from tests_app import media_files
from tests_app.engines.registry import ENGINES
from tests_app.models import Media


def _content_type(extension: str) -> str:
    known = ExportHandler.extensions_map.get(f".{extension}")
    return known or mimetypes.guess_type(f"file.{extension}")[0] or "application/octet-stream"


@needs(SEE_TESTS, TRANSLATE)
def asset(request: HttpRequest, name: str) -> HttpResponseBase:
    """Also the modules as they are written, with which the admin draws items."""
    assets = read_assets()
    if (data := assets.files.get(name) or assets.sources.get(name)) is None:
        raise Http404
    return HttpResponse(data, _content_type(name.rpartition(".")[2]))


@needs(SEE_TESTS, TRANSLATE)
def preview_script(request: HttpRequest, engine: str) -> HttpResponseBase:
    if engine not in ENGINES:
        raise Http404
    return HttpResponse(read_assets().preview_script(engine), _content_type("js"))


@needs("tests_app.view_media", TRANSLATE)
def media(request: HttpRequest, start: str, extension: str) -> HttpResponseBase:
    sha256 = (
        Media.objects.filter(sha256__startswith=start, extension=extension).values_list("sha256", flat=True).first()
    )
    if not sha256 or not (path := media_files.path_of(sha256, extension)).is_file():
        raise Http404
    data = path.read_bytes()
    # Opened by itself, an SVG is a document on the admin's own origin.
    headers = {
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; media-src 'self'; sandbox",
        "Accept-Ranges": "bytes",
    }
    # A browser lets nobody scrub through a video unless it can ask for a part of it.
    part = re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("Range", ""))
    first, last = (int(part[1]), min(int(part[2] or len(data)), len(data) - 1)) if part else (0, -1)
    if first > last:
        return HttpResponse(data, _content_type(extension), headers=headers)
    headers["Content-Range"] = f"bytes {first}-{last}/{len(data)}"
    return HttpResponse(data[first : last + 1], _content_type(extension), 206, headers=headers)
