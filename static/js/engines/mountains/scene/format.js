/** What a scene holds, and within which ranges. Angles are compass degrees; x is east and y is north. */

/**
 * @typedef {object} Mountain
 * @property {number} magnitude How far its peak is from the centre.
 * @property {number} phase In which direction.
 * @property {number} height
 * @property {number} width The radius of its foot.
 * @property {number} shape From 0, a point on hollow slopes, to 1, a dome.
 */
/** @typedef {{ bearing: number, elevation: number }} Sun */
/** @typedef {{ warmth: number, moisture: number }} Climate Each from 0 to 1. */
/** @typedef {{ bearing: number, sun: Sun, climate: Climate }} View The bearing is the camera's, from the centre. */
/** @typedef {{ mountains: Mountain[] }} Option */
/**
 * @typedef {object} Scene
 * @property {number} noise Seeds the ground, which all five pictures share.
 * @property {View} study
 * @property {View} test Shared by the four options.
 * @property {Option[]} options
 * @property {number} answer The index of the option that was studied.
 */
/** @typedef {readonly [number, number]} Range */

export const POSITIONS = [0, 1, 2, 3];
export const RUN_LENGTH = 20;
export const TURN = 40;

/**
 * Each mountain has a quarter of the compass, and the range of its phase is about that quarter's middle.
 * @type {Record<keyof Mountain, Range>}
 */
export const RANGES = {
  magnitude: [0.65, 1.15],
  phase: [-25, 25],
  height: [0.28, 0.62],
  width: [0.55, 0.9],
  shape: [0, 1],
};
export const PROPERTIES = /** @type {(keyof Mountain)[]} */ (Object.keys(RANGES));

/** @param {number} quarter */
export const middleOf = (quarter) => 45 + 90 * quarter;

/**
 * The five properties of each mountain in turn, each as a share of its range.
 * @param {Option} option
 */
export function sharesOf({ mountains }) {
  return mountains.flatMap((mountain, quarter) =>
    PROPERTIES.map((name) => {
      const [low, high] = RANGES[name];
      return (mountain[name] - (name === "phase" ? middleOf(quarter) : 0) - low) / (high - low);
    }),
  );
}
