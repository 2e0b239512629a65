import assert from "node:assert/strict";
import test from "node:test";
import { plan } from "../../static/js/engines/choice/plan.js";
import { score } from "../../static/js/engines/choice/score.js";

const bank = (language) =>
  [..."abcdef"].map((key) => ({
    key,
    part: "scored",
    prompt: language,
    options: [..."wxyz"].map((option) => ({ key: option, text: language + option, correct: option === "w" })),
  }));
const outline = (items) => items.map(({ key, options }) => `${key}:${options.map((option) => option.key).join("")}`);
const SHUFFLED = { trials: 6, shuffle_items: true, shuffle_options: true };
const trials = (correct, total) =>
  Array.from({ length: total }, (_, index) => ({ options: 4, correct: Number(index < correct) }));

test("unshuffled, a run is the first scored items of the bank", () => {
  const items = [{ key: "p", part: "practice", options: [] }, ...bank("en")];
  assert.deepEqual(outline(plan("1", { trials: 2 }, items)), ["a:wxyz", "b:wxyz"]);
});

test("a seed gives one order in every language, and another seed another", () => {
  const order = outline(plan("1", SHUFFLED, bank("en")));
  assert.deepEqual(outline(plan("1", SHUFFLED, bank("ar"))), order);
  assert.notDeepEqual(outline(plan("2", SHUFFLED, bank("en"))), order);
});

test("shuffling loses nothing, moves the key with its option, and leaves the bank alone", () => {
  const items = bank("en");
  const run = plan("1", SHUFFLED, items);
  const byKey = (a, b) => a.key.localeCompare(b.key);
  assert.deepEqual(run.map((item) => ({ ...item, options: item.options.toSorted(byKey) })).sort(byKey), bank("en"));
  assert.ok(new Set(run.map((item) => item.options.findIndex((option) => option.correct))).size > 1);
  assert.deepEqual(items, bank("en"));
});

test("a short shuffled run can draw any item", () => {
  const firsts = Array.from({ length: 60 }, (_, seed) => plan(String(seed), { ...SHUFFLED, trials: 1 }, bank("en")));
  assert.equal(new Set(firsts.map(([item]) => item.key)).size, 6);
});

test("the score is the count that match the key, beside chance", () => {
  assert.deepEqual(score(trials(2, 3)), {
    correct: 2,
    total: 3,
    chance_correct: 0.75,
    chance_p: 10 / 64,
    at_chance: true,
  });
});

test("of 14, six is at chance and seven is not", () => {
  assert.deepEqual(
    [0, 6, 7, 14].map((correct) => score(trials(correct, 14)).at_chance),
    [true, true, false, false],
  );
});

test("chance follows each question's own number of options", () => {
  const measures = score([2, 4].map((options) => ({ options, correct: 1 })));
  assert.deepEqual([measures.chance_correct, measures.chance_p], [0.75, 0.125]);
});

test("no trials give a score of none, at chance", () => {
  assert.deepEqual(score([]), { correct: 0, total: 0, chance_correct: 0, chance_p: 1, at_chance: true });
});
