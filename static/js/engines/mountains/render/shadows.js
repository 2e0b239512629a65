/** Cast shadows, from one sweep across the columns away from the sun. */

import { cosine, sine } from "../scene/arithmetic.js";
import { asideOf, CELLS, DEPTHS, RAY_STEP, ROWS, WIDTH } from "./grid.js";

/**
 * For each cell, the height below which the sun is hidden.
 * @param {Float32Array} heights
 * @param {import("./grid.js").Grid} grid
 * @param {import("../scene/format.js").Sun} sun It must stand to one side, outside the camera's field of view.
 */
export function shadowHeights(heights, grid, sun) {
  const sunAhead = sine(sun.bearing) * grid.aheadX + cosine(sun.bearing) * grid.aheadY;
  const sunAside = sine(sun.bearing) * grid.aheadY - cosine(sun.bearing) * grid.aheadX;
  const fall = sine(sun.elevation) / cosine(sun.elevation);
  const sunward = sunAside > 0 ? 1 : -1;
  const shadows = new Float32Array(CELLS).fill(-1);
  const shadeColumn = (/** @type {number} */ column) => {
    const before = (column + sunward) * ROWS;
    // How far it is towards the sun to the neighbouring ray, for each unit of depth.
    const reach = (sunward * RAY_STEP) / (sunAside - asideOf(column + sunward) * sunAhead);
    for (let row = 0, near = 0; row < ROWS; row++) {
      const depth = DEPTHS[row] * (1 + reach * sunAhead);
      while (near < ROWS - 2 && DEPTHS[near + 1] < depth) near++;
      const share = depth < DEPTHS[near] ? 0 : (depth - DEPTHS[near]) / (DEPTHS[near + 1] - DEPTHS[near]);
      const at = before + near;
      const one = Math.max(heights[at], shadows[at]);
      const other = Math.max(heights[at + 1], shadows[at + 1]);
      shadows[column * ROWS + row] = one + (other - one) * Math.min(share, 1) - fall * reach * DEPTHS[row];
    }
  };
  for (let step = 1; step < WIDTH; step++) shadeColumn(sunward > 0 ? WIDTH - 1 - step : step);
  return shadows;
}
