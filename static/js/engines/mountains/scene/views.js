/** The camera, sun and climate of the study picture, and the clearly different ones of the options. */

import { compass, hundredths, lengthOf, mix } from "./arithmetic.js";
import { TURN } from "./format.js";

/** @typedef {import("../../../core/random.js").Random} Random */
/** @typedef {import("./format.js").View} View */

// Light from the side shows form best. The renderer's shadows also need it to cross the picture.
const SUN_ASIDE = [50, 90];
const SUN_ELEVATION = [16, 40];
const LEAST_ELEVATION_CHANGE = 6;
const LEAST_CLIMATE_CHANGE = 0.55;

/** @type {(bearing: number, side: number, random: Random) => View} */
function drawView(bearing, side, random) {
  const within = (/** @type {number[]} */ [low, high]) => Math.round(mix(low, high, random()));
  return {
    bearing,
    sun: { bearing: compass(bearing + side * within(SUN_ASIDE)), elevation: within(SUN_ELEVATION) },
    climate: { warmth: hundredths(random()), moisture: hundredths(random()) },
  };
}

/** @type {(one: View, other: View) => boolean} */
function differClearly(one, other) {
  const change = lengthOf(one.climate.warmth - other.climate.warmth, one.climate.moisture - other.climate.moisture);
  return change >= LEAST_CLIMATE_CHANGE && Math.abs(one.sun.elevation - other.sun.elevation) >= LEAST_ELEVATION_CHANGE;
}

/** @param {Random} random */
export function drawViews(random) {
  const bearing = Math.floor(random() * 360);
  const turned = compass(bearing + (random() < 0.5 ? -TURN : TURN));
  const side = random() < 0.5 ? -1 : 1;
  for (;;) {
    const [study, test] = [drawView(bearing, side, random), drawView(turned, -side, random)];
    if (differClearly(study, test)) return { study, test };
  }
}
