/** From the clicks and taps of the valid rounds to the measures. Pure. */

import { mean, sum } from "../../core/stats.js";
import { readRounds, summary } from "./rounds.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Reading } from "./rounds.js" */

/** @param {Reading[]} rounds @param {number} needed */
function whyWithheld(rounds, needed) {
  /** @param {Reading["fault"]} fault */
  const count = (fault) => rounds.filter((round) => round.fault === fault).length;
  if (count(null) >= needed) return null;
  if (rounds.length < needed) return "too_few_trials";
  return count("no_steady_beat") >= count("too_few_taps") ? "no_steady_beat" : "too_few_taps";
}

/**
 * @param {Trial[]} trials A row for each click or tap.
 * @param {{trials?: number}} [parameters] At least half of the planned rounds must be fit to score.
 */
export function score(trials, parameters = {}) {
  const rounds = readRounds(trials);
  const needed = Math.max(1, (parameters.trials ?? rounds.length) / 2);
  const paced = rounds.filter(({ fault }) => !fault);
  const unpaced = paced.filter(({ intervals }) => intervals.length);
  /** @param {Reading[]} those @param {(round: Reading) => number} measure */
  const average = (those, measure) => (those.length >= needed ? mean(those.map(measure)) : null);
  /** @param {string} role */
  const count = (role) => paced.flatMap(({ roles }) => roles).filter((it) => it === role).length;
  return {
    spread_ms: average(paced, ({ pairs }) => summary(pairs).spread),
    offset_ms: average(paced, ({ pairs }) => summary(pairs).mean),
    unpaced_spread_ms: average(unpaced, ({ intervals }) => summary(intervals).spread),
    unpaced_interval_ms: average(unpaced, ({ intervals }) => summary(intervals).mean),
    drift_ms: average(unpaced, ({ intervals, interval }) => summary(intervals).mean - interval),
    rounds: paced.length,
    unscored_rounds: rounds.length - paced.length,
    paired: count("paired"),
    missed: sum(paced.map(({ missed }) => missed)),
    doubled: count("doubled"),
    stray: count("stray"),
    withheld: whyWithheld(rounds, needed),
  };
}
