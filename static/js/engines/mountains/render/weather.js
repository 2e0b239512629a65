/** The colours, limits and light that follow from a climate and a sun. Colours are linear red, green and blue. */

import { cosine, mix, ramp, sine } from "../scene/arithmetic.js";

/** @type {(one: number[], other: number[], share: number) => number[]} */
const blend = (one, other, share) => one.map((value, index) => mix(value, other[index], share));

// Each in four climates: cold and dry, cold and wet, warm and dry, warm and wet.
// biome-ignore format: a table
const COVER = {
  meadow: [[0.25, 0.2, 0.095], [0.17, 0.215, 0.085], [0.38, 0.29, 0.13], [0.165, 0.24, 0.065]],
  heath: [[0.16, 0.1, 0.055], [0.145, 0.135, 0.065], [0.25, 0.175, 0.085], [0.16, 0.175, 0.06]],
  forest: [[0.04, 0.05, 0.022], [0.024, 0.048, 0.03], [0.06, 0.072, 0.03], [0.034, 0.068, 0.024]],
  rock: [[0.15, 0.14, 0.125], [0.135, 0.135, 0.14], [0.235, 0.135, 0.08], [0.2, 0.195, 0.17]],
  scree: [[0.22, 0.19, 0.16], [0.21, 0.21, 0.2], [0.35, 0.22, 0.13], [0.26, 0.25, 0.19]],
};

/** @param {import("../scene/format.js").View} view */
export function weatherOf({ sun, climate: { warmth, moisture } }) {
  const [warm, wet] = [ramp(0, 1, warmth), ramp(-0.1, 0.9, moisture)];
  const here = (/** @type {number[][]} */ [a, b, c, d]) => blend(blend(a, b, wet), blend(c, d, wet), warm);
  const day = ramp(14, 34, sun.elevation);
  const brightness = mix(1.3, 1, day);
  return {
    meadow: here(COVER.meadow),
    heath: here(COVER.heath),
    forest: here(COVER.forest),
    rock: here(COVER.rock),
    scree: here(COVER.scree),
    snowLine: mix(0.17, 0.66, warmth * (0.6 + 0.4 * warmth)) + 0.06 * (1 - moisture),
    treeLine: mix(0.09, 0.2, warmth),
    woodedness: mix(-0.42, -0.17, moisture),
    waterLevel: mix(-0.11, -0.07, moisture),
    cloudiness: mix(-0.2, 0.25, moisture),
    mistiness: mix(0.05, 0.1, moisture),
    haziness: mix(0.17, 0.24, moisture),
    toSun: [
      sine(sun.bearing) * cosine(sun.elevation),
      cosine(sun.bearing) * cosine(sun.elevation),
      sine(sun.elevation),
    ],
    sunlight: blend([3.1, 2.1, 1.25], [2.75, 2.55, 2.2], day).map((value) => value * brightness),
    skylight: blend([0.48, 0.58, 0.88], [0.38, 0.51, 0.78], day),
    haze: blend(blend([0.46, 0.48, 0.66], [0.33, 0.48, 0.74], day), [0.46, 0.52, 0.6], 0.4 * wet),
    horizon: blend([1.35, 0.95, 0.66], [0.78, 0.92, 1.1], day),
    zenith: blend([0.3, 0.42, 0.75], [0.17, 0.39, 0.95], day),
    cloud: blend([1.8, 1.25, 0.9], [1.7, 1.68, 1.65], day),
  };
}
/** @typedef {ReturnType<typeof weatherOf>} Weather */
