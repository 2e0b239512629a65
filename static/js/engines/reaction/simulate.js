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
  return plan.blocks.flat().map(({ trial, waitMs }) => ({
    trial,
    wait_ms: waitMs,
    rt_ms: random() < 0.04 ? null : Math.round(240 + 60 * random() + 150 * random() * random()),
  }));
}
