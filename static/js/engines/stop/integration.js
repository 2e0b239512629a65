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
 * @param {StopTrial[]} stop
 */
function integrate(goTimes, stop) {
  const pRespond = mean(stop.map(({ responded }) => responded));
  // R's quantile of type 6, which the scripts of the consensus guide use.
  const nth = atRank(goTimes, (goTimes.length + 1) * pRespond - 1);
  return { nth, ssrt: nth - mean(stop.map(({ ssd_ms }) => Number(ssd_ms))) };
}

/**
 * A bootstrap. Each delay stays with its outcome: the staircase ties the two, and their errors partly cancel.
 * @param {number[]} goTimes
 * @param {StopTrial[]} stop
 */
function standardError(goTimes, stop) {
  const random = seeded("bootstrap");
  /** @template T @param {T[]} list */
  const resampled = (list) => list.map(() => list[Math.floor(random() * list.length)]);
  return standardDeviation(
    Array.from({ length: RESAMPLES }, () => integrate(resampled(goTimes), resampled(stop)).ssrt),
  );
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
  const { nth, ssrt } = integrate(goTimes, stop);
  const margin = REACH * standardError(goTimes, stop);
  return { ssrt_ms: ssrt, ssrt_low_ms: ssrt - margin, ssrt_high_ms: ssrt + margin, nth_rt_ms: nth };
}
