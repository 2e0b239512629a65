/** A made-up run, for the staff preview. Pure. */

import { rowsOf } from "./rounds.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Plan} plan
 * @param {Random} random
 * @returns {Trial[]}
 */
export function simulate(plan, random) {
  return plan.rounds.flatMap((round) => {
    const { intervalMs, leadIn, paced, silent } = round;
    const due = Array.from({ length: leadIn + paced + silent }, (_, index) => index * intervalMs);
    const taps = due
      .filter(() => random() > 0.03)
      .map((ms) => ({ ms: Math.round(ms - 30 + 0.12 * intervalMs * (random() - random())), by: "keyboard" }));
    return rowsOf(round, { beats: due.slice(0, leadIn + paced), taps, endMs: (due.length - 0.5) * intervalMs });
  });
}
