/** From the valid trials to the measures. Pure. */

import { CHANCE_ALPHA, guessingTail, sum } from "../../core/stats.js";
import { POSITIONS } from "./scene/format.js";

/** @param {unknown[]} trials */
export const chancesOf = (trials) => trials.map(() => 1 / POSITIONS.length);

/**
 * @param {{correct: number, response: string | number | null}[]} trials
 * @param {{trials?: number}} [parameters] At least half of the planned trials must be valid.
 */
export function score(trials, parameters = {}) {
  const enough = trials.length >= Math.max(1, (parameters.trials ?? 0) / 2);
  const correct = trials.filter((trial) => trial.correct === 1).length;
  const p = guessingTail(correct, chancesOf(trials));
  return {
    correct: enough ? correct : null,
    total: trials.length,
    timed_out: trials.filter((trial) => trial.response === null).length,
    chance_correct: sum(chancesOf(trials)),
    chance_p: enough ? p : null,
    at_chance: enough ? p > CHANCE_ALPHA : null,
    withheld: enough ? null : "too_few_trials",
  };
}
