import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { plan, shortage, sparesOf } from "../../static/js/engines/mountains/plan.js";
import { recipeIn, rowOf } from "../../static/js/engines/mountains/rows.js";
import { sceneFrom } from "../../static/js/engines/mountains/scene/recipe.js";
import { score } from "../../static/js/engines/mountains/score.js";
import { simulate } from "../../static/js/engines/mountains/simulate.js";
import { Supply } from "../../static/js/engines/mountains/supply.js";
import { answerCounts, SHIPPED } from "./mountains-support.js";
import { near } from "./support.js";

const ITEMS = SHIPPED.map(({ part, options, answer, ...data }, index) => ({
  key: `item${index}`,
  part,
  data,
  options: options.map((option, at) => ({ data: option, correct: at === answer })),
}));
const SCORED_KEYS = ITEMS.filter((item) => item.part === "scored").map((item) => item.key);
const settings = (changes) => ({ trials: 20, run: 1, generate: false, blocks: 1, ...changes });
const planned = (changes, seed = "1", items = ITEMS) => plan(seed, settings(changes), items);
const recipes = ({ blocks }) => blocks.flat().map((trial) => trial.recipe);
const names = (run) => recipes(run).map((recipe) => recipe.name);

test("run n starts at scene 20(n-1)+1, so the five runs are the 100 scenes, each once", () => {
  const runs = [1, 2, 3, 4, 5].map((run) => planned({ run }, String(run)));
  assert.equal(new Set(SCORED_KEYS).size, 100);
  assert.deepEqual(runs.flatMap(names), SCORED_KEYS);
  for (const run of runs) assert.deepEqual(answerCounts(recipes(run).map(sceneFrom)), [5, 5, 5, 5]);
  assert.deepEqual(names(planned({ run: 3, trials: 2 })), SCORED_KEYS.slice(40, 42));
});

test("the example, the practice and 40 replacements are outside the 100, all differ, and keep the key's place", () => {
  const run = planned();
  const spare = sparesOf(run);
  const wanted = Array.from({ length: 40 }, (_, index) => index % 4);
  const spares = wanted.map(spare);
  const all = [run.example, run.practice, ...spares, ...SCORED_KEYS.map((name) => ({ name }))];
  assert.equal(new Set(all.map((it) => it.name)).size, 142);
  assert.equal(new Set(spares.map((it) => sceneFrom(it).noise)).size, 40);
  assert.deepEqual(
    spares.map((it) => sceneFrom(it).answer),
    wanted,
  );
  assert.equal(spares.filter((it) => it.scene).length, 12);
});

test("settings that the bank cannot serve are named, and never planned", () => {
  assert.equal(shortage(settings({ trials: 21 }), ITEMS), "too_many_trials");
  assert.equal(shortage(settings({ run: 6, trials: 1 }), ITEMS), "past_the_end");
  const ninety = ITEMS.filter((item) => !SCORED_KEYS.slice(90).includes(item.key));
  assert.equal(shortage(settings({ run: 5, trials: 11 }), ninety), "past_the_end");
  assert.equal(shortage(settings({ run: 5, trials: 10 }), ninety), null);
  assert.throws(() => planned({ run: 6 }), RangeError);
});

test("generated scenes follow the seed and ignore the run", () => {
  const run = planned({ generate: true, trials: 40 });
  assert.deepEqual(planned({ generate: true, trials: 40, run: 9 }), run);
  const scenes = recipes(run).map(sceneFrom);
  assert.deepEqual(answerCounts(scenes.slice(20)), [5, 5, 5, 5]);
  const others = [sparesOf(run)(0), ...recipes(planned({ generate: true, trials: 1 }, "2"))].map(sceneFrom);
  assert.equal(new Set([...scenes, ...others].map((scene) => scene.noise)).size, 42);
});

test("a bank with no example or practice gets generated ones", () => {
  const run = planned(
    {},
    "1",
    ITEMS.filter((item) => item.part === "scored"),
  );
  assert.notEqual(sceneFrom(run.example).noise, sceneFrom(run.practice).noise);
});

test("a row holds its whole scene", () => {
  const [trial] = planned().blocks[0];
  const { scene } = trial.recipe;
  const row = rowOf(trial, { scene, version: 1 }, String(scene.answer + 1));
  assert.deepEqual(recipeIn(row), trial.recipe);
  assert.deepEqual([row.correct, rowOf(trial, { scene, version: 1 }, null).correct], [1, 0]);
});

test("over 300 trials with losses, pictures are ordered two trials ahead and freed after use", () => {
  const canvases = [];
  const studio = {
    order(recipe) {
      canvases.push({ width: 768, recipe });
      return { drawn: { scene: { answer: 0 }, canvases: [canvases.at(-1)] } };
    },
  };
  const run = planned({ generate: true, trials: 300, blocks: 3 });
  const practice = { trial: 0, recipe: run.practice };
  const supply = new Supply(studio, run, practice);
  const [seen, ahead, held] = [[], [], []];
  for (const queue of [[practice], [practice], ...run.blocks.map((block) => [...block])]) {
    for (const trial of queue) {
      supply.next(trial);
      assert.equal(supply.show(trial).canvases[0].recipe, trial.recipe);
      seen.push(trial.recipe.name);
      ahead.push(canvases.length - seen.length);
      held.push(canvases.filter((canvas) => canvas.width).length);
      if (seen.length % 50 === 0) queue.push(supply.replace(trial));
    }
  }
  assert.equal(new Set(seen).size, 308);
  assert.equal(Math.min(...ahead.slice(0, -2)), 2);
  assert.ok(Math.max(...held) <= 4);
});

const answers = (right, wrong, late = 0) => [
  ...Array(right).fill({ correct: 1, response: 1 }),
  ...Array(wrong).fill({ correct: 0, response: 2 }),
  ...Array(late).fill({ correct: 0, response: null }),
];

test("8 of 20 is within reach of guessing and 9 is not, and a time-out is wrong", () => {
  const [eight, nine] = [score(answers(8, 12)), score(answers(9, 8, 3))];
  near(eight.chance_p, 0.1018, 0.0001);
  near(nine.chance_p, 0.0409, 0.0001);
  assert.deepEqual([eight.at_chance, nine.at_chance], [true, false]);
  assert.deepEqual([nine.correct, nine.total, nine.timed_out, nine.chance_correct], [9, 20, 3, 5]);
});

test("there is no score from no trials, or from fewer than half", () => {
  assert.deepEqual([score([]).withheld, score([]).correct], ["too_few_trials", null]);
  assert.equal(score(answers(9, 0), { trials: 20 }).withheld, "too_few_trials");
  assert.equal(score(answers(10, 0), { trials: 20 }).correct, 10);
});

test("the preview's made-up run can be scored and reviewed", () => {
  const rows = simulate(planned(), seeded("1"));
  assert.equal(score(rows, { trials: 20 }).total, 20);
  assert.deepEqual(rows.map(recipeIn), recipes(planned()));
});
