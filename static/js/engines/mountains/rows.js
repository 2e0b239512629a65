/** A trial's own columns. They hold its whole scene, so the pictures can be drawn again from a row alone. Pure. */

import { POSITIONS } from "./scene/format.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Planned } from "./plan.js" */
/** @import { Scene } from "./scene/format.js" */
/** @import { Recipe } from "./scene/stored.js" */

/**
 * @param {Planned} planned
 * @param {{scene: Scene, version: number}} drawn
 * @param {string | null} response
 * @returns {Trial}
 */
export function rowOf({ trial, recipe }, { scene, version }, response) {
  const options = scene.options.map(({ mountains }, index) => [`option_${index + 1}`, JSON.stringify(mountains)]);
  return {
    trial,
    scene: recipe.name,
    key: scene.answer + 1,
    correct: Number(Number(response) === scene.answer + 1),
    renderer_version: version,
    noise: scene.noise,
    study_view: JSON.stringify(scene.study),
    test_view: JSON.stringify(scene.test),
    ...Object.fromEntries(options),
  };
}

/** @param {Trial} row @returns {Recipe} */
export function recipeIn(row) {
  const parsed = (/** @type {string} */ column) => JSON.parse(String(row[column]));
  const scene = {
    noise: Number(row.noise),
    study: parsed("study_view"),
    test: parsed("test_view"),
    options: POSITIONS.map((index) => ({ mountains: parsed(`option_${index + 1}`) })),
    answer: Number(row.key) - 1,
  };
  return { name: String(row.scene), scene };
}
