import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { standardDeviation } from "../../static/js/core/stats.js";
import { plan } from "../../static/js/engines/rhythm/plan.js";
import { rowsOf } from "../../static/js/engines/rhythm/rounds.js";
import { score } from "../../static/js/engines/rhythm/score.js";
import { simulate } from "../../static/js/engines/rhythm/simulate.js";
import { normal } from "../lab/sitting.js";
import { near } from "./support.js";

const SETTINGS = {
  trials: 4,
  practice_trials: 1,
  interval_ms: 600,
  lead_in_clicks: 6,
  scored_clicks: 29,
  silent_beats: 16,
};
const TIMES = ["spread_ms", "offset_ms", "unpaced_spread_ms", "unpaced_interval_ms", "drift_ms"];
const range = (length, each) => Array.from({ length }, (_, index) => each(index));
const CLICKS = range(20, (index) => 600 * index);
// Sixteen scored taps, in turn 20 ms before and after their mean.
const paced = (offset, by = 20) => CLICKS.map((ms, index) => ms + offset + (index % 2 ? by : -by));
const SPREAD = 20 * Math.sqrt(16 / 15);
// Ten intervals, in turn 590 and 570 ms.
const UNPACED = range(11, (index) => 11970 + 580 * index + (index % 2) * 10);

function round(taps, trial = 1) {
  const tapped = { beats: CLICKS, taps: taps.map((ms) => ({ ms, by: "touch" })), endMs: 18900 };
  return rowsOf({ trial, leadIn: 4 }, tapped);
}

const counts = ({ paired, missed, doubled, stray }) => [paired, missed, doubled, stray];

test("a seed gives one plan, and the sound check's answer depends on it", () => {
  assert.deepEqual(plan("a", SETTINGS), plan("a", SETTINGS));
  assert.deepEqual(new Set(range(40, (seed) => plan(String(seed), SETTINGS).checks[0])), new Set([2, 3, 4, 5]));
  assert.deepEqual(plan("a", SETTINGS).rounds[3], { trial: 4, intervalMs: 600, leadIn: 6, paced: 29, silent: 16 });
});

test("a worked round", () => {
  const measures = score(round([...paced(-30), ...UNPACED]));
  for (const [place, ms] of [SPREAD, -30, 10 * Math.sqrt(10 / 9), 580, -20].entries()) near(measures[TIMES[place]], ms);
  assert.deepEqual([...counts(measures), measures.withheld], [16, 0, 0, 0, null]);
});

test("the spread is the mean of the rounds' own, so a change of offset between them adds nothing", () => {
  const measures = score([...round(paced(-60)), ...round(paced(20, 40), 2)]);
  near(measures.spread_ms, 1.5 * SPREAD);
  near(measures.offset_ms, -20);
});

test("the lead-in is not scored", () => {
  near(score(round([200, 900, 1000, ...paced(-30).slice(4)])).spread_ms, SPREAD);
});

for (const offset of [-190, 0, 280, 300, 320, 390]) {
  test(`missed, doubled and stray taps are counted and change no other, at an offset of ${offset} ms`, () => {
    const clean = paced(offset).filter((_, index) => index !== 8 && index !== 9);
    // The bounce is nearer to the mean than its tap, and one stray stands in for a missed tap.
    const extra = [clean[6] + 25, clean[11] - 130, CLICKS[8] + offset + 220, clean[14] + 300];
    const measures = score(round([...clean, ...extra]));
    near(measures.spread_ms, 20 * Math.sqrt(14 / 13));
    near(measures.offset_ms, offset);
    assert.deepEqual(counts(measures), [14, 2, 2, 2]);
  });
}

test("someone whose key always bounces gets the same spread", () => {
  const measures = score(round(paced(-30).flatMap((ms) => [ms, ms + 40])));
  near(measures.spread_ms, SPREAD);
  assert.equal(measures.doubled, 16);
});

test("a loose tapper's far taps stay in", () => {
  const errors = [-170, 60, -40, 20, 80, -70, 0, 165, -20, 50, -60, 30, -30, 70, -50, 10];
  near(score(round(errors.map((ms, index) => CLICKS[4 + index] + ms))).spread_ms, standardDeviation(errors));
});

test("rounds on either side of the point where late turns into early are read alike", () => {
  near(score([...round(paced(395)), ...round(paced(405), 2)]).offset_ms, 400);
});

test("without clicks, no interval spans a missed beat or ends at an extra tap", () => {
  const taps = [...UNPACED.filter((_, index) => index !== 5), UNPACED[1] + 60, UNPACED[8] + 290];
  const measures = score(round([...paced(-30), ...taps]));
  near(measures.unpaced_interval_ms, 580);
  near(measures.unpaced_spread_ms, 10 * Math.sqrt(8 / 7));
  assert.deepEqual(counts(measures), [16, 1, 1, 1]);
});

test("someone who stops with the clicks keeps their spread, and gets no drift", () => {
  const measures = score(round([...paced(-30), ...UNPACED.slice(0, 3)]));
  near(measures.spread_ms, SPREAD);
  assert.deepEqual([measures.drift_ms, measures.unpaced_spread_ms, measures.withheld], [null, null, null]);
});

for (const [who, rows, withheld, parameters] of [
  ["no rows", [], "too_few_trials"],
  ["one round of four", round(paced(0)), "too_few_trials", SETTINGS],
  ["no taps", round([]), "too_few_taps"],
  ["every other click", round(paced(0).filter((_, index) => index % 2)), "too_few_taps"],
  ["twice the pace", round(range(60, (index) => 300 * index)), "no_steady_beat"],
  ["a pace of one's own", round(range(34, (index) => 540 * index)), "no_steady_beat"],
]) {
  test(`${who}: no times`, () => {
    const measures = score(rows, parameters);
    assert.deepEqual([measures.withheld, ...TIMES.map((name) => measures[name])], [withheld, ...TIMES.map(() => null)]);
    assert.ok(!Object.values(measures).some(Number.isNaN));
  });
}

test("random taps almost never get a number, however many they are", () => {
  const random = seeded("noise");
  const results = range(1000, (index) => score(round(range(15 + (index % 100), () => 18900 * random()))));
  assert.ok(results.filter(({ withheld }) => !withheld).length <= 3);
});

test("a loose tapper with a few stray taps is seldom refused, even in a short round", () => {
  const random = seeded("loose");
  const taps = () =>
    CLICKS.flatMap((ms) => [ms + normal(random, -40, 55), ...(random() < 0.05 ? [ms + 200 + 200 * random()] : [])]);
  assert.ok(range(500, () => score(round(taps()))).filter(({ withheld }) => withheld).length <= 10);
});

test("the score needs only the raw columns, in any order", () => {
  const rows = simulate(plan("a", SETTINGS), seeded("a"));
  const raw = rows.map(({ trial, event, time_ms }) => ({ trial, event, time_ms })).reverse();
  for (const name of TIMES) near(score(raw)[name], score(rows)[name]);
});

test("the shortest and longest settings can all be scored", () => {
  for (const interval_ms of [400, 1500]) {
    for (const [lead_in_clicks, scored_clicks, silent_beats] of [
      [3, 16, 10],
      [16, 60, 60],
    ]) {
      const settings = { ...SETTINGS, trials: 1, interval_ms, lead_in_clicks, scored_clicks, silent_beats };
      const measures = score(simulate(plan("a", settings), seeded("a")), settings);
      assert.ok(TIMES.every((name) => Number.isFinite(measures[name])));
    }
  }
});
