/** A scene, or what it takes to generate one. Generating is left to the worker, where it cannot delay a frame. */

import { withAnswerAt } from "./answers.js";
import { sceneAt } from "./generate.js";

/** @import { Recipe } from "./stored.js" */

/** @param {Recipe} recipe */
export function sceneFrom(recipe) {
  if ("scene" in recipe) return recipe.scene;
  const scene = sceneAt(recipe.seed, recipe.index);
  return withAnswerAt(scene, recipe.answer ?? scene.answer);
}
