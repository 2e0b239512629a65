/** Browsers may round the built-in sine differently. They all agree on sums, products and square roots. */

/** @param {number} degrees */
export function sine(degrees) {
  const turned = degrees - 360 * Math.floor((degrees + 90) / 360);
  const x = ((turned > 90 ? 180 - turned : turned) * Math.PI) / 180;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
}

/** @param {number} degrees */
export const cosine = (degrees) => sine(degrees + 90);

/**
 * The same direction, from 0 up to 360.
 * @param {number} degrees
 */
export const compass = (degrees) => degrees - 360 * Math.floor(degrees / 360);

/** @type {(x: number, y: number) => number} */
export const lengthOf = (x, y) => Math.sqrt(x * x + y * y);

/** @type {(start: number, end: number, share: number) => number} */
export const mix = (start, end, share) => start + (end - start) * share;

/**
 * Eases from 0 at `start` to 1 at `end`, which may be the smaller.
 * @type {(start: number, end: number, value: number) => number}
 */
export const ramp = (start, end, value) => {
  const share = (value - start) / (end - start);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
};

/** @param {number} value */
export const hundredths = (value) => Math.round(value * 100) / 100;
