/** A made-up run, for the staff preview. Pure. */

import { nextDelay } from "./staircase.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Plan } from "./plan.js" */

const STOPPING_MS = 230;

/**
 * @param {Plan} plan
 * @param {Random} random
 * @returns {Trial[]}
 */
export function simulate(plan, random) {
  let delayMs = plan.staircase.firstMs;
  return plan.blocks.flat().map(({ trial, signal, direction }) => {
    const goMs = Math.round(370 + 160 * random() + 300 * random() * random());
    const responded = random() > 0.02 && (!signal || goMs < delayMs + STOPPING_MS);
    const delay = signal ? delayMs : null;
    if (signal) delayMs = nextDelay(delayMs, !responded, plan.staircase);
    return {
      trial,
      signal: Number(signal),
      direction,
      planned_ssd_ms: delay,
      ssd_ms: delay,
      responded: Number(responded),
      correct: Number(responded !== signal),
      rt_ms: responded ? goMs : null,
    };
  });
}
