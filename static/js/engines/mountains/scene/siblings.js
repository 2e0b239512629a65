/**
 * Four landscapes that vary about a hidden parent. Foils made by varying the target would leave the target in their
 * middle, where it could be picked without ever seeing the study picture.
 */

import { shuffled } from "../../../core/random.js";
import { hundredths, mix } from "./arithmetic.js";
import { distanceBetween } from "./distance.js";
import { middleOf, POSITIONS, PROPERTIES, RANGES } from "./format.js";
import { showsFourPeaks } from "./visibility.js";

/** @typedef {import("../../../core/random.js").Random} Random */
/** @typedef {import("./format.js").Option} Option */

// Both as shares of a property's range.
const VARIATION = 0.6;
const LEAST_DISTANCE = 0.3;
const TRIES = 400;
const SHARES = POSITIONS.flatMap(() => PROPERTIES);

/**
 * @param {number[]} shares As `sharesOf` gives them.
 * @returns {Option}
 */
function optionOf(shares) {
  const mountains = POSITIONS.map((quarter) => {
    const drawn = (/** @type {import("./format.js").Range} */ range, /** @type {number} */ index) =>
      mix(range[0], range[1], shares[quarter * PROPERTIES.length + index]);
    return {
      magnitude: hundredths(drawn(RANGES.magnitude, 0)),
      phase: middleOf(quarter) + Math.round(drawn(RANGES.phase, 1)),
      height: hundredths(drawn(RANGES.height, 2)),
      width: hundredths(drawn(RANGES.width, 3)),
      shape: hundredths(drawn(RANGES.shape, 4)),
    };
  });
  return { mountains };
}

/**
 * Moves every property at random. One that would leave its range is reflected back in.
 * @param {number[]} parent As `sharesOf` gives it.
 * @param {Random} random
 */
export function varied(parent, random) {
  return optionOf(parent.map((share) => 1 - Math.abs(1 - Math.abs(share + VARIATION * (2 * random() - 1)))));
}

/**
 * Every sibling must suit both cameras, or one that could not have been studied would be ruled out.
 * @param {import("./camera.js").Camera[]} cameras
 * @param {Random} random
 * @returns {Option[] | null} Null if the parent that was drawn does not suit these cameras.
 */
export function drawSiblings(cameras, random) {
  const parent = SHARES.map(() => random());
  if (!showsFourPeaks(optionOf(parent), cameras)) return null;
  /** @type {Option[]} */
  const siblings = [];
  for (let tried = 0; tried < TRIES; tried++) {
    const next = varied(parent, random);
    if (!showsFourPeaks(next, cameras) || siblings.some((it) => distanceBetween(it, next) < LEAST_DISTANCE)) continue;
    if (siblings.push(next) === POSITIONS.length) return shuffled(siblings, random);
  }
  return null;
}
