/** Chooses and orders the scenes of the stored bank. */

import { seeded } from "../../static/js/core/random.js";
import { sum } from "../../static/js/core/stats.js";
import { balancedAnswers, withAnswerAt } from "../../static/js/engines/mountains/scene/answers.js";
import { foilDistance, spreadOf } from "../../static/js/engines/mountains/scene/distance.js";
import { RUN_LENGTH } from "../../static/js/engines/mountains/scene/format.js";
import { sceneOf } from "../../static/js/engines/mountains/scene/generate.js";

/** @typedef {import("../../static/js/engines/mountains/scene/format.js").Scene} Scene */

const SEED = "bank 1";
const RUNS = 5;
const RESERVES = 12;
const EASY_CANDIDATES = 40;

/** @type {(purpose: string, count: number) => Scene[]} */
const drawn = (purpose, count) => Array.from({ length: count }, (_, index) => sceneOf(`${SEED}/${purpose}/${index}`));

/**
 * By spread and not by foil distance, which would put the scenes whose answer is the odd one out first.
 * @param {Scene[]} scenes
 */
const widestFirst = (scenes) => [...scenes].sort((one, other) => spreadOf(other) - spreadOf(one));

/** @type {(scenes: Scene[], purpose: string) => Scene[]} */
function withBalancedAnswers(scenes, purpose) {
  const answers = balancedAnswers(scenes.length, seeded(SEED, purpose));
  return scenes.map((scene, index) => withAnswerAt(scene, answers[index]));
}

/**
 * Deals five scenes of like spread at a time. The run whose foils lie nearest so far gets the furthest.
 * @param {Scene[]} scenes
 */
function dealt(scenes) {
  const runs = Array.from({ length: RUNS }, () => /** @type {Scene[]} */ ([]));
  const totalOf = (/** @type {Scene[]} */ run) => sum(run.map(foilDistance));
  for (let first = 0; first < scenes.length; first += RUNS) {
    const hand = scenes.slice(first, first + RUNS).sort((one, other) => foilDistance(other) - foilDistance(one));
    const nearestFirst = [...runs].sort((one, other) => totalOf(one) - totalOf(other));
    for (const [index, run] of nearestFirst.entries()) run.push(hand[index]);
  }
  return runs;
}

/** The scenes of each part, in the bank's order. */
export function bankParts() {
  const [example, practice] = widestFirst(drawn("easy", EASY_CANDIDATES));
  const runs = dealt(widestFirst(drawn("scored", RUNS * RUN_LENGTH)));
  return {
    example: [withAnswerAt(example, 1)],
    practice: [withAnswerAt(practice, 2)],
    scored: runs.flatMap((run, index) => withBalancedAnswers(run, `run ${index + 1}`)),
    reserve: withBalancedAnswers(drawn("reserve", RESERVES), "reserve"),
  };
}
