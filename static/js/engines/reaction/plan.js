/** From a seed to the waits of a run. Pure. */

import { seeded, shuffled } from "../../core/random.js";
import { inBlocks } from "../../core/timed/blocks.js";

/** @import { Settings } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @typedef {{trial: number, waitMs: number}} Planned */
/** @typedef {{practice: Planned[], blocks: Planned[][]}} Plan */

// The waits' mean is this share of their range, but for the cut at its end.
const DECAY = 0.4;

/**
 * With evenly spread waits, the longer one has waited the surer it is that the target comes now. An exponential
 * spread removes most of that cue. Each trial draws from its own slice of it, so that all runs are alike in sum.
 * @param {number} count
 * @param {Settings} settings
 * @param {Random} random
 * @returns {Planned[]}
 */
function waits(count, settings, random) {
  const drawn = Array.from({ length: count }, (_, slice) => {
    const share = -DECAY * Math.log(1 - ((slice + random()) / count) * (1 - Math.exp(-1 / DECAY)));
    return Math.round(Number(settings.shortest_wait_ms) + share * Number(settings.wait_range_ms));
  });
  return shuffled(drawn, random).map((waitMs, index) => ({ trial: index + 1, waitMs }));
}

/**
 * @param {string} seed
 * @param {Settings} settings
 * @returns {Plan}
 */
export function plan(seed, settings) {
  return {
    practice: waits(Number(settings.practice_trials), settings, seeded(seed, "practice")),
    blocks: inBlocks(waits(Number(settings.trials), settings, seeded(seed, "waits")), Number(settings.blocks)),
  };
}
