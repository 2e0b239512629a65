import json
import shutil

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from abilitybench.errors import Refusal
from abilitybench.publishing.freeze import freeze
from abilitybench.publishing.manifest import manifest_path
from tests.support.content import make_bank, make_media, make_task, png, text_item, translate_all
from tests.support.installation import Installation
from tests.support.pages import Page, files_of, missing_resources
from tests_app.models import InterfaceText, Task


def stamps(out):
    paths = [path for path in out.rglob("*") if path.is_file() and path.name != "lock"]
    return {path.relative_to(out).as_posix(): (path.stat().st_ino, path.stat().st_mtime_ns) for path in paths}


def restyle(assets, number):
    (assets / "css/test.css").write_text(f"p {{ order: {number} }}")


def test_two_installations_freeze_the_same_bytes(set_up_home, tmp_path):
    other = Installation(tmp_path / "other")
    other.env |= {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    other.run("setup")
    other.run("freeze")
    assert files_of(other.site) == files_of(set_up_home / "site") != {}


def test_a_folder_with_a_past_holds_the_same_bytes_as_an_empty_one_whichever_language_is_active(quiz, out, tmp_path):
    freeze(out, "https://example.org/")
    translate_all(["de"])
    freeze(out)
    with translation.override("de"):
        freeze(tmp_path / "empty")
    assert files_of(out) == files_of(tmp_path / "empty")


def test_the_number_of_queries_does_not_grow_with_the_pages(quiz, out):
    with CaptureQueriesContext(connection) as few:
        pages = freeze(out).pages
    make_task("second")
    translate_all(["de", "ja"])
    with CaptureQueriesContext(connection) as many:
        assert freeze(out).pages > 3 * pages
    assert len(many) == len(few)


def test_only_changed_files_are_written(quiz, out):
    freeze(out)
    first = stamps(out)
    assert freeze(out).files_written == 0
    assert stamps(out) == first

    quiz.texts.filter(key="method_scoring").update(text_en="Counted.")
    freeze(out)
    written = {name for name, stamp in stamps(out).items() if first[name] != stamp}
    assert written == {"en/quiz/method/index.html", ".abilitybench/manifest.json"}


def test_a_damaged_or_deleted_file_is_put_back(quiz, out):
    freeze(out)
    whole = files_of(out)
    (out / "index.html").write_bytes(whole["index.html"].swapcase())
    shutil.rmtree(out / "en/quiz")
    freeze(out)
    assert files_of(out) == whole


def test_only_files_that_a_freeze_wrote_are_removed(quiz, out, assets):
    freeze(out, "https://example.org/")
    (old_assets,) = (out / "assets").iterdir()
    theirs = [out / ".git/HEAD", out / "CNAME", out / "en/quiz/notes.txt", old_assets / "css/mine.css"]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.write_text("theirs")
    for number in (1, 2):
        restyle(assets, number)
        freeze(out)
    assert [path.read_text() for path in theirs] == ["theirs"] * 4
    assert list(files_of(old_assets)) == ["css/mine.css"]
    assert not (out / "sitemap.xml").exists()


@pytest.mark.parametrize("name", ["index.html", "en", "sw.js/inside.txt"])
def test_a_foreign_file_in_the_way_stops_the_freeze(quiz, out, name):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("theirs")
    with pytest.raises(Refusal, match="files that no freeze wrote"):
        freeze(out)
    assert files_of(out) == {name: b"theirs"}


def test_a_freeze_does_not_write_through_a_linked_folder(quiz, out, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    out.mkdir()
    (out / "en").symlink_to(elsewhere)
    with pytest.raises(Refusal, match="files that no freeze wrote"):
        freeze(out)
    assert files_of(elsewhere) == {}


@pytest.mark.parametrize("name", ["../outside.txt", ".git/HEAD"])
def test_a_manifest_cannot_name_a_hidden_file_or_one_outside_the_site(quiz, out, name):
    freeze(out)
    (out / name).parent.mkdir(exist_ok=True)
    (out / name).write_text("theirs")
    manifest = json.loads(manifest_path(out).read_text())
    manifest_path(out).write_text(json.dumps(manifest | {"files": [*manifest["files"], name]}))
    with pytest.raises(Refusal, match="is damaged"):
        freeze(out)
    assert (out / name).exists()


def test_a_page_that_cannot_be_rendered_leaves_every_file_as_it_was(quiz, out):
    freeze(out)
    before = files_of(out)
    quiz.texts.filter(key="title").update(text_en="A new title")
    InterfaceText.objects.filter(key="fallback.not_found_text").delete()
    with pytest.raises(Refusal, match=r"fallback\.not_found_text"):
        freeze(out)
    assert files_of(out) == before


def test_assets_are_named_by_content_and_the_version_before_is_kept(quiz, out, assets):
    folders = []
    for number in (1, 2, 3, 3):
        restyle(assets, number)
        freeze(out)
        folders.append(Page(out / "index.html").one("link", rel="stylesheet")["href"].split("/")[2])
        assert missing_resources(out) == []
    assert len(set(folders)) == 3
    assert {path.name for path in (out / "assets").iterdir()} == set(folders[1:])


def test_the_media_of_the_bank_before_are_kept_and_older_ones_go(quiz, out):
    for shade in (1, 2, 3):
        make_bank(quiz, [text_item(1, media=make_media(png(shade)).content)])
        freeze(out)
    assert set(files_of(out / "media").values()) == {png(2), png(3)}


def test_drafts_and_editors_notes_are_absent(quiz, out):
    secret = text_item(1, prompt="SECRET?", media=make_media(png(9), alt="SECRET").content)
    make_task("secret-test", [secret], status=Task.Status.DRAFT)
    make_bank(quiz, [text_item(1, prompt="PUBLIC?", note="SECRET")])
    make_bank(quiz, [secret], publish=False)
    freeze(out)
    everything = b"".join(name.encode() + data for name, data in files_of(out).items())
    assert b"PUBLIC?" in everything
    assert [mark for mark in (b"SECRET", b"secret-test", png(9)) if mark in everything] == []
