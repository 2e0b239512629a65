/** From the valid trials to the measures. Pure. */

import { CHANCE_ALPHA, mean, standardDeviation } from "../../core/stats.js";
import { fifths, noGoCount } from "./design.js";
import { fisherTail } from "./fisher.js";

/** @typedef {{trial: number, kind: "go" | "no_go", rt_ms: number | null}} AttentionTrial */
/** @typedef {Record<string, number | null>} Numbers */

const FEWEST_RESPONSES = 5;
const FEWEST_NO_GO = 3;

/** @param {AttentionTrial[]} trials */
function tally(trials) {
  const go = trials.filter(({ kind }) => kind === "go");
  const noGo = trials.filter(({ kind }) => kind === "no_go");
  const times = go.flatMap((trial) => trial.rt_ms ?? []);
  const enough = times.length >= FEWEST_RESPONSES;
  return {
    commission_errors: noGo.flatMap((trial) => trial.rt_ms ?? []).length,
    no_go_trials: noGo.length,
    omissions: go.length - times.length,
    go_trials: go.length,
    mean_go_ms: enough ? mean(times) : null,
    sd_go_ms: enough ? standardDeviation(times) : null,
  };
}

/**
 * Too few go trials come last, since whoever hammers loses most of them as anticipations, and should be told so.
 * @param {ReturnType<typeof tally>} counts
 * @param {number} planned
 */
function whyWithheld({ commission_errors: errors, no_go_trials: noGo, omissions, go_trials: go, mean_go_ms }, planned) {
  if (noGo < Math.max(FEWEST_NO_GO, noGoCount(planned) / 2)) return "too_few_trials";
  const toldApart = fisherTail({ count: noGo - errors, of: noGo }, { count: omissions, of: go }) <= CHANCE_ALPHA;
  if (!toldApart && errors > noGo / 2) return "always_pressed";
  if (omissions > go / 2) return "rarely_pressed";
  if (go < (planned - noGoCount(planned)) / 2 || mean_go_ms === null) return "too_few_trials";
  return toldApart ? null : "not_told_apart";
}

/**
 * @param {AttentionTrial[]} trials
 * @param {{trials?: number}} [parameters] Without it, the highest trial number is taken as the run's length.
 * @returns {Numbers & {withheld: any}} Each measure for the whole run, and as `<name>_1` to `<name>_5` for its fifths.
 */
export function score(trials, parameters = {}) {
  const planned = parameters.trials ?? Math.max(0, ...trials.map(({ trial }) => trial));
  const withheld = whyWithheld(tally(trials), planned);
  /** @param {AttentionTrial[]} some */
  const measures = (some) => ({
    ...tally(some),
    ...(withheld && { commission_errors: null, mean_go_ms: null, sd_go_ms: null }),
  });
  const byFifth = fifths(planned).flatMap((numbers, index) => {
    const within = measures(trials.filter(({ trial }) => numbers.includes(trial)));
    return Object.entries(within).map(([name, value]) => [`${name}_${index + 1}`, value]);
  });
  return { ...measures(trials), ...Object.fromEntries(byFifth), withheld };
}
