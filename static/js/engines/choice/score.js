/** From the valid trials to the measures. Pure. */

import { CHANCE_ALPHA, guessingTail, sum } from "../../core/stats.js";

/** @typedef {{item: string, options: number, response: string, correct: number}} ChoiceTrial */

/** @param {ChoiceTrial[]} trials */
export const chancesOf = (trials) => trials.map((trial) => 1 / trial.options);

/**
 * @param {ChoiceTrial[]} trials
 * @param {object} [_parameters] No setting changes how answers are counted.
 */
export function score(trials, _parameters = {}) {
  const correct = trials.filter((trial) => trial.correct === 1).length;
  const chances = chancesOf(trials);
  const p = guessingTail(correct, chances);
  return {
    correct,
    total: trials.length,
    chance_correct: sum(chances),
    chance_p: p,
    at_chance: p > CHANCE_ALPHA,
  };
}
