/** A repeating patch of tree crowns, seen from above. */

import { seeded } from "../../../core/random.js";
import { lengthOf } from "../scene/arithmetic.js";

const SIDE = 512;
const TEXELS_PER_UNIT = 680;
const SPACING = 8;

/** Four numbers for each point: the crown's height, its lean to the east and north, and the tree's own lot. */
export function crownsOf() {
  const random = seeded("trees");
  const crowns = new Float32Array(SIDE * SIDE * 4);
  for (let y = 0; y < SIDE; y += SPACING) {
    for (let x = 0; x < SIDE; x += SPACING) {
      const [trunkX, trunkY] = [x + Math.floor(random() * SPACING), y + Math.floor(random() * SPACING)];
      const [size, lot] = [0.6 + 0.4 * random(), random()];
      const radius = 5.5 * size;
      for (let north = -5; north <= 5; north++) {
        for (let east = -5; east <= 5; east++) {
          const height = size * (1 - lengthOf(east, north) / radius);
          const at = 4 * (((trunkY + north) & (SIDE - 1)) * SIDE + ((trunkX + east) & (SIDE - 1)));
          if (height > crowns[at]) crowns.set([height, east / radius, north / radius, lot], at);
        }
      }
    }
  }
  return crowns;
}

/** @type {(x: number, y: number) => number} */
export const crownAt = (x, y) =>
  4 * (((y * TEXELS_PER_UNIT + 65536) & (SIDE - 1)) * SIDE + ((x * TEXELS_PER_UNIT + 65536) & (SIDE - 1)));
