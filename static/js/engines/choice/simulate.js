/** A made-up run, for the staff preview. Pure. */

/** @import { Item, Trial } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */

// Enough right and wrong answers that both show in the result.
const KNOWS = 0.6;

/**
 * @param {Item[]} plan
 * @param {Random} random
 * @returns {Trial[]}
 */
export function simulate(plan, random) {
  return plan.map(({ key, options }) => {
    const guess = Math.floor(random() * options.length);
    const choice = random() < KNOWS ? options.findIndex((option) => option.correct) : guess;
    return {
      item: key,
      options: options.length,
      response: options[choice].key,
      response_position: choice + 1,
      correct: Number(options[choice].correct),
    };
  });
}
