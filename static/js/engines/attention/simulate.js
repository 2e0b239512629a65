/** A made-up run, for the staff preview. Pure. */

/** @import { Trial } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Plan} plan
 * @param {Random} random
 * @returns {Trial[]}
 */
export function simulate(plan, random) {
  return plan.blocks.flat().map((trial) => {
    const presses = random() < (trial.kind === "go" ? 0.98 : 0.3);
    return { ...trial, rt_ms: presses ? Math.round(260 + 100 * random() + 300 * random() * random()) : null };
  });
}
