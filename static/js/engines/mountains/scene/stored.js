/** Reads a scene from a bank's item. */

/** @import { Item } from "../../../core/page.js" */
/** @import { Scene } from "./format.js" */
/** @typedef {{name: string, scene: Scene} | {name: string, seed: string, index: number, answer?: number}} Recipe */

/**
 * The options keep their stored order, which holds the balance of positions.
 * @param {Item} item
 * @returns {Recipe}
 */
export function storedRecipe({ key, data, options }) {
  const answer = options.findIndex((option) => option.correct);
  return { name: key, scene: { ...data, options: options.map((option) => option.data), answer } };
}
