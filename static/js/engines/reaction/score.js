/** From the valid trials to the measures. Pure. */

import { quantile } from "../../core/stats.js";

/** @typedef {{trial: number, wait_ms: number, rt_ms: number | null}} ReactionTrial */

const FEWEST_RESPONSES = 5;

/**
 * @param {ReactionTrial[]} trials
 * @param {{trials?: number}} [parameters] At least half of the planned trials must have a response.
 */
export function score(trials, parameters = {}) {
  const times = trials.flatMap((trial) => trial.rt_ms ?? []);
  const enough = times.length >= Math.max(FEWEST_RESPONSES, (parameters.trials ?? trials.length) / 2);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(times, share));
  return {
    median_ms: enough ? median : null,
    spread_ms: enough ? high - low : null,
    lower_quartile_ms: enough ? low : null,
    upper_quartile_ms: enough ? high : null,
    responses: times.length,
    lapses: trials.length - times.length,
    withheld: enough ? null : "too_few_trials",
  };
}
