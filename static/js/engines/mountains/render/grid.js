/**
 * The land is sampled on a fan that spreads from the camera: one ray for each column of pixels, and rows at growing
 * depths. So detail lies where the picture needs it, and a column can be painted from near to far.
 */

import { ramp } from "../scene/arithmetic.js";
import { CAMERA_HEIGHT, cameraAt, EYE_LEVEL, FOCAL_LENGTH } from "../scene/camera.js";

export const WIDTH = 768;
export const HEIGHT = 512;
const NEAREST = 2.5;
const FURTHEST = 12.5;
// Beyond this depth the land curves away, which brings the sky into a picture that looks down on the mountains.
const CURVE_START = 5;
const CURVE = 0.021;

export const STRIDE = 3;

function depths() {
  const rows = [];
  for (let depth = NEAREST; depth < FURTHEST; depth *= 1.0013 + 0.0022 * ramp(4.6, 7, depth)) rows.push(depth);
  return Float64Array.from(rows.slice(0, rows.length - ((rows.length - 1) % STRIDE)));
}

export const DEPTHS = depths();
export const ROWS = DEPTHS.length;
export const CELLS = WIDTH * ROWS;
// How far to the side two neighbouring rays part, for each unit of depth.
export const RAY_STEP = 1 / (FOCAL_LENGTH * WIDTH);

/** @param {number} column */
export const asideOf = (column) => (column + 0.5 - WIDTH / 2) * RAY_STEP;

/**
 * The cell at `column * ROWS + row` lies at `x + rayX[column] * DEPTHS[row]`, and likewise for y.
 * @param {number} bearing
 */
export function gridAt(bearing) {
  const camera = cameraAt(bearing);
  const rayX = Float64Array.from({ length: WIDTH }, (_, column) => camera.aheadX + asideOf(column) * camera.aheadY);
  const rayY = Float64Array.from({ length: WIDTH }, (_, column) => camera.aheadY - asideOf(column) * camera.aheadX);
  return { ...camera, rayX, rayY };
}
/** @typedef {ReturnType<typeof gridAt>} Grid */

/**
 * How many pixels below the picture's top a point appears.
 * @param {number} depth
 * @param {number} height
 */
export function downPicture(depth, height) {
  const beyond = depth > CURVE_START ? depth - CURVE_START : 0;
  return WIDTH * (EYE_LEVEL + (FOCAL_LENGTH * (CAMERA_HEIGHT - height + CURVE * beyond * beyond)) / depth);
}

/**
 * Writes how steeply the land rises to the east and to the north into `slope`.
 * @param {Grid} grid
 * @param {Float32Array} heights
 * @param {number} column
 * @param {number} row
 * @param {Float64Array} slope
 */
export function findSlope(grid, heights, column, row, slope) {
  const left = column > 0 ? column - 1 : column;
  const right = column < WIDTH - 1 ? column + 1 : column;
  const near = row > 0 ? row - 1 : row;
  const far = row < ROWS - 1 ? row + 1 : row;
  const sideways =
    (heights[right * ROWS + row] - heights[left * ROWS + row]) / ((right - left) * RAY_STEP * DEPTHS[row]);
  const along = (heights[column * ROWS + far] - heights[column * ROWS + near]) / (DEPTHS[far] - DEPTHS[near]);
  const ahead = along - sideways * asideOf(column);
  slope[0] = ahead * grid.aheadX + sideways * grid.aheadY;
  slope[1] = ahead * grid.aheadY - sideways * grid.aheadX;
}

/**
 * Fills a column of a smooth field from every third row, which is all that its gentle curves need.
 * @param {Float32Array} field
 * @param {number} column
 */
export function fillBetweenRows(field, column) {
  for (let cell = column * ROWS, end = cell + ROWS - 1; cell < end; cell += STRIDE) {
    const rise = (field[cell + STRIDE] - field[cell]) / STRIDE;
    field[cell + 1] = field[cell] + rise;
    field[cell + 2] = field[cell] + 2 * rise;
  }
}
