import re
from datetime import datetime

from playwright.sync_api import expect

DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def test_the_copied_text_holds_the_score_its_caveats_its_basis_and_the_link(visitor):
    visitor.play("en/social-shapes/#trials=2", [0, 0])
    correct = visitor.key_positions()[:2].count(0)
    visitor.page.locator("[data-review] summary").click()
    text = visitor.copied_text()

    assert f"{correct} of 2\nanswers matched the key" in text
    for selector in (".score .disclaimer", ".result [data-figure] dd", ".result [data-gap] dd"):
        assert visitor.page.locator(selector).first.inner_text() in text
    assert "Number of questions: 2" in text
    assert "Trials dropped: 0" in text
    assert text.splitlines()[-1] == visitor.run_link()
    assert visitor.page_data()["items"][0]["prompt"] not in text
    assert not DIRECTION_MARKS.search(text)


def test_a_result_in_arabic_copies_with_direction_marks_but_its_link_and_file_have_none(visitor):
    visitor.play("ar/quiz/#seed=42&participant=P1", [0, 0, 1])
    *prose, link = visitor.copied_text().splitlines()
    assert all(line.startswith("\u200f") for line in prose if line)
    assert "\u2066" in "".join(prose)
    assert link == visitor.run_link()
    assert visitor.saved_file()[1].isascii()


def test_without_a_clipboard_the_text_is_offered_for_copying_by_hand(visitor):
    visitor.page.add_init_script("delete Navigator.prototype.clipboard")
    visitor.play("en/quiz/", [0, 0, 0])
    visitor.press("copy")
    expect(visitor.slot("copy-by-hand")).to_be_visible()
    assert "3 of 3\nanswers" in visitor.slot("copy-by-hand").input_value()


def test_the_file_has_a_row_for_each_trial_and_all_that_identifies_the_run(visitor):
    visitor.play("en/quiz/#seed=42", [0, 3, 0])
    rows = visitor.saved_rows()
    assert [(row["item"], row["response_position"], row["correct"], row["dropped"]) for row in rows] == [
        ("i1", "1", "1", ""),
        ("i2", "4", "0", ""),
        ("i3", "1", "1", ""),
    ]
    run = {
        "task": "quiz",
        "engine_version": "1",
        "bank_version": "1",
        "bank_fingerprint": visitor.page_data()["bank"]["fingerprint"],
        "seed": "42",
        "settings": "trials=3&shuffle_items=off&shuffle_options=off&go_back=on&speed=1",
        "language": "en",
        "input": "mouse",
    }
    assert {name: rows[2][name] for name in run} == run
    assert datetime.fromisoformat(rows[2]["started_at"]).tzinfo
    assert "Chrome" in rows[2]["platform"]


def test_only_a_score_that_guessing_would_rarely_give_is_called_so(visitor):
    visitor.play("en/quiz/#seed=1", [0, 0, 1])
    expect(visitor.slot("headline")).to_contain_text("could well give")
    visitor.play("en/quiz/#seed=2", [0, 0, 0])
    expect(visitor.slot("headline")).to_contain_text("would rarely give")
