import assert from "node:assert/strict";
import test from "node:test";
import { JSDOM } from "jsdom";
import { Clock } from "../../static/js/core/clock.js";
import { inBlocks } from "../../static/js/core/timed/blocks.js";
import { digitKeys, LEFT_KEYS, RIGHT_KEYS } from "../../static/js/core/timed/responses.js";
import { Session } from "../../static/js/core/timed/session.js";
import { World } from "../lab/world.js";

const RESPONSES = [
  { name: "left", keys: LEFT_KEYS, face: "L" },
  { name: "right", keys: RIGHT_KEYS, face: "R" },
  { name: "one", keys: digitKeys(1) },
];
const STEPS = [
  { name: "wait", ms: 500 },
  { name: "target", ms: 200, stimulus: true },
  { name: "mask", ms: 800 },
];

/** Runs one block. `acts` has a function for each time that a step appears, with the time at which it is seen. */
async function run(acts, { hz = 60, trials = 1, steps = STEPS, withhold, ...procedure } = {}) {
  const { window } = new JSDOM("<main></main><button></button>");
  const world = new World(window);
  world.reset(hz);
  window.scrollTo = () => {};
  for (const name of ["document", "Element", "AbortController", "performance", "scheduler"]) {
    Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
  }
  for (const name of ["addEventListener", "requestAnimationFrame", "scrollTo"]) {
    globalThis[name] = window[name].bind(window);
  }
  const [stage, clock, rows, screens] = [document.querySelector("main"), new Clock(), [], []];
  const record = (row, dropped = null) => rows.push({ ...row, dropped });
  const session = new Session({ stage, clock, record, progress() {}, words: { say: (key) => key } });
  let isDone = false;
  const planned = Array.from({ length: trials }, (_, index) => ({ trial: index + 1 }));
  session
    .measure([planned], {
      responses: RESPONSES,
      script: () => ({ steps, withhold }),
      row: ({ trial }, { shown }) => ({ trial, ...shown }),
      after: () => [],
      ...procedure,
    })
    .then(() => {
      isDone = true;
    });
  for (let seen = ""; !isDone; await world.pass()) {
    assert.ok(world.now < 200_000, "the block ends");
    const step = stage.querySelector(".scene")?.dataset.step;
    const button = stage.querySelector("button:not([aria-disabled])");
    if (step !== seen) acts[step]?.(world, world.nextFrame, rows.length, clock);
    if (button) screens.push(stage.querySelector("p").textContent);
    button?.click();
    seen = step;
  }
  return Object.assign(rows, { screens });
}

const pressing = (ms, code = "ArrowLeft", more = {}) => ({ target: (world, at) => world.key(at + ms, code, more) });
const near = (actual, expected, within) => assert.ok(Math.abs(actual - expected) <= within, `${actual} ≠ ${expected}`);

test("a response time runs from the frame after the drawing to the event's own timestamp", async () => {
  const [row] = await run(pressing(321.5));
  assert.deepEqual([row.rt_ms, row.response, row.response_by, row.dropped], [321.5, "left", "keyboard", null]);
});

test("when the frame that draws overruns, the onset is the end of its painting", async () => {
  const target = (world, at) => {
    world.paintMs = 40;
    world.key(at + 300, "ArrowLeft");
  };
  // The stimulus is drawn after a frame's end, so the world paints it on its next pass.
  const [row] = await run({ wait: (world, at) => world.at(at + 480, () => target(world, at + 500)) });
  near(row.rt_ms, 300 - (40 - 1000 / 60), 0.01);
  near(row.longest_frame_ms, 40, 0.01);
  near(row.mask, 200, 1000 / 60);
});

for (const hz of [30, 60, 75, 120, 144, 240]) {
  test(`at ${hz} Hz a 200 ms stimulus holds within half a frame, and the frame's length is measured`, async () => {
    const rows = await run({}, { hz, trials: 3 });
    for (const row of rows) {
      near(row.mask, 200, 500 / hz + 0.01);
      near(row.frame_ms, 1000 / hz, 0.01);
    }
    near(rows[2].onset_ms - rows[1].onset_ms, 1500, 1500 / hz);
  });
}

test("a reaction under 150 ms is dropped and asked again, and one of 150 ms counts", async () => {
  const rows = await run({ target: (world, at, done) => world.key(at + [149.9, 150][done], "ArrowLeft") });
  assert.deepEqual(
    rows.map((row) => [row.trial, row.dropped]),
    [
      [1, "anticipation"],
      [1, null],
    ],
  );
});

test("where the task was to withhold, a press counts however early it is", async () => {
  const [row, ...more] = await run({ wait: (world, at) => world.key(at + 100, "ArrowLeft") }, { withhold: true });
  assert.deepEqual([row.rt_ms, row.dropped, more], [-400, null, []]);
});

test("a press that keeps the stimulus from being shown is timed from when it was due, and is an anticipation", async () => {
  const steps = STEPS.map((step) => ({ ...step, untilResponse: true }));
  const [row] = await run({ wait: (world, at, done) => done || world.key(at + 100, "ArrowLeft") }, { steps });
  assert.deepEqual([row.rt_ms, row.onset_ms, row.dropped], [-400, null, "anticipation"]);
});

