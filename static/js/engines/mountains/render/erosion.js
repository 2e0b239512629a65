/**
 * Cuts gullies into smooth slopes. Each octave lays stripes that run downhill, and tilts the slope that the next one
 * follows, so that small gullies branch from large ones as if water had made them.
 */

import { sine } from "../scene/arithmetic.js";
import { DEPTHS, downPicture, findSlope, HEIGHT, ROWS, WIDTH } from "./grid.js";
import { sample } from "./noise.js";

/** @typedef {{ heights: Float32Array, folds: Float32Array }} Land Folds are 1 on a crest and -1 in a gully. */
/** @typedef {{ frequency: number, octaves: number, depth: number, crags: number }} Gullies */

// One turn is 1024 steps, and a quarter more makes it a table of cosines too.
const WAVE = Float32Array.from({ length: 1280 }, (_, index) => sine((index * 360) / 1024));
// A slope that lies this many pixels behind a nearer one stays hidden however it is cut, so it is left smooth.
const OUT_OF_SIGHT = 10;
const GENTLEST = 0.14;

/** One is filled again for every place. */
class Cut {
  x = 0.5;
  y = 0.5;
  slope = new Float64Array(2);
  steepness = 0.5;
  height = 0.5;
  fold = 0.5;
}

/**
 * Sets the cut's height and fold. An octave blends a wave from each of the four nearest lattice points.
 * @type {(cut: Cut, phases: Int32Array, gullies: Gullies) => void}
 */
function carve(cut, phases, { frequency, octaves, depth }) {
  let east = cut.slope[0];
  let north = cut.slope[1];
  let weight = 1;
  cut.height = 0;
  cut.fold = 0;
  for (let octave = 0; octave < octaves; octave++, frequency *= 2.07, weight *= 0.86) {
    const scale = 1 / Math.sqrt(east * east + north * north + 0.003);
    const acrossX = -north * scale;
    const acrossY = east * scale;
    const x = cut.x * frequency + 1031.3;
    const y = cut.y * frequency + 1043.1;
    const i = x | 0;
    const j = y | 0;
    const u = x - i;
    const v = y - j;
    const s = u * u * (3 - 2 * u);
    const t = v * v * (3 - 2 * v);
    const stepX = (acrossX * 1024) | 0;
    const stepY = (acrossY * 1024) | 0;
    const start = (u * stepX + v * stepY) | 0;
    const node = j * 61 + i;
    const a = (start + phases[node & 4095]) & 1023;
    const b = (start - stepX + phases[(node + 1) & 4095]) & 1023;
    const c = (start - stepY + phases[(node + 61) & 4095]) & 1023;
    const d = (start - stepX - stepY + phases[(node + 62) & 4095]) & 1023;
    const st = s * t;
    const rest = 1 - s - t + st;
    const cos = rest * WAVE[a + 256] + (s - st) * WAVE[b + 256] + (t - st) * WAVE[c + 256] + st * WAVE[d + 256];
    const sin = rest * WAVE[a] + (s - st) * WAVE[b] + (t - st) * WAVE[c] + st * WAVE[d];
    const full = 1 / Math.sqrt(cos * cos + sin * sin + 0.02);
    // Sharp crests between rounded troughs.
    const trough = Math.sqrt(2.001 - 2 * cos * full);
    cut.height += (depth * weight * (1.15 - trough)) / frequency;
    cut.fold += 0.5 * weight * (1.15 - trough);
    const tilt = (-7 * depth * cut.steepness * weight * sin * full) / (trough + 0.3);
    east += tilt * acrossX;
    north += tilt * acrossY;
  }
}

/**
 * Adds the smooth `relief`, eroded, to the land.
 * @param {Land} land
 * @param {Float32Array} relief
 * @param {import("./grid.js").Grid} grid
 * @param {import("./noise.js").Noise} noise
 * @param {Gullies} gullies
 */
export function addEroded({ heights, folds }, relief, grid, { phases, soft }, gullies) {
  const cut = new Cut();
  const erodeColumn = (/** @type {number} */ column) => {
    let skyline = HEIGHT + 0.5;
    for (let row = 0, cell = column * ROWS; row < ROWS; row++, cell++) {
      if (relief[cell] === 0) continue;
      heights[cell] += relief[cell];
      const down = downPicture(DEPTHS[row], heights[cell]);
      if (down < skyline) skyline = down;
      if (down > skyline + OUT_OF_SIGHT) continue;
      findSlope(grid, relief, column, row, cut.slope);
      cut.steepness = Math.sqrt(cut.slope[0] * cut.slope[0] + cut.slope[1] * cut.slope[1]);
      if (cut.steepness < GENTLEST) continue;
      cut.x = grid.x + grid.rayX[column] * DEPTHS[row];
      cut.y = grid.y + grid.rayY[column] * DEPTHS[row];
      carve(cut, phases, gullies);
      const strength = (2 * (cut.steepness - GENTLEST)) / (cut.steepness + 0.7);
      const crag = sample(soft, cut.x * gullies.frequency * 0.36, cut.y * gullies.frequency * 0.36);
      heights[cell] += strength * (cut.height + gullies.crags * crag * strength);
      folds[cell] += strength * (cut.fold + 0.5 * crag);
    }
  };
  for (let column = 0; column < WIDTH; column++) erodeColumn(column);
}
