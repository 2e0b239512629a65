import pytest
from playwright.sync_api import expect


@pytest.fixture
def running(visitor):
    """A visitor who came from the home page and is on the second question."""
    visitor.go("en/")
    visitor.start("en/clips/")
    visitor.answer(0)
    return visitor


def go_back(visitor):
    visitor.page.evaluate("() => history.back()")


def ask_by_button(visitor):
    visitor.press("quit")


def wait_for_the_pages_own_entry(visitor):
    visitor.page.wait_for_function("() => history.state === null", polling=50, timeout=10_000)


@pytest.mark.parametrize("leave", [ask_by_button, go_back])
def test_leaving_asks_each_time_and_the_clip_waits_meanwhile(running, leave):
    running.pass_time(3)
    for _ in range(2):
        leave(running)
        expect(running.page.locator("dialog")).to_be_visible()
        running.pass_time(30)
        running.press("continue")
        expect(running.button("pause")).to_be_visible()
        assert running.is_locked()
    running.finish([0])
    assert (running.measure("correct"), running.measure("dropped")) == (2, 0)


def test_escape_closes_the_question_and_goes_on(running):
    running.press("quit")
    running.page.keyboard.press("Escape")
    expect(running.page.locator("dialog")).to_be_hidden()
    running.page.wait_for_function("() => (passFrame(), !document.querySelector('fieldset').disabled)", polling=10)
    running.finish([0])


@pytest.mark.parametrize("leave", [ask_by_button, go_back])
def test_after_quitting_one_step_back_leaves_the_page(running, host, leave):
    leave(running)
    running.press("confirm-quit")
    running.expect_state("intro")
    wait_for_the_pages_own_entry(running)
    go_back(running)
    expect(running.page).to_have_url(f"{host.url}en/")


def test_a_run_after_quitting_starts_afresh_and_adds_nothing_to_the_history(running):
    length = running.page.evaluate("() => history.length")
    running.press("quit")
    running.press("confirm-quit")
    wait_for_the_pages_own_entry(running)
    running.start()
    assert (running.item(), running.is_locked()) == ("i1", True)
    running.finish([1, 1])
    assert [row["response"] for row in running.saved_rows()] == ["o1", "o1"]
    assert running.page.evaluate("() => history.length") == length


def test_reloading_asks_during_a_run_and_not_after_it(running):
    asked = []
    running.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with running.page.expect_event("dialog"):
        running.page.evaluate("() => { setTimeout(() => location.reload()); }")
    running.finish([0])
    assert running.measure("correct") == 2

    running.reload()
    assert asked == ["beforeunload"]


def test_one_stray_step_back_keeps_the_result_and_a_second_leaves(running, host):
    running.finish([0])
    go_back(running)
    wait_for_the_pages_own_entry(running)
    running.expect_state("result")
    go_back(running)
    expect(running.page).to_have_url(f"{host.url}en/")