test("a press in a deaf step is no response", async () => {
  const steps = [{ ...STEPS[0], deaf: true }, ...STEPS.slice(1)];
  const [row] = await run({ ...pressing(400), wait: (world, at) => world.key(at + 100, "ArrowRight") }, { steps });
  assert.deepEqual([row.response, row.rt_ms], ["left", 400]);
});

test("asking again is bounded, and an engine may decline it", async () => {
  assert.equal((await run(pressing(10), { trials: 12 })).length, 16);
  assert.equal((await run(pressing(10), { trials: 2 })).length, 5);
  assert.equal((await run(pressing(10), { trials: 12, again: () => null })).length, 12);
});

test("a hidden tab voids the trial even after its response, says so, and it is asked again last", async () => {
  const target = (world, at, done) => {
    world.key(at + 300, "ArrowLeft");
    if (done === 0) world.hide(at + 400, 5000);
  };
  const rows = await run({ target }, { trials: 2 });
  assert.deepEqual(
    rows.map((row) => `${row.trial} ${row.dropped}`),
    ["1 hidden", "2 null", "1 null"],
  );
  assert.deepEqual(rows.screens, ["interrupted_again"]);
  near(rows[1].frame_ms, 1000 / 60, 0.01);
});

test("a tab that is hidden for less than a frame voids the trial too", async () => {
  const [row] = await run({ mask: (world, at, done) => done || world.hide(at + 101, 2) });
  assert.equal(row.dropped, "hidden");
});

test("the visitor is told when a void trial will not come again", async () => {
  const rows = await run({ mask: (world, at) => world.hide(at + 100, 100) });
  assert.deepEqual(rows.screens, [...Array(3).fill("interrupted_again"), "interrupted_lost"]);
});

test("the Quit dialog voids a trial, and nothing runs behind it", async () => {
  const mask = (world, at, done, clock) => {
    for (const isOpen of done ? [] : [true, false])
      world.at(at + (isOpen ? 50 : 9000), () => clock.set("paused", isOpen));
  };
  const rows = await run({ mask });
  assert.deepEqual([rows[0].dropped, rows[1].dropped], ["paused", null]);
  assert.ok(rows[1].onset_ms - rows[0].onset_ms > 9000);
});

test("a tab that is hidden between trials costs none", async () => {
  const pause = (world, at, done) => done === 1 && world.hide(at + 50, 3000);
  const rows = await run({ pause }, { trials: 2, after: () => [{ name: "pause", ms: 300 }] });
  assert.deepEqual([rows.map((row) => row.dropped), rows.screens], [[null, null], ["interrupted_between"]]);
});

test("a trial waits until its engine is ready, and the wait is no part of it", async () => {
  let finish;
  const wait = () => ({
    show: document.createElement("p"),
    done: new Promise((resolve) => {
      finish = resolve;
    }),
  });
  const [row] = await run({ ...pressing(300), waiting: (world, at) => world.at(at + 4000, finish) }, { wait });
  assert.ok(row.onset_ms > 5000);
  assert.deepEqual([row.rt_ms, row.wait], [300, -500]);
});

for (const [what, code, more, response] of [
  ["F on a Russian layout", "KeyF", { key: "а" }, "left"],
  ["J with Caps Lock on", "KeyJ", { key: "J", modifierCapsLock: true }, "right"],
  ["the numpad with NumLock off", "Numpad1", { key: "End" }, "one"],
  ["the number row on a French layout", "Digit1", { key: "&" }, "one"],
  ["the letter f in another place", "KeyY", { key: "f" }, null],
  ["Shift alone", "ShiftLeft", { key: "Shift", shiftKey: true }, null],
  ["Ctrl and F", "KeyF", { key: "f", ctrlKey: true }, null],
  ["a key that repeats", "ArrowLeft", { repeat: true }, null],
]) {
  test(`${what} gives ${response ?? "no answer"}`, async () => {
    assert.equal((await run(pressing(300, code, more)))[0].response, response);
  });
}

test("two fingers at once are one press, and two taps 150 ms apart are two", async () => {
  const steps = [{ name: "target", ms: 1000, stimulus: true, untilResponse: true }];
  const tapping = (gap) => ({
    target(world, at, done) {
      if (done) return;
      world.tap(at + 300, '[data-response="left"]');
      world.tap(at + 300 + gap, '[data-response="right"]');
    },
  });
  const answers = async (gap) =>
    (await run(tapping(gap), { steps, trials: 2, withhold: true })).map((it) => it.response);
  assert.deepEqual(await answers(40), ["left", null]);
  assert.deepEqual(await answers(150), ["left", "right"]);
});

test("the right mouse button is no answer", async () => {
  const target = (world, at) => world.tap(at + 300, '[data-response="left"]', { pointerType: "mouse", button: 2 });
  assert.equal((await run({ target }))[0].response, null);
});

test("blocks are as equal as they can be, and none is empty", () => {
  assert.deepEqual(inBlocks([1, 2, 3, 4, 5], 2), [
    [1, 2, 3],
    [4, 5],
  ]);
  assert.deepEqual(inBlocks([1, 2], 5), [[1], [2]]);
});
