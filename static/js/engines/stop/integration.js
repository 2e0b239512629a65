/** The stop-signal reaction time by the integration method, and its interval. Pure. */

import { seeded } from "../../core/random.js";
import { atRank, mean, standardDeviation } from "../../core/stats.js";
import { responseTimes } from "./summary.js";

/** @import { StopTrial } from "./summary.js" */

const RESAMPLES = 1000;
// So many standard errors on each side make a 95% interval.
const REACH = 1.96;

/**
 * @param {number[]} goTimes
 * @param {number[]} responded 1 or 0 for each stop trial.
 * @param {number[]} delays
 */
function integrate(goTimes, responded, delays) {
  // R's quantile of type 6, which the scripts of the consensus guide use.
  const nth = atRank(goTimes, (goTimes.length + 1) * mean(responded) - 1);
  return { nth, ssrt: nth - mean(delays) };
}

/**
 * A bootstrap. Delays are drawn apart from their outcomes: a staircase's trials are not independent, and drawing them
 * as pairs gives an interval that is too narrow.
 * @param {number[]} goTimes
 * @param {number[]} responded
 * @param {number[]} delays
 */
function standardError(goTimes, responded, delays) {
  const random = seeded("bootstrap");
  /** @param {number[]} list */
  const drawn = (list) => list.map(() => list[Math.floor(random() * list.length)]);
  const again = () => integrate(drawn(goTimes), drawn(responded), drawn(delays)).ssrt;
  return standardDeviation(Array.from({ length: RESAMPLES }, again));
}

/**
 * @param {StopTrial[]} go An omission is given the longest of their times.
 * @param {StopTrial[]} stop
 */
export function estimate(go, stop) {
  const times = responseTimes(go);
  if (!times.length || !stop.length) return { ssrt_ms: null, ssrt_low_ms: null, ssrt_high_ms: null, nth_rt_ms: null };
  const longest = Math.max(...times);
  const goTimes = go.map(({ rt_ms }) => rt_ms ?? longest);
  const responded = stop.map((trial) => trial.responded);
  const delays = stop.map(({ ssd_ms }) => Number(ssd_ms));
  const { nth, ssrt } = integrate(goTimes, responded, delays);
  const margin = REACH * standardError(goTimes, responded, delays);
  return { ssrt_ms: ssrt, ssrt_low_ms: ssrt - margin, ssrt_high_ms: ssrt + margin, nth_rt_ms: nth };
}
