import time

from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.sampler import CLIP


def test_a_clip_behind_another_tab_is_not_watched_and_the_result_says_so(driver, host):
    def usable(selector):
        return WebDriverWait(driver, 30, 0.05).until(element_to_be_clickable((By.CSS_SELECTOR, selector)))

    def measure(name):
        return usable(f'[data-measure="{name}"]').get_attribute("data-value")

    own_tab = driver.current_window_handle
    driver.get(f"{host.url}en/clips/#trials=1")
    usable('[data-action="start"]').click()
    usable('[data-action="play"]').click()
    driver.switch_to.new_window("tab")
    time.sleep(CLIP["seconds"] + 0.5)
    driver.switch_to.window(own_tab)

    hint, is_locked = driver.execute_script(
        "return [document.querySelector('.steps .aside').textContent, document.querySelector('fieldset').disabled]"
    )
    assert is_locked
    assert "The tab was hidden" in hint

    usable(".option input").click()
    usable('[data-action="next"]').click()
    assert [measure(name) for name in ("correct", "total", "dropped", "dropped_hidden")] == ["1"] * 4
