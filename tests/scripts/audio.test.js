import assert from "node:assert/strict";
import test from "node:test";
import { eventTime, readClocks, tone } from "../../static/js/core/audio.js";
import { near } from "./support.js";

const context = (stamp) => ({
  currentTime: 5,
  baseLatency: 0.01,
  outputLatency: 0.04,
  getOutputTimestamp: stamp && (() => stamp),
});

test("the browser's own pairing of the clocks is used", () => {
  const reading = readClocks(context({ contextTime: 4.75, performanceTime: 8995 }), 9000);
  assert.deepEqual(reading, { audioMs: 4750, eventMs: 8995 });
});

for (const [fault, stamp] of [
  ["missing", undefined],
  ["empty", { contextTime: 0, performanceTime: 0 }],
  ["stale", { contextTime: 4.75, performanceTime: 2000 }],
  ["on another scale", { contextTime: 4.75 / 48000, performanceTime: 8995 }],
]) {
  test(`if it is ${fault}, the stated latency is`, () => {
    assert.deepEqual(readClocks(context(stamp), 9000), { audioMs: 4950, eventMs: 9000 });
  });
}

test("a browser that states no latency still gives a time", () => {
  assert.deepEqual(readClocks({ currentTime: 5 }, 9000), { audioMs: 5000, eventMs: 9000 });
});

test("wild readings move no sound, and a slip moves only those after it", () => {
  const readings = Array.from({ length: 200 }, (_, index) => ({
    audioMs: 16 * index,
    eventMs: 16 * index + 7000 + (index >= 100 ? 30 : 0) + (index % 5 ? 0 : 90),
  }));
  for (const ms of [0, 1200]) near(eventTime(readings, ms), ms + 7000);
  for (const ms of [2000, 3300]) near(eventTime(readings, ms), ms + 7030);
});

test("a tone is at its loudest within 2 ms, and ends in silence", () => {
  const levels = [...tone(1500, 30)(48000)].map(Math.abs);
  const peak = Math.max(...levels);
  assert.equal(levels.length, 1440);
  assert.ok(peak > 0.4 && peak <= 0.5 && levels.indexOf(peak) < 96 && levels.at(-1) < 0.001);
});
