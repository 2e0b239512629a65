/** The country that all five pictures share: rolling ground, lakes, foothills and a ring of distant ranges. */

import { lengthOf, ramp } from "../scene/arithmetic.js";
import { addEroded } from "./erosion.js";
import { CELLS, DEPTHS, fillBetweenRows, ROWS, STRIDE, WIDTH } from "./grid.js";
import { perlin, sample } from "./noise.js";

const GULLIES = { frequency: 2.1, octaves: 3, depth: 0.135, crags: 0.025 };

/** @type {(lattice: Float32Array, x: number, y: number) => number} */
function rolling(lattice, x, y) {
  return (
    0.05 * perlin(lattice, x * 0.9, y * 0.9) +
    0.028 * perlin(lattice, x * 2.7 + 11.3, y * 2.7 + 5.7) +
    0.009 * perlin(lattice, x * 7.3 + 23.1, y * 7.3 + 41.9)
  );
}

/** @type {(lattice: Float32Array, x: number, y: number, radius: number) => number} */
function ranges(lattice, x, y, radius) {
  const broad = perlin(lattice, x * 0.42 + 31.7, y * 0.42 + 17.2);
  const peaks = perlin(lattice, x * 0.95 + 7.7, y * 0.95 + 47.2);
  const crest = 1 - Math.sqrt(broad * broad + 0.006);
  return (
    ramp(2.7, 8.5, radius) * (0.1 + 0.62 * crest * crest + 0.26 * peaks) + 0.04 * ramp(2.7, 4, radius) * (1 + peaks)
  );
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {import("./noise.js").Noise} noise
 * @returns {import("./erosion.js").Land}
 */
export function groundOn(grid, noise) {
  const { lattice, soft } = noise;
  const land = { heights: new Float32Array(CELLS), folds: new Float32Array(CELLS) };
  const relief = new Float32Array(CELLS);
  for (let column = 0; column < WIDTH; column++) {
    for (let row = 0, cell = column * ROWS; row < ROWS; row += STRIDE, cell += STRIDE) {
      const x = grid.x + grid.rayX[column] * DEPTHS[row];
      const y = grid.y + grid.rayY[column] * DEPTHS[row];
      const radius = lengthOf(x, y);
      // Lakes lie only in a low belt behind the four mountains, where none can touch them.
      const belt = ramp(1.9, 2.9, radius);
      const basin = belt > 0 ? belt * (0.17 * sample(soft, x * 0.12, y * 0.12) - 0.05) : 0;
      land.heights[cell] = rolling(lattice, x, y) + basin;
      if (radius > 2.7) relief[cell] = ranges(lattice, x, y, radius);
    }
    fillBetweenRows(land.heights, column);
    fillBetweenRows(relief, column);
  }
  addEroded(land, relief, grid, noise, GULLIES);
  return land;
}
