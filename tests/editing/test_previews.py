"""Drafts and old versions, played by staff at their real addresses."""

import json
import re

import pytest

from abilitybench.publishing.assets import media_path
from tests.editing.support import save, signed_in, url, url_of, words
from tests.support.content import make_bank, make_media, make_task, png, text_item
from tests_app.models import Task

pytestmark = pytest.mark.django_db


def items_in(response):
    return json.loads(re.search(r'id="run-data">(.*?)</script>', response.text, re.DOTALL)[1])["items"]


def test_an_untranslated_language_is_filled_with_english_and_says_so(editor):
    make_task(status="draft", publish=False)
    page = editor.get("/yo/quiz/")
    assert "Visitors do not get this page" in words(page)
    assert "Question 1?" in page.text


def test_each_version_can_be_played_and_the_newest_comes_first(editor):
    make_bank(make_task(), [text_item(9)], publish=False)
    assert [len(items_in(editor.get(f"/en/quiz/{query}"))) for query in ("", "?version=1", "?version=2")] == [1, 3, 1]
    assert [editor.get(it).status_code for it in ("/en/quiz/?version=3", "/en/quiz/x/", "/en/none/")] == [404] * 3


@pytest.mark.parametrize("query", ["", "?version=1", "?version="])
def test_a_translators_preview_is_the_same_whatever_the_key(editor, query):
    for slug, key in (("one", 1), ("two", 2)):
        make_task(slug, [text_item(1, key, note="Because of this.")], status="draft", publish=False)
    translator = signed_in("translator")
    one, two = (translator.get(f"/de/{slug}/{query}") for slug in ("one", "two"))
    assert items_in(one) == items_in(two)
    assert "Because of this." not in one.text
    assert items_in(editor.get("/de/one/")) != items_in(editor.get("/de/two/"))


def test_a_test_can_be_previewed_from_its_first_item_on(editor):
    save(editor, url("tests_app_task_add"), title="Bare", slug="bare", engine="choice")
    assert "cannot be played yet" in words(editor.get("/en/bare/"))
    task = Task.objects.get(slug="bare")
    item = {"prompt": "Which?", "option_1_text": "This", "option_2_text": "That", "answer": "2"}
    save(editor, f"{url('tests_app_item_add')}?bank={task.banks.get().pk}", **item)
    save(editor, url_of(task), limits="A slip: {source:nobody} {figure:nothing} {count} {")
    assert len(items_in(editor.get("/en/bare/"))) == 1
    assert [editor.get(it).status_code for it in ("/de/bare/method/", url_of(task), url("index"))] == [200] * 3


def test_a_file_is_served_in_parts_and_can_run_nothing(editor):
    address = f"/{media_path(make_media(png()).content)}"
    part = editor.get(address, headers={"Range": "bytes=1-3"})
    assert (part.status_code, part.content) == (206, b"PNG")
    assert "sandbox" in editor.get(address).headers["Content-Security-Policy"]
