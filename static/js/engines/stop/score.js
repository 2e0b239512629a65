/** From the valid trials to the measures, and whether the estimate may be shown. Pure. */

import { estimate } from "./integration.js";
import { byKind, summary } from "./summary.js";

/** @import { StopTrial } from "./summary.js" */

// The consensus guide's limits.
const P_RESPOND = { least: 0.25, most: 0.75 };
// The site's own.
const MOST_OMITTED = 0.2;
const SHORTEST_SSRT_MS = 50;
const FEWEST_OF_A_KIND = 15;

/** @param {number | null} larger @param {number | null} smaller What is unknown exceeds nothing. */
const exceeds = (larger, smaller) => larger !== null && smaller !== null && larger > smaller;

/** @param {ReturnType<typeof summary> & ReturnType<typeof estimate>} measures */
function whyWithheld({ p_respond, mean_failed_stop_rt_ms, mean_go_rt_ms, p_go_omission, ssrt_ms }) {
  if (exceeds(P_RESPOND.least, p_respond) || exceeds(p_respond, P_RESPOND.most)) return "p_respond_out_of_range";
  if (exceeds(mean_failed_stop_rt_ms, mean_go_rt_ms)) return "race_model_violated";
  if (exceeds(p_go_omission, MOST_OMITTED)) return "too_many_omissions";
  return exceeds(SHORTEST_SSRT_MS, ssrt_ms) ? "implausibly_short" : null;
}

/**
 * @param {StopTrial[]} trials
 * @param {{trials?: number, stop_percent?: number}} [parameters] At least half of the planned trials of each kind
 *   must be valid.
 */
export function score(trials, parameters = {}) {
  const { go, stop } = byKind(trials);
  const measures = { ...estimate(go, stop), ...summary(trials) };
  const { trials: planned = 0, stop_percent: percent = 25 } = parameters;
  const plannedStops = Math.round(planned * (percent / 100));
  /** @param {StopTrial[]} valid @param {number} wanted */
  const areTooFew = (valid, wanted) => valid.length < Math.max(FEWEST_OF_A_KIND, wanted / 2);
  return {
    ...measures,
    withheld: whyWithheld(measures),
    too_few_trials: areTooFew(go, planned - plannedStops) || areTooFew(stop, plannedStops),
  };
}
