/**
 * Where the faces of a cube figure fall on the screen, and how they are lit. Pure.
 * A figure's x is to the right, y up and z towards the viewer. Lengths are in edges of a cube.
 */

import { sum } from "../../core/stats.js";

/** @typedef {{cubes: number[][], turn: number, tilt: number}} Figure An item's data. */
/** @typedef {{angle: number, mirrored: boolean}} View `angle` is added to the figure's base turn. */
/**
 * @typedef {object} Face
 * @property {number} cube Its place in the chain, from 0.
 * @property {number[][]} corners Their y runs down, as in SVG.
 * @property {boolean[]} seams For the side that begins at each corner, whether the surface goes on flat beyond it.
 * @property {number} light The cosine of its angle to the lamp.
 */

// tests_app/engines/cubes.py refuses a figure that would leave the frame at any turn.
export const HALF_FRAME = 3.6;

const AXES = [0, 1, 2];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
// From above the viewer's left shoulder, so that the three faces in sight always differ.
const LAMP = [-0.5, 0.7, 0.5];

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => sum(a.map((value, axis) => value * b[axis]));

/**
 * The directions right, up and towards the viewer, in the figure's own coordinates.
 * @param {number} turn Degrees anticlockwise, as seen from above.
 * @param {number} tilt Degrees by which the viewer looks down.
 */
function camera(turn, tilt) {
  const [[sin, cos], [rise, level]] = [turn, tilt]
    .map((degrees) => (degrees * Math.PI) / 180)
    .map((radians) => [Math.sin(radians), Math.cos(radians)]);
  return [
    [cos, 0, sin],
    [sin * rise, level, -cos * rise],
    [-sin * level, rise, cos * level],
  ];
}

/**
 * The cubes about the middle of their box. The mirror is upright and turns with the figure, so that both hands have
 * the same heights, slopes of edges and shades. Flipping the picture instead would give the answer away by these.
 * @param {number[][]} cubes
 * @param {boolean} mirrored
 */
function centred(cubes, mirrored) {
  const middle = AXES.map((axis) => cubes.map((cube) => cube[axis])).map(
    (values) => (Math.min(...values) + Math.max(...values)) / 2,
  );
  return cubes.map(([x, y, z]) => [(x - middle[0]) * (mirrored ? -1 : 1), y - middle[1], z - middle[2]]);
}

/**
 * The outer faces that look towards the viewer, in the order to paint them. For equal cubes on a grid, seen without
 * perspective, the order of their centres' depths is exact.
 * @param {Figure} figure
 * @param {View} view
 * @returns {Face[]}
 */
export function project({ cubes, turn, tilt }, { angle, mirrored }) {
  const [right, up, towards] = camera(turn + angle, tilt);
  const centres = centred(cubes, mirrored);
  const farToNear = [...centres.entries()].sort(([, a], [, b]) => dot(a, towards) - dot(b, towards));
  const filled = new Set(centres.map(String));
  return farToNear.flatMap(([cube, centre]) =>
    AXES.flatMap((axis) => {
      const side = Math.sign(towards[axis]);
      /** @param {number[]} offset Out of the face, then the two ways along it. */
      const at = (offset) => centre.map((value, index) => value + offset[(index + 3 - axis) % 3]);
      /** @param {number[]} offset */
      const hasCube = (offset) => filled.has(String(at(offset)));
      if (hasCube([side, 0, 0])) return [];
      const corners = CORNERS.map((way) => at([side, ...way].map((part) => part / 2)));
      return {
        cube,
        corners: corners.map((point) => [dot(point, right), -dot(point, up)]),
        seams: SIDES.map((way) => hasCube([0, ...way]) && !hasCube([side, ...way])),
        light: side * dot(LAMP, [right[axis], up[axis], towards[axis]]),
      };
    }),
  );
}
