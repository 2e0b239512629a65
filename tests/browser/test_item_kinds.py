from playwright.sync_api import expect

REFUSE_SECOND_PLAY = """{
  const play = HTMLMediaElement.prototype.play;
  window.plays = 0;
  HTMLMediaElement.prototype.play = function () {
    return ++window.plays === 2 ? Promise.reject(new DOMException("No", "NotAllowedError")) : play.call(this);
  };
}"""


def test_a_text_item_can_be_answered_at_once(visitor):
    visitor.start("en/quiz/")
    assert not visitor.is_locked()
    assert visitor.page.locator(".stimulus").count() == 0
    visitor.finish([0, 0, 1])
    assert visitor.measure("correct") == 2
    assert [row["plays"] for row in visitor.saved_rows()] == ["", "", ""]


def test_pictures_show_with_their_descriptions_and_the_network_off(visitor, host):
    visitor.open("en/pictures/")
    host.go_offline()
    visitor.start()
    shown = visitor.page.locator(".question img").evaluate_all(
        "(all) => Promise.all(all.map((img) => img.decode().then(() => [img.alt, img.naturalWidth])))"
    )
    assert shown == [[f"Patch {shade}", 64] for shade in (4, 0, 1, 2, 3)]
    visitor.finish([0])
    assert visitor.measure("correct") == 1


def test_a_video_that_the_browser_will_not_start_offers_play_and_stays_unwatched(visitor, host):
    visitor.page.add_init_script(REFUSE_SECOND_PLAY)
    visitor.open("en/videos/")
    host.go_offline()
    visitor.start()
    assert visitor.is_locked()
    visitor.answer(0)

    visitor.pass_time(60)
    assert visitor.page.evaluate("() => window.plays") == 2
    expect(visitor.button("play")).to_be_visible()
    assert visitor.is_locked()

    visitor.press("play")
    visitor.finish([0])
    assert [row["plays"] for row in visitor.saved_rows()] == ["1", "1"]


def test_skipping_to_the_end_of_a_video_is_not_watching_it(visitor):
    visitor.start("en/videos/")
    visitor.page.locator("video").evaluate("(video) => { video.currentTime = 0.8; }")
    visitor.page.locator("video").evaluate(
        """(video) => new Promise((resolve) => {
          video.addEventListener("ended", () => resolve());
          document.querySelector('[data-action="play"]').click();
        })"""
    )
    expect(visitor.button("play")).to_be_visible()
    assert visitor.is_locked()
    visitor.press("play")
    visitor.watch()
