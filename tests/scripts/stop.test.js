import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { pace } from "../../static/js/engines/stop/pace.js";
import { plan } from "../../static/js/engines/stop/plan.js";
import { score } from "../../static/js/engines/stop/score.js";
import { simulate } from "../../static/js/engines/stop/simulate.js";
import { nextDelay, staircase } from "../../static/js/engines/stop/staircase.js";

const SETTINGS = {
  trials: 200,
  blocks: 4,
  practice_trials: 24,
  stop_percent: 25,
  first_delay_ms: 250,
  step_ms: 50,
  limit_ms: 1250,
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const go = (rt_ms, correct = Number(rt_ms !== null)) => ({
  signal: 0,
  ssd_ms: null,
  responded: Number(rt_ms !== null),
  rt_ms,
  correct,
});
const stop = (ssd_ms, rt_ms) => ({ ...go(rt_ms, Number(rt_ms === null)), signal: 1, ssd_ms });
/** Go times of 401 to 499 ms, and 20 stop trials. */
const run = ({ failed = 10, failedMs = 420, delay = 200, omitted = 0 } = {}) => [
  ...times(99, (index) => go(401 + index)),
  ...times(omitted, () => go(null)),
  ...times(20, (index) => stop(delay, index < failed ? failedMs : null)),
];
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const lean = (trials) => Math.abs(trials.length - 2 * trials.filter((it) => it.direction === "left").length);

test("a seed gives one order, and another seed another", () => {
  assert.deepEqual(plan("1", SETTINGS), plan("1", SETTINGS));
  assert.notDeepEqual(plan("1", SETTINGS).blocks, plan("2", SETTINGS).blocks);
  assert.deepEqual(
    plan("1", SETTINGS).blocks.map((block) => block.length),
    [50, 50, 50, 50],
  );
});

test("stop trials are shared evenly between blocks and sides, whatever the settings", () => {
  for (const [trials, blocks, stop_percent, wanted] of [
    [200, 4, 25, 50],
    [100, 10, 20, 20],
    [101, 7, 33, 33],
    [600, 1, 33, 198],
  ]) {
    const planned = plan("1", { ...SETTINGS, trials, blocks, stop_percent }).blocks;
    const stops = planned.map((block) => block.filter((it) => it.signal));
    const gos = planned.map((block) => block.filter((it) => !it.signal));
    assert.deepEqual([planned.length, stops.flat().length], [blocks, wanted]);
    assert.deepEqual(
      planned.flat().map((it) => it.trial),
      times(trials, (index) => index + 1),
    );
    assert.ok(spread(stops.map((it) => it.length)) <= 1);
    assert.ok(Math.max(...[...stops, ...gos, stops.flat(), gos.flat()].map(lean)) <= 1);
  }
});

test("the practice starts with go trials alone, and then mixes", () => {
  const outline = (practice_trials) => {
    const { practice, goAlone } = plan("1", { ...SETTINGS, practice_trials });
    const stops = (trials) => trials.filter((it) => it.signal).length;
    return [practice.length, goAlone, stops(practice.slice(0, goAlone)), stops(practice)];
  };
  assert.deepEqual([24, 2, 1, 0].map(outline), [
    [24, 8, 0, 4],
    [2, 1, 0, 1],
    [1, 1, 0, 0],
    [0, 0, 0, 0],
  ]);
});

test("the delay steps up after a stop and down after a press, between a floor and a ceiling", () => {
  const next = (delay, stopped) => nextDelay(delay, stopped, staircase(SETTINGS));
  assert.deepEqual([next(250, true), next(250, false), next(30, false), next(980, true)], [300, 200, 0, 1000]);
});

test("a worked case: errors and early presses stay in, and an omission takes the longest time", () => {
  const gos = [go(100), go(400, 0), go(500), go(700), go(null)];
  const measures = score([...gos, stop(200, -50), stop(150, null), stop(200, 450), stop(150, 350), stop(100, null)]);
  // 100, 400, 500, 700, 700 at place 6 × 0.6 = 3.6.
  assert.deepEqual([measures.nth_rt_ms, measures.mean_ssd_ms, measures.ssrt_ms].map(Math.round), [620, 160, 460]);
  assert.deepEqual([measures.p_respond, measures.p_go_omission, measures.p_go_error], [0.6, 0.2, 0.25]);
  assert.deepEqual([measures.mean_go_rt_ms, measures.mean_failed_stop_rt_ms], [425, 250]);
  assert.deepEqual([measures.withheld, measures.too_few_trials], [null, true]);
});

test("the first reason that applies withholds the estimate, which is still returned", () => {
  for (const [changes, reason] of [
    [{ failed: 5 }, null],
    [{ failed: 15 }, null],
    [{ failedMs: 450 }, null],
    [{ omitted: 24 }, null],
    [{ delay: 400 }, null],
    [{ failed: 4 }, "p_respond_out_of_range"],
    [{ failed: 16, failedMs: 451, omitted: 25, delay: 480 }, "p_respond_out_of_range"],
    [{ failedMs: 451, omitted: 25, delay: 480 }, "race_model_violated"],
    [{ omitted: 25, delay: 480 }, "too_many_omissions"],
    [{ delay: 401 }, "implausibly_short"],
  ]) {
    const { withheld, ssrt_ms, too_few_trials } = score(run(changes));
    assert.deepEqual([withheld, Number.isFinite(ssrt_ms), too_few_trials], [reason, true, false]);
  }
});

test("trials are too few if under half of either kind is left", () => {
  const tooFew = (trials, stop_percent) => score(run(), { trials, stop_percent }).too_few_trials;
  assert.deepEqual([tooFew(160, 25), tooFew(164, 25), tooFew(240, 15)], [false, true, true]);
});

test("what cannot be computed is null, never NaN", () => {
  for (const trials of [[], [go(400)], [stop(200, 300)], [go(null), stop(200, null)]]) {
    const measures = score(trials);
    assert.deepEqual([measures.ssrt_ms, measures.too_few_trials], [null, true]);
    assert.deepEqual(Object.values(measures).filter(Number.isNaN), []);
  }
});

test("the interval is the same each time, and half as wide with four times the trials", () => {
  const trials = simulate(plan("1", SETTINGS), seeded("1"));
  const width = (measures) => measures.ssrt_high_ms - measures.ssrt_low_ms;
  assert.deepEqual(score(trials), score(trials));
  assert.equal(score(trials).withheld, null);
  const ratio = width(score(times(4, () => trials).flat())) / width(score(trials));
  assert.ok(ratio > 0.35 && ratio < 0.65, String(ratio));
});

test("a break tells slowing down from being slow, and from keeping the pace", () => {
  const block = (ms) => times(30, () => go(ms));
  const after = (first, second) => pace(second, [...first, ...second], 800);
  assert.equal(after(block(450), block(480)), "steady");
  assert.equal(after(block(450), block(520)), "slowing");
  assert.equal(after(block(850), block(850)), "slow");
  assert.equal(after(block(450), [...block(450), ...block(null)]), "slow");
  assert.equal(after([], block(null)), "slow");
  assert.equal(after([], [stop(0, -200)]), "early");
});
