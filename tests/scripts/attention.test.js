import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { fifths } from "../../static/js/engines/attention/design.js";
import { fisherTail } from "../../static/js/engines/attention/fisher.js";
import { plan } from "../../static/js/engines/attention/plan.js";
import { score } from "../../static/js/engines/attention/score.js";
import { simulate } from "../../static/js/engines/attention/simulate.js";
import { near } from "./support.js";

const DEFAULTS = { trials: 225, blocks: 1, practice_trials: 18, no_go_digit: 3 };
const noGoOf = (trials) => trials.filter(({ kind }) => kind === "no_go");
const hasNeighbours = (trials) => noGoOf(trials).some(({ trial }, at, all) => all[at + 1]?.trial === trial + 1);

/** A default run, less the go trials that were lost as anticipations. */
function run({ errors = 0, omissions = 0, lost = 0 }) {
  const trials = plan("1", DEFAULTS).blocks.flat();
  const go = trials.filter(({ kind }) => kind === "go").slice(lost);
  return [
    ...noGoOf(trials).map((trial, at) => ({ ...trial, rt_ms: at < errors ? 300 : null })),
    ...go.map((trial, at) => ({ ...trial, rt_ms: at < omissions ? null : 300 + 100 * (at % 2) })),
  ];
}

test("each fifth of a default run holds every digit in every size once", () => {
  const trials = plan("1", DEFAULTS).blocks.flat();
  const kinds = fifths(225).map(
    (numbers) => new Set(numbers.map((n) => `${trials[n - 1].digit}/${trials[n - 1].size}`)),
  );
  assert.deepEqual(
    kinds.map(({ size }) => size),
    [45, 45, 45, 45, 45],
  );
});

test("a seed gives one run, whatever the practice, and another seed another", () => {
  assert.deepEqual(plan("1", DEFAULTS).blocks, plan("1", { ...DEFAULTS, practice_trials: 0 }).blocks);
  assert.notDeepEqual(plan("1", DEFAULTS).blocks, plan("2", DEFAULTS).blocks);
});

test("at any length the no-go digit is spread evenly, and never comes twice running or at a block's end", () => {
  let runs = 0;
  for (let trials = 45; trials <= 900; trials += trials < 100 ? 1 : 25) {
    for (let blocks = 1; blocks <= 10; blocks++, runs++) {
      const no_go_digit = 1 + (runs % 9);
      const planned = plan(String(runs), { ...DEFAULTS, trials, blocks, no_go_digit }).blocks;
      const all = planned.flat();
      const counts = fifths(trials).map((numbers) => noGoOf(numbers.map((n) => all[n - 1])).length);
      assert.deepEqual([planned.length, all.length, noGoOf(all).length], [blocks, trials, Math.round(trials / 9)]);
      assert.ok(all.every(({ kind, digit }) => (kind === "no_go") === (digit === no_go_digit)));
      assert.ok(Math.max(...counts) - Math.min(...counts) <= 1);
      assert.ok(!hasNeighbours(all));
      assert.ok(planned.every((block) => block[0].kind === "go" && block.at(-1).kind === "go"));
    }
  }
  assert.equal(runs, 880);
});

test("any practice of two trials or more shows the no-go digit, though not first", () => {
  for (let length = 0; length <= 40; length++) {
    const { practice } = plan(String(length), { ...DEFAULTS, practice_trials: length });
    assert.equal(practice.length, length);
    assert.equal(noGoOf(practice).length, length < 2 ? 0 : Math.max(1, Math.round(length / 9)));
    assert.ok(practice[0]?.kind !== "no_go" && !hasNeighbours(practice));
  }
});

test("Fisher's test gives the sums of hypergeometric terms", () => {
  near(fisherTail({ count: 3, of: 4 }, { count: 1, of: 4 }), 17 / 70);
  near(fisherTail({ count: 1, of: 25 }, { count: 0, of: 200 }), 25 / 225);
  near(fisherTail({ count: 2, of: 25 }, { count: 0, of: 200 }), (25 * 24) / (225 * 224));
  near(fisherTail({ count: 0, of: 25 }, { count: 7, of: 200 }), 1);
  near(fisherTail({ count: 5, of: 25 }, { count: 0, of: 0 }), 1);
});

