import assert from "node:assert/strict";
import test from "node:test";
import { fittedPoints, score } from "../../static/js/engines/rotation/score.js";
import { near } from "./support.js";

const ANGLES = [0, 50, 100, 150];
const LINE_MEASURES = ["slope_ms_per_deg", "slope_low", "slope_high", "slope_se", "intercept_ms", "r_squared"];
const trial = (angle_deg, changes) => ({ angle_deg, same: 1, rt_ms: 1000 + 10 * angle_deg, correct: 1, ...changes });
const trials = (count, changes, angles = ANGLES) =>
  Array.from({ length: count }, (_, index) => trial(angles[index % angles.length], changes));

function assertWithheld(rows, reason) {
  const result = score(rows);
  assert.equal(result.withheld, reason);
  for (const name of LINE_MEASURES) assert.equal(result[name], null, name);
  return result;
}

test("a worked case: three trials at each angle, on the line and 100 ms to either side", () => {
  const result = score(ANGLES.flatMap((at) => [900, 1000, 1100].map((ms) => trial(at, { rt_ms: ms + 10 * at }))));
  // The squares sum to 37,500 for the angles and 80,000 for the residuals. t is 2.228139 at 10 degrees of freedom.
  const error = Math.sqrt(80_000 / 10 / 37_500);
  near(result.slope_ms_per_deg, 10);
  near(result.intercept_ms, 1000);
  near(result.slope_se, error);
  near(result.r_squared, 3_750_000 / 3_830_000);
  near(result.slope_low, 10 - 2.228139 * error, 1e-6);
  near(result.slope_high, 10 + 2.228139 * error, 1e-6);
  near(result.chance_p, 1 / 4096);
  assert.deepEqual([result.at_chance, result.withheld], [false, null]);
});

test("mirrored pairs, errors and time-outs count towards accuracy, and stay out of the line", () => {
  const rows = [
    ...trials(16),
    ...trials(14, { same: 0, rt_ms: 5000 }),
    ...trials(6, { correct: 0, rt_ms: 300 }),
    ...trials(4, { correct: 0, rt_ms: null }),
  ];
  const result = score(rows);
  assert.deepEqual([result.n_trials, result.n_correct, result.n_fit, result.accuracy], [40, 30, 16, 0.75]);
  near(result.slope_ms_per_deg, 10);
  near(result.intercept_ms, 1000);
  assert.deepEqual(fittedPoints(rows.slice(15)), [[150, 2500]]);
});

test("each trial is one point, so an angle with more trials weighs more", () => {
  const rows = [...trials(10, {}, [0]), trial(50, { rt_ms: 1000 }), trial(100, { rt_ms: 2000 })];
  // The line through the three angles' means would have a slope of 10.
  near(score(rows).slope_ms_per_deg, 87_500 / 10_625);
});

test("of 96 trials, 56 right is at chance and 57 is not", () => {
  const run = (right) => [...trials(right), ...trials(96 - right, { same: 0, correct: 0 })];
  near(assertWithheld(run(56), "at_chance").chance_p, 0.06267285, 1e-8);
  assert.equal(score(run(57)).withheld, null);
});

test("always the same answer, or none, is at chance", () => {
  assertWithheld([...trials(48), ...trials(48, { same: 0, correct: 0 })], "at_chance");
  assertWithheld([...trials(48, { correct: 0 }), ...trials(48, { same: 0 })], "at_chance");
  assertWithheld(trials(96, { correct: 0, rt_ms: null }), "at_chance");
});

test("a line needs twelve trials at three angles", () => {
  assertWithheld([...trials(11), ...trials(40, { same: 0 })], "too_few_trials");
  assertWithheld(trials(40, {}, [0, 150]), "too_few_trials");
  assert.equal(score(trials(12, {}, [0, 50, 150])).withheld, null);
});

test("a very short or empty run has too few trials, and is not called guessing", () => {
  assertWithheld(trials(4), "too_few_trials");
  assert.equal(assertWithheld([], "too_few_trials").accuracy, null);
});
