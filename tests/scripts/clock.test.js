import assert from "node:assert/strict";
import test from "node:test";
import { Clock } from "../../static/js/core/clock.js";
import { fakeTab, near } from "./support.js";

function setUp(hertz, signal) {
  const tab = fakeTab(hertz);
  const clock = new Clock(signal);
  const [steps, heard] = [[], []];
  const stop = clock.everyFrame((ms) => steps.push(ms));
  clock.watch({ away: (why) => heard.push(why), back: () => heard.push("back") });
  return { tab, clock, steps, heard, stop };
}

test("frames add up to the time that passed, at any refresh rate", () => {
  for (const hertz of [60, 120, 144]) {
    const { tab, steps } = setUp(hertz);
    tab.frame(0);
    tab.pass(1000);
    near(
      steps.reduce((a, b) => a + b),
      1000,
      1e-6,
    );
  }
});

test("time hidden is neither seen nor passed on to the next frame", () => {
  const { tab, clock, steps } = setUp();
  tab.pass(40);
  tab.setHidden(true);
  tab.pass(5000);
  tab.setHidden(false);
  tab.pass(40);
  assert.equal(clock.seen, 80);
  assert.deepEqual(steps, [0, 20, 0, 20]);
});

test("a stall counts as a quarter of a second at most", () => {
  const { tab, steps } = setUp();
  tab.frame(0);
  tab.frame(9000);
  assert.deepEqual(steps, [0, 250]);
});

test("the visitor is back only when every absence has ended", () => {
  const { tab, clock, steps, heard } = setUp();
  clock.set("paused", true);
  tab.setHidden(true);
  tab.setHidden(false);
  tab.pass(100);
  assert.deepEqual([heard, steps], [["paused", "hidden"], []]);
  clock.set("paused", false);
  assert.equal(heard.at(-1), "back");
});

test("leaving the page counts as hiding it, once", () => {
  const { tab, heard } = setUp();
  tab.fire("pagehide");
  tab.fire("pagehide");
  tab.fire("pageshow");
  assert.deepEqual(heard, ["hidden", "back"]);
});

test("no frame comes after a stop", () => {
  const { tab, steps, stop } = setUp();
  tab.pass(40);
  stop();
  tab.pass(40);
  assert.equal(steps.length, 2);
});

test("no frame or notice comes after the run has ended", () => {
  const ending = new AbortController();
  const { tab, clock, steps, heard } = setUp(50, ending.signal);
  ending.abort();
  tab.pass(100);
  clock.set("paused", true);
  assert.deepEqual([steps, heard], [[], []]);
});
