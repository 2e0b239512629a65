import pytest
from playwright.sync_api import expect

from tests.support.visitor import PHONE, PHONE_SIDEWAYS

READING_SECONDS = 2.25


def circle(visitor):
    return visitor.page.locator(".stimulus svg g").first.get_attribute("transform")


def test_no_answer_is_accepted_until_the_clip_has_ended(visitor):
    visitor.start("en/clips/")
    first_frame = circle(visitor)
    visitor.pass_time(READING_SECONDS + 3.5)
    assert circle(visitor) != first_frame
    assert visitor.is_locked()

    visitor.options.first.click(force=True)
    visitor.page.evaluate("() => document.querySelector('form').requestSubmit()")
    assert visitor.page.locator("input:checked").count() == 0
    assert visitor.item() == "i1"

    visitor.pass_time(1)
    assert not visitor.is_locked()
    expect(visitor.button("next")).to_be_disabled()


def test_a_paused_clip_stands_still_and_stays_locked(visitor):
    visitor.start("en/clips/")
    visitor.pass_time(READING_SECONDS + 1)
    visitor.press("pause")
    paused_at = circle(visitor)
    visitor.pass_time(30)
    assert circle(visitor) == paused_at
    assert visitor.is_locked()
    visitor.press("play")
    visitor.watch()


def test_a_replay_starts_over_keeps_the_answer_and_is_counted(visitor):
    visitor.start("en/clips/")
    first_frame = circle(visitor)
    visitor.watch()
    visitor.choose(2)
    visitor.press("replay")
    assert circle(visitor) == first_frame
    visitor.pass_time(5)
    visitor.press("next")
    visitor.finish([0])
    assert [(row["response"], row["plays"]) for row in visitor.saved_rows()] == [("o2", "2"), ("o0", "1")]


def test_going_back_allows_a_change_and_never_unlocks_an_unwatched_clip(visitor):
    visitor.start("en/clips/")
    expect(visitor.button("back")).to_be_hidden()
    visitor.answer(3)
    visitor.pass_time(READING_SECONDS + 2)
    visitor.press("back")
    expect(visitor.options.nth(3).locator("input")).to_be_checked()
    visitor.choose(0)
    visitor.pass_time(30)
    visitor.press("next")
    assert visitor.is_locked()
    visitor.finish([1])
    assert visitor.measure("correct") == 1
    assert [(row["response"], row["changes"]) for row in visitor.saved_rows()] == [("o0", "1"), ("o1", "0")]


def test_a_run_can_be_played_with_the_keyboard_alone(visitor):
    keyboard = visitor.page.keyboard

    def tab_to(selector):
        for _ in range(8):
            keyboard.press("Tab")
            if visitor.page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    visitor.open("en/clips/")
    tab_to('[data-action="start"]')
    keyboard.press("Enter")
    for key in ("Space", "ArrowDown"):
        expect(visitor.page.locator("#prompt")).to_be_focused()
        visitor.watch()
        tab_to("input")
        keyboard.press(key)
        tab_to('[data-action="next"]')
        keyboard.press("Enter")

    expect(visitor.page.locator(".result h1")).to_be_focused()
    assert [(row["response"], row["input"]) for row in visitor.saved_rows()] == [("o0", "keyboard"), ("o1", "keyboard")]


def test_a_run_can_be_played_by_touch(arrive, host):
    visitor = arrive(host.url, has_touch=True, is_mobile=True)
    visitor.open("en/clips/")
    visitor.button("start").tap()
    for position in (0, 2):
        visitor.watch()
        visitor.options.nth(position).tap()
        visitor.button("next").tap()
    assert [(row["response"], row["input"]) for row in visitor.saved_rows()] == [("o0", "touch"), ("o2", "touch")]


def test_a_double_click_on_next_answers_only_one_question(visitor):
    visitor.start("en/quiz/")
    visitor.choose(0)
    visitor.button("next").dblclick()
    assert visitor.item() == "i2"


def test_a_clip_waits_for_play_when_the_visitor_prefers_less_motion(arrive, host):
    visitor = arrive(host.url, reduced_motion="reduce")
    visitor.start("en/clips/")
    visitor.pass_time(30)
    assert visitor.is_locked()
    visitor.press("play")
    visitor.watch()


def test_turning_the_phone_keeps_the_run_with_the_whole_clip_and_quit_in_view(visitor):
    visitor.start("en/social-shapes/#trials=2")
    visitor.answer(visitor.key_positions()[0])
    item = visitor.item()
    for size in (PHONE_SIDEWAYS, PHONE, PHONE_SIDEWAYS):
        visitor.pass_time(2)
        visitor.page.set_viewport_size(size)
        assert visitor.item() == item
        assert visitor.sideways_overflow() == 0
        for part in (visitor.page.locator(".stimulus > svg"), visitor.button("quit"), visitor.slot("progress")):
            expect(part).to_be_in_viewport(ratio=0.99)
    visitor.finish([visitor.key_positions()[1]])
    assert (visitor.measure("correct"), visitor.measure("dropped")) == (2, 0)
