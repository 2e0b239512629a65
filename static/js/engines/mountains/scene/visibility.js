/** Whether a camera sees four separate mountains. The ranges alone do not ensure it. */

import { lengthOf, mix } from "./arithmetic.js";
import { acrossPicture, CAMERA_HEIGHT } from "./camera.js";
import { placed, profile } from "./mountain.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./mountain.js").Placed} Placed */

// Two peaks are at least this share of their summed widths apart, which leaves a deep saddle between them.
const LEAST_SPACING = 0.6;
// In picture widths.
const LEAST_GAP = 0.095;
const FURTHEST_OUT = 0.355;
const SEEN_DOWN_TO = 0.3;
const STEPS = 24;

/** @type {(camera: Camera, far: Placed, near: Placed) => boolean} */
function isHiddenBy(camera, far, near) {
  for (let step = 1; step <= STEPS; step++) {
    const share = (0.6 * step) / STEPS;
    const out = lengthOf(mix(far.x, camera.x, share) - near.x, mix(far.y, camera.y, share) - near.y) / near.width;
    if (near.height * profile(out, near.shape) > mix(far.height * SEEN_DOWN_TO, CAMERA_HEIGHT, share)) return true;
  }
  return false;
}

/** @type {<T>(list: T[], holds: (one: T, other: T) => boolean) => boolean} */
function everyPair(list, holds) {
  for (let one = 1; one < list.length; one++) {
    for (let other = 0; other < one; other++) if (!holds(list[one], list[other])) return false;
  }
  return true;
}

/**
 * @param {import("./format.js").Option} option
 * @param {Camera[]} cameras
 */
export function showsFourPeaks({ mountains }, cameras) {
  const peaks = mountains.map(placed);
  const areSpread = (/** @type {Camera} */ camera) => {
    const across = peaks.map((peak) => acrossPicture(camera, peak));
    return (
      across.every((it) => Math.abs(it) <= FURTHEST_OUT) && everyPair(across, (a, b) => Math.abs(a - b) >= LEAST_GAP)
    );
  };
  return (
    everyPair(peaks, (a, b) => lengthOf(a.x - b.x, a.y - b.y) >= LEAST_SPACING * (a.width + b.width)) &&
    cameras.every(areSpread) &&
    cameras.every((camera) => everyPair(peaks, (a, b) => !isHiddenBy(camera, a, b) && !isHiddenBy(camera, b, a)))
  );
}
