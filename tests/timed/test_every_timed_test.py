"""What holds for each test on the timed runner."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.support import lab
from tests.support.catalogue import WHOLE_CONTENT
from tests_app.engines.registry import ENGINES
from tools.engine_reference import reference

TASKS = {path.parent.name: yaml.safe_load(path.read_text()) for path in WHOLE_CONTENT.glob("tasks/*/task.yaml")}


def test_every_timed_test_has_a_short_run_here():
    timed = {slug: task["engine"] for slug, task in TASKS.items() if "timed" in ENGINES[task["engine"]].shares}
    assert {slug: engine for slug, (engine, _) in lab.SHORT_RUNS.items()} == timed


def test_the_manuals_reference_is_current():
    assert (WHOLE_CONTENT.parents[1] / "docs/engine-reference.md").read_text() == reference()


@pytest.mark.parametrize("slug", lab.SHORT_RUNS)
def test_it_runs_offline_to_a_result_that_declares_its_numbers_and_states_the_delay(subject, whole_host, slug):
    name, fragment = lab.SHORT_RUNS[slug]
    engine, page = ENGINES[name], subject.page
    page.set_viewport_size({"width": 360, "height": 640})
    lab.sit(subject, name, slug, hz=120)
    expect(subject.button("start")).to_be_in_viewport(ratio=0.99)
    expect(subject.slot("duration")).to_be_visible()
    page.evaluate("(hash) => { location.hash = hash; }", f"seed=0&{fragment}")
    expect(subject.slot("notices")).to_contain_text("Changed by the link")
    expect(subject.slot("duration")).to_be_hidden()
    whole_host.go_offline()
    before = len(whole_host.requests)
    result = lab.play(subject)
    rows = subject.saved_rows()

    assert whole_host.requests[before:] == []
    assert page.evaluate("() => [document.cookie, localStorage.length, sessionStorage.length]") == ["", 0, 0]
    assert result["withheld"] is None
    assert {measure.name for measure in engine.measures if measure.leads} <= set(result["measures"])
    own = {it for it in result["measures"] if not it.startswith("dropped") and it != "frame_ms"}
    assert own <= {measure.name for measure in engine.measures}
    if re.search(r"\bms\b", subject.slot("headline").inner_text()):
        assert result["measures"]["frame_ms"] == pytest.approx(1000 / 120, abs=0.01)
    assert not re.search("NaN|undefined|null|Infinity", result["text"])
    expect(page.locator(".plot").first).to_be_visible()
    assert list(rows[0])[2 : 2 + len(engine.columns)] == [column.name for column in engine.columns]
