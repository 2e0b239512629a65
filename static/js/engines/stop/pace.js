/** What to tell a visitor at a break, so that they do not wait for the signal. Pure. */

import { mean } from "../../core/stats.js";
import { byKind, responseTimes, summary } from "./summary.js";

/** @import { StopTrial } from "./summary.js" */

const OPENING_RESPONSES = 15;
const MOST_SLOWING = 1.12;
const MOST_OMITTED = 0.1;
const MOST_ON_THE_WRONG_SIDE = 0.2;

/**
 * The method needs a choice between two sides.
 * @param {{p_go_error: number | null}} measures
 */
export const ignoresSides = ({ p_go_error }) => Number(p_go_error) > MOST_ON_THE_WRONG_SIDE;

/**
 * @param {StopTrial[]} block The one that has just ended.
 * @param {StopTrial[]} run All valid trials so far.
 * @param {number} slowMs
 * @returns {"sides" | "slowing" | "slow" | "early" | "steady"}
 */
export function pace(block, run, slowMs) {
  const { mean_go_rt_ms: time, p_go_omission: omitted } = summary(block);
  if (time === null) return omitted ? "slow" : "early";
  if (ignoresSides(summary(block))) return "sides";
  const opening = mean(responseTimes(byKind(run).go).slice(0, OPENING_RESPONSES));
  if (time > MOST_SLOWING * opening) return "slowing";
  return time > slowMs || Number(omitted) > MOST_OMITTED ? "slow" : "steady";
}
