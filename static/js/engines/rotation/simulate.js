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
  return plan.blocks.flat().map(({ trial, item, angle, same, base }) => ({
    trial,
    item: item.key,
    angle_deg: angle,
    same: Number(same),
    left_mirrored: Number(base.mirrored),
    correct: Number(random() > 0.03 + angle / 1500),
    rt_ms: Math.round(((same ? 1100 : 1500) + 11 * angle) * (0.7 + 0.3 * random() + 0.6 * random() * random())),
  }));
}
