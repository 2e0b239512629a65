/** From a seed to the questions of a run. Pure, and blind to the language. */

import { seeded, shuffled } from "../../core/random.js";

/** @import { Item, Settings } from "../../core/page.js" */

/**
 * @param {string} seed
 * @param {Settings} settings
 * @param {Item[]} items
 * @returns {Item[]}
 */
export function plan(seed, settings, items) {
  const scored = items.filter((item) => item.part === "scored");
  const ordered = settings.shuffle_items ? shuffled(scored, seeded(seed, "items")) : scored;
  return ordered.slice(0, Number(settings.trials)).map((item) => ({
    ...item,
    options: settings.shuffle_options ? shuffled(item.options, seeded(seed, item.key)) : item.options,
  }));
}
