/** How unlike two landscapes are. */

import { sum } from "../../../core/stats.js";
import { POSITIONS, PROPERTIES, sharesOf } from "./format.js";

/** @typedef {import("./format.js").Option} Option */

/**
 * The root mean square difference of the twenty properties, as a share of their ranges. A viewer is not told which
 * way the camera turned, so mountains are paired at whichever quarter turn makes the two most alike.
 * @param {Option} one
 * @param {Option} other
 */
export function distanceBetween(one, other) {
  const [ours, theirs] = [sharesOf(one), sharesOf(other)];
  const squares = POSITIONS.map((quarters) => {
    const gaps = ours.map((share, index) => share - theirs[(index + quarters * PROPERTIES.length) % ours.length]);
    return sum(gaps.map((gap) => gap * gap));
  });
  return Math.sqrt(Math.min(...squares) / ours.length);
}

/**
 * The mean distance from the studied landscape to its three foils.
 * @param {{ options: Option[], answer: number }} scene
 */
export function foilDistance({ options, answer }) {
  return sum(options.map((option) => distanceBetween(option, options[answer]))) / (options.length - 1);
}

/**
 * The mean distance between any two options. Unlike the foil distance, it says nothing of which was studied.
 * @param {{ options: Option[] }} scene
 */
export function spreadOf({ options }) {
  return sum(options.map((_, answer) => foilDistance({ options, answer }))) / options.length;
}
