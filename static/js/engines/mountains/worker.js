/** Draws the pictures that it is asked for, in order, and sends each as soon as it is done. */

import { RENDERER_VERSION, rendererOf } from "./render/pictures.js";
import { sceneFrom } from "./scene/recipe.js";

addEventListener("message", ({ data: { recipe, wanted } }) => {
  const scene = sceneFrom(recipe);
  const draw = rendererOf(scene);
  for (const which of wanted) {
    const picture = draw(which);
    postMessage({ picture, scene, version: RENDERER_VERSION }, { transfer: [picture.pixels.buffer] });
  }
});
