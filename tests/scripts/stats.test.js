import assert from "node:assert/strict";
import test from "node:test";
import { guessingDistribution, guessingTail } from "../../static/js/core/stats.js";
import { near } from "./support.js";

const quarters = (count) => Array(count).fill(0.25);

test("three guesses among four options fall as 27, 27, 9 and 1 in 64", () => {
  assert.deepEqual(guessingDistribution(quarters(3)), [27 / 64, 27 / 64, 9 / 64, 1 / 64]);
});

test("questions with different numbers of options each keep their own chance", () => {
  assert.deepEqual(guessingDistribution([0.5, 0.25]), [3 / 8, 4 / 8, 1 / 8]);
});

test("the tail for 14 questions is the sum of the binomial's terms", () => {
  const sevenOrMore = 3432 * 2187 + 3003 * 729 + 2002 * 243 + 1001 * 81 + 364 * 27 + 91 * 9 + 14 * 3 + 1;
  near(guessingTail(7, quarters(14)), sevenOrMore / 4 ** 14);
  near(guessingTail(6, quarters(14)), (sevenOrMore + 3003 * 6561) / 4 ** 14);
  assert.equal(guessingTail(14, quarters(14)), 1 / 4 ** 14);
});

test("no score is below none or above all, even in the longest run", () => {
  near(guessingTail(0, Array(500).fill(1 / 3)), 1);
  assert.equal(guessingTail(0, []), 1);
  assert.equal(guessingTail(4, quarters(3)), 0);
});
