/** The smooth form of a mountain, before the renderer weathers it. */

import { cosine, mix, sine } from "./arithmetic.js";

/** @param {import("./format.js").Mountain} mountain */
export function placed({ magnitude, phase, height, width, shape }) {
  return { x: magnitude * sine(phase), y: magnitude * cosine(phase), height, width, shape };
}
/** @typedef {ReturnType<typeof placed>} Placed */

/**
 * The share of its height that a mountain has on the way out from its peak (0) to its foot (1).
 * @param {number} out
 * @param {number} shape
 */
export function profile(out, shape) {
  if (out >= 1) return 0;
  const dome = 1 - out * out;
  return mix((1 - out) * (1 - out), dome * dome * dome * (1 - 0.5 * out * dome * out), shape);
}
