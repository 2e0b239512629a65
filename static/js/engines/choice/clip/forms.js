/** The outline of everything that can stand on the stage, about its own centre and facing right. */

/** @typedef {[number, number]} Point */

export const STAGE = { width: 150, height: 100 };
export const WALL_WIDTH = 1.8;

/**
 * @param {number} corners
 * @param {(corner: number) => number} radius
 * @returns {Point[]}
 */
function around(corners, radius) {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radius(corner) * Math.cos(angle), radius(corner) * Math.sin(angle)];
  });
}

const STONE_RADII = [6.2, 5.6, 6.3, 5.5, 6.1, 6.4, 5.4, 6.0, 5.8];

/**
 * The actors' forms have about the same area, so that none looks the stronger by itself.
 * @type {Record<string, Point[]>}
 */
export const OUTLINES = {
  circle: around(48, () => 6),
  square: [
    [5.3, -5.3],
    [5.3, 5.3],
    [-5.3, 5.3],
    [-5.3, -5.3],
  ],
  triangle: [
    [8.6, 0],
    [-4.8, 6.8],
    [-4.8, -6.8],
  ],
  star: around(10, (corner) => (corner % 2 ? 4.2 : 8)),
  cross: [
    [6.6, -2.7],
    [6.6, 2.7],
    [2.7, 2.7],
    [2.7, 6.6],
    [-2.7, 6.6],
    [-2.7, 2.7],
    [-6.6, 2.7],
    [-6.6, -2.7],
    [-2.7, -2.7],
    [-2.7, -6.6],
    [2.7, -6.6],
    [2.7, -2.7],
  ],
  ball: around(24, () => 3),
  apple: around(24, () => 3),
  stone: around(STONE_RADII.length, (corner) => STONE_RADII[corner]),
};
