/** What to tell a visitor at a break, so that they do not wait for the signal. Pure. */

import { mean } from "../../core/stats.js";
import { byKind, responseTimes, summary } from "./summary.js";

/** @import { StopTrial } from "./summary.js" */

const OPENING_RESPONSES = 15;
const MOST_SLOWING = 1.12;
const MOST_OMITTED = 0.1;

/**
 * @param {StopTrial[]} block The one that has just ended.
 * @param {StopTrial[]} run All valid trials so far.
 * @param {number} slowMs
 * @returns {"slowing" | "slow" | "early" | "steady"}
 */
export function pace(block, run, slowMs) {
  const { mean_go_rt_ms: time, p_go_omission: omitted } = summary(block);
  if (time === null) return omitted ? "slow" : "early";
  const opening = mean(responseTimes(byKind(run).go).slice(0, OPENING_RESPONSES));
  if (time > MOST_SLOWING * opening) return "slowing";
  return time > slowMs || Number(omitted) > MOST_OMITTED ? "slow" : "steady";
}
