import assert from "node:assert/strict";
import test from "node:test";
import { foilDistance, spreadOf } from "../../static/js/engines/mountains/scene/distance.js";
import { bankParts } from "../../tools/mountains/bank.js";
import { bankText } from "../../tools/mountains/bank-text.js";
import { answerCounts, mean, SCORED, SHIPPED, SHIPPED_TEXT } from "./mountains-support.js";

const RUNS = [0, 20, 40, 60, 80].map((first) => SCORED.slice(first, first + 20));
const partNamed = (name) => SHIPPED.filter((scene) => scene.part === name);

test("the shipped bank is what the tool makes, and reads back as the tool's scenes", () => {
  const parts = bankParts();
  const itemsIn = (text) => text.slice(text.indexOf("\nitems:\n"));
  assert.ok(itemsIn(SHIPPED_TEXT) === itemsIn(bankText(parts)));
  const made = Object.entries(parts).flatMap(([part, scenes]) => scenes.map((scene) => ({ part, ...scene })));
  assert.deepEqual(SHIPPED, made);
});

test("it has 100 scored scenes, an example, a practice scene and 12 in reserve, all different", () => {
  const sizes = ["scored", "example", "practice", "reserve"].map((name) => partNamed(name).length);
  assert.deepEqual(sizes, [100, 1, 1, 12]);
  assert.equal(new Set(SHIPPED.map((scene) => scene.noise)).size, 114);
  assert.equal(new Set(SHIPPED_TEXT.match(/(?<=- key: )[a-z]{8}$/gm)).size, 114 * 5);
  assert.equal(SHIPPED_TEXT.match(/correct: true/g).length, 114);
});

test("each run has five answers in each position, in an order of its own with no streak or staircase", () => {
  const orders = RUNS.map((run) => run.map((scene) => scene.answer).join(""));
  for (const run of RUNS) assert.deepEqual(answerCounts(run), [5, 5, 5, 5]);
  for (const order of orders) assert.doesNotMatch(order, /(.)\1\1|(..)\2|0123|3210/);
  assert.equal(new Set(orders).size, 5);
  assert.deepEqual(answerCounts(partNamed("reserve")), [3, 3, 3, 3]);
});

test("the runs' foils lie equally far from their targets", (t) => {
  const means = RUNS.map((run) => mean(run.map(foilDistance)));
  const all = SCORED.map(foilDistance);
  t.diagnostic(`runs: ${means.map((it) => it.toFixed(4)).join(", ")}`);
  t.diagnostic(`scenes: ${Math.min(...all).toFixed(3)} to ${Math.max(...all).toFixed(3)}`);
  assert.ok(Math.max(...means) - Math.min(...means) < 0.002);
});

test("every run goes from the most different options to the most alike", () => {
  const spreads = Array.from({ length: 20 }, (_, trial) => RUNS.map((run) => spreadOf(run[trial])));
  for (let trial = 1; trial < 20; trial++) assert.ok(Math.max(...spreads[trial]) <= Math.min(...spreads[trial - 1]));
});

test("the example and the practice scene have foils further off than three quarters of the scored scenes", () => {
  for (const [easy] of [partNamed("example"), partNamed("practice")]) {
    assert.ok(SCORED.filter((scene) => foilDistance(scene) < foilDistance(easy)).length >= 75);
  }
});
