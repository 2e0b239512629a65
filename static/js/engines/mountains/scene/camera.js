/** The one camera. It looks level at the centre, with its picture shifted down, so that uprights stay upright. */

import { cosine, sine } from "./arithmetic.js";

export const CAMERA_DISTANCE = 4.3;
export const CAMERA_HEIGHT = 1.62;
// These two are in picture widths. Eye level lies above the picture's top edge.
export const FOCAL_LENGTH = 1.42;
export const EYE_LEVEL = -0.135;

/**
 * Where the camera stands, and the direction in which it looks. Its right hand points along (aheadY, -aheadX).
 * @param {number} bearing
 */
export function cameraAt(bearing) {
  const aheadX = -sine(bearing);
  const aheadY = -cosine(bearing);
  return { x: -aheadX * CAMERA_DISTANCE, y: -aheadY * CAMERA_DISTANCE, aheadX, aheadY };
}
/** @typedef {ReturnType<typeof cameraAt>} Camera */

/**
 * How far right of the picture's middle a place appears, in picture widths.
 * @param {Camera} camera
 * @param {{ x: number, y: number }} place
 */
export function acrossPicture({ x, y, aheadX, aheadY }, place) {
  const east = place.x - x;
  const north = place.y - y;
  return (FOCAL_LENGTH * (east * aheadY - north * aheadX)) / (east * aheadX + north * aheadY);
}
