/** From a scene to its pictures. Pure: the same scene gives the same bytes in every browser. */

import { gridAt, HEIGHT, WIDTH } from "./grid.js";
import { groundOn } from "./ground.js";
import { withMountains } from "./massif.js";
import { noiseOf } from "./noise.js";
import { Painter } from "./paint.js";
import { shadowHeights } from "./shadows.js";
import { weatherOf } from "./weather.js";

/** @typedef {import("../scene/format.js").Scene} Scene */
/** @typedef {"study" | number} Which The study picture, or the index of an option. */
/** @typedef {{ which: Which, width: number, height: number, pixels: Uint8ClampedArray<ArrayBuffer> }} Picture RGBA. */

// Raise it whenever a scene would give other pixels.
export const RENDERER_VERSION = 1;
/** @type {readonly Which[]} */
export const PICTURES = ["study", 0, 1, 2, 3];

/**
 * Does once the work that all pictures from one view share.
 * @param {import("../scene/format.js").View} view
 * @param {import("./noise.js").Noise} noise
 */
function painterFor(view, noise) {
  const grid = gridAt(view.bearing);
  const ground = groundOn(grid, noise);
  const painter = new Painter(grid, noise, weatherOf(view), ground);
  return (/** @type {import("../scene/format.js").Option} */ option) => {
    const land = withMountains(ground, option, grid, noise);
    return painter.paint(land, shadowHeights(land.heights, grid, view.sun));
  };
}

/**
 * Gives a function that draws any of the scene's pictures. Ask one such function for all five, one at a time: it
 * keeps what they share.
 * @param {Scene} scene
 * @returns {(which: Which) => Picture}
 */
export function rendererOf(scene) {
  const noise = noiseOf(scene.noise);
  /** @type {ReturnType<typeof painterFor> | undefined} */
  let paintOption;
  return (which) => {
    if (which === "study") {
      const pixels = painterFor(scene.study, noise)(scene.options[scene.answer]);
      return { which, width: WIDTH, height: HEIGHT, pixels };
    }
    paintOption ??= painterFor(scene.test, noise);
    return { which, width: WIDTH, height: HEIGHT, pixels: paintOption(scene.options[which]) };
  };
}
