/** Which two views of a figure each of its trials shows. Pure. */

/** @typedef {import("./projection.js").View} View */
/** @typedef {{angle: number, same: boolean, base: View, turned: View}} Pair */

// tests_app/engines/cubes.py checks every figure at these angles, and at no others.
export const ANGLES = [0, 50, 100, 150];

/**
 * A figure's eight trials. Each picture stands in as many same as mirrored pairs, so none tells the answer alone.
 * @param {number[]} mirroredAt The two angles at which the turned picture is the mirror image.
 * @returns {Pair[]}
 */
export function pairsOf(mirroredAt) {
  return ANGLES.flatMap((angle) => {
    const mirrored = mirroredAt.includes(angle);
    return [true, false].map((same) => ({
      angle,
      same,
      base: { angle: 0, mirrored: same ? mirrored : !mirrored },
      turned: { angle, mirrored },
    }));
  });
}
