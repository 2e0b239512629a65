/** A made-up run, for the staff preview. Pure. */

import { RENDERER_VERSION } from "./render/pictures.js";
import { rowOf } from "./rows.js";
import { POSITIONS } from "./scene/format.js";
import { sceneFrom } from "./scene/recipe.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Plan} plan
 * @param {Random} random
 * @returns {Trial[]}
 */
export function simulate(plan, random) {
  return plan.blocks.flat().map((planned) => {
    const scene = sceneFrom(planned.recipe);
    const response = String(1 + (random() < 0.5 ? scene.answer : Math.floor(random() * POSITIONS.length)));
    const row = rowOf(planned, { scene, version: RENDERER_VERSION }, response);
    return { ...row, response, rt_ms: Math.round(2000 + 6000 * random()) };
  });
}
