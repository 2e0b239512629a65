/** Raises an option's four mountains on the ground. */

import { lengthOf, mix, ramp } from "../scene/arithmetic.js";
import { CAMERA_DISTANCE } from "../scene/camera.js";
import { RANGES } from "../scene/format.js";
import { placed, profile } from "../scene/mountain.js";
import { addEroded } from "./erosion.js";
import { CELLS, DEPTHS, fillBetweenRows, ROWS, STRIDE, WIDTH } from "./grid.js";
import { perlin } from "./noise.js";

/** @typedef {import("../scene/mountain.js").Placed} Placed */

const GULLIES = { frequency: 4.6, octaves: 4, depth: 0.115, crags: 0.011 };
// In widths: how far the longest spur can run.
const REACH = 1.2;
const FURTHEST_FOOT = CAMERA_DISTANCE + RANGES.magnitude[1] + REACH * RANGES.width[1];

/**
 * Spurs wind out from the peak. They depend on the quarter and not on the option, so they tell no option from another.
 * @type {(peak: Placed, quarter: number, lattice: Float32Array, east: number, north: number) => number}
 */
function heightOf(peak, quarter, lattice, east, north) {
  const out = lengthOf(east, north) / peak.width;
  if (out >= REACH) return 0;
  const around = (0.9 + 1.1 * out) / (out * peak.width + 0.015);
  const wave = perlin(lattice, east * around + 9.4 * quarter + 0.5, north * around + 20.5);
  const hollow = Math.sqrt(wave * wave + 0.012) - 0.33;
  const stretched = out * (1 + hollow * mix(0.62, 0.36, peak.shape));
  return peak.height * profile(stretched, peak.shape) * ramp(REACH, 0.95, out);
}

/**
 * @param {import("./erosion.js").Land} ground
 * @param {import("../scene/format.js").Option} option
 * @param {import("./grid.js").Grid} grid
 * @param {import("./noise.js").Noise} noise
 * @returns {import("./erosion.js").Land}
 */
export function withMountains(ground, { mountains }, grid, noise) {
  const peaks = mountains.map(placed);
  const relief = new Float32Array(CELLS);
  const raiseColumn = (/** @type {number} */ column) => {
    for (let row = 0; DEPTHS[row] < FURTHEST_FOOT; row += STRIDE) {
      const x = grid.x + grid.rayX[column] * DEPTHS[row];
      const y = grid.y + grid.rayY[column] * DEPTHS[row];
      let squares = 0;
      for (let quarter = 0; quarter < peaks.length; quarter++) {
        const height = heightOf(peaks[quarter], quarter, noise.lattice, x - peaks[quarter].x, y - peaks[quarter].y);
        squares += height * height;
      }
      // Feet that overlap join in a saddle, and add little to each other's height.
      relief[column * ROWS + row] = Math.sqrt(squares);
    }
    fillBetweenRows(relief, column);
  };
  for (let column = 0; column < WIDTH; column++) raiseColumn(column);
  const land = { heights: ground.heights.slice(), folds: ground.folds.slice() };
  addEroded(land, relief, grid, noise, GULLIES);
  return land;
}
