import hashlib

import pytest
from django.core.exceptions import ValidationError

from tests.support.content import png
from tests_app import media_files


def svg(body="", attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'.encode()


@pytest.fixture(autouse=True)
def media_root(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    return settings.MEDIA_ROOT


def test_a_file_is_kept_once_under_its_hash_and_real_format(media_root):
    sha256 = hashlib.sha256(png()).hexdigest()
    assert media_files.store(png()) == media_files.store(png()) == (sha256, "png")
    assert {path.name: path.read_bytes() for path in media_root.iterdir()} == {f"{sha256}.png": png()}


def test_storing_a_file_again_mends_a_damaged_copy():
    path = media_files.path_of(*media_files.store(png()))
    path.write_bytes(b"damaged")
    media_files.store(png())
    assert path.read_bytes() == png()


@pytest.mark.parametrize(
    "data",
    [
        svg('<circle r="1" fill="url(#shade)"/><use href="#dot"/>'),
        b"\xef\xbb\xbf" + svg("<style>a { fill: url( '#shade') }</style>"),
        svg('<editor:view editor:file="C:\\dot.svg"/>', 'xmlns:editor="urn:editor"'),
    ],
)
def test_a_plain_drawing_is_accepted(data):
    assert media_files.extension_of(data) == "svg"


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "no picture, video or sound"),
        (b"<html><svg/></html>", "no picture, video or sound"),
        (b"%PDF-1.7\n", "is a PDF file"),
        (svg("<g>"), "damaged"),
        (svg("<script/>"), "<script> element"),
        (svg("<foreignObject/>"), "<foreignObject> element"),
        (svg('<image href="dot.png"/>'), "<image> element"),
        (svg('<p xmlns="http://www.w3.org/1999/xhtml"/>'), "<p> element"),
        (svg(attributes='onload="go()"'), "script attribute onload"),
        (svg('<use href="other.svg#dot"/>'), "link to another file"),
        (svg('<g fill="url(other.svg#shade)"/>'), "reference to another file"),
        (svg('<style>@import "other.css";</style>'), "style that loads another file"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(), "declares entities"),
    ],
)
def test_anything_else_is_refused_with_its_reason_and_not_kept(media_root, data, fault):
    with pytest.raises(ValidationError, match=fault):
        media_files.store(data)
    assert not media_root.exists()


def test_the_size_limit_is_inclusive():
    largest = png().ljust(media_files.SIZE_LIMIT, b"\0")
    assert media_files.extension_of(largest) == "png"
    with pytest.raises(ValidationError, match="The limit is 20 MB"):
        media_files.extension_of(largest + b"\0")