test("a worked run gives its counts, and times from right presses alone", () => {
  const measures = score(run({ errors: 7, omissions: 4 }));
  const names = ["commission_errors", "no_go_trials", "omissions", "go_trials", "mean_go_ms", "withheld"];
  assert.deepEqual(
    names.map((name) => measures[name]),
    [7, 25, 4, 200, 350, null],
  );
  near(measures.sd_go_ms, 50 * Math.sqrt(196 / 195));
});

test("each trial counts in its own fifth, and a fifth with four responses has no times", () => {
  const measures = score(run({ errors: 7, omissions: 36 }), DEFAULTS);
  const course = (name) => [1, 2, 3, 4, 5].map((fifth) => measures[`${name}_${fifth}`]);
  assert.deepEqual(course("commission_errors"), [5, 2, 0, 0, 0]);
  assert.deepEqual(course("omissions"), [36, 0, 0, 0, 0]);
  assert.deepEqual(course("mean_go_ms"), [null, 350, 350, 350, 350]);
  near(measures.sd_go_ms_5, 50 * Math.sqrt(40 / 39));
});

test("a constant delay moves the mean and not the variability", () => {
  const delayed = score(run({}).map((trial) => ({ ...trial, rt_ms: trial.rt_ms && trial.rt_ms + 80 })));
  assert.equal(delayed.mean_go_ms, 430);
  near(delayed.sd_go_ms, score(run({})).sd_go_ms);
});

test("a press at the very onset of the no-go digit is an error", () => {
  const [first, ...rest] = run({});
  assert.equal(score([{ ...first, rt_ms: 0 }, ...rest]).commission_errors, 1);
});

for (const [counts, reason] of [
  [{ errors: 25 }, "always_pressed"],
  [{ errors: 24 }, "always_pressed"],
  [{ errors: 23 }, null],
  [{ errors: 22, omissions: 20 }, "always_pressed"],
  [{ errors: 25, lost: 200 }, "always_pressed"],
  [{ errors: 22, lost: 180 }, "always_pressed"],
  [{ omissions: 200 }, "rarely_pressed"],
  [{ omissions: 101 }, "rarely_pressed"],
  [{ omissions: 100 }, null],
  [{ errors: 12, omissions: 95 }, "not_told_apart"],
  [{ lost: 101 }, "too_few_trials"],
  [{ lost: 100 }, null],
]) {
  test(`${JSON.stringify(counts)} is ${reason ?? "scored"}`, () => {
    const measures = score(run(counts), DEFAULTS);
    assert.equal(measures.withheld, reason);
    for (const name of ["commission_errors", "commission_errors_5", "mean_go_ms", "sd_go_ms"]) {
      assert.equal(measures[name] === null, reason !== null, name);
    }
  });
}

test("no trials, or fewer than half of the no-go trials, are too few and give no NaN", () => {
  for (const measures of [score([]), score([], DEFAULTS), score(run({}).slice(13), DEFAULTS)]) {
    assert.equal(measures.withheld, "too_few_trials");
    assert.ok(!Object.values(measures).some(Number.isNaN));
  }
});

test("pressing at random gets a score in at most one run of twenty", () => {
  const trials = plan("1", DEFAULTS).blocks.flat();
  const random = seeded("guessing");
  for (const rate of [0.3, 0.55, 0.8, 0.95]) {
    const guess = () => trials.map((trial) => ({ ...trial, rt_ms: random() < rate ? 400 : null }));
    const scored = Array.from({ length: 500 }, () => score(guess())).filter(({ withheld }) => !withheld);
    assert.ok(scored.length <= 25, `${scored.length} at ${rate}`);
  }
});

test("the preview's made-up run is scored", () => {
  assert.equal(score(simulate(plan("1", DEFAULTS), seeded("1")), DEFAULTS).withheld, null);
});
