/** Paints the land, each column from near to far. A pixel takes each cell in the share that it covers. */

import { ramp } from "../scene/arithmetic.js";
import { FOCAL_LENGTH } from "../scene/camera.js";
import { CELLS, DEPTHS, downPicture, findSlope, HEIGHT, ROWS, WIDTH } from "./grid.js";
import { exposed, illuminate } from "./light.js";
import { SKY_ROWS, skyOver } from "./sky.js";
import { cover, NEAREST_SHORE, Spot } from "./surface.js";

/** @typedef {import("./erosion.js").Land} Land */

// In pixels. Cells that are thinner are painted together.
const THINNEST = 0.6;
// A canopy is kept as a whole number of these units of height.
const CANOPY_UNIT = 1e-4;
const PIXELS_PER_CANOPY = CANOPY_UNIT * FOCAL_LENGTH * WIDTH;

/** Paints pictures that share a camera, weather and ground. Open ground looks the same in each, so it is kept. */
export class Painter {
  spot = new Spot();
  // One column of pixels: red, green, blue and the share that is covered.
  strip = new Float32Array(HEIGHT * 4);
  // For each cell as it was last shaded: its red, green and blue, and its canopy in the top byte.
  looks = new Int32Array(CELLS);
  // If that was as open ground, one more than its sunlight in 64ths. Otherwise 0.
  keptAt = new Uint8Array(CELLS);

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {import("./noise.js").Noise} noise
   * @param {import("./weather.js").Weather} weather
   * @param {Land} ground
   */
  constructor(grid, noise, weather, ground) {
    this.grid = grid;
    this.noise = noise;
    this.weather = weather;
    this.ground = ground.heights;
    this.folds = ground.folds;
    this.sky = skyOver(grid, weather, noise);
  }

  /** @type {(land: Land, column: number, row: number, sunlight: number) => number} */
  lookOf({ heights, folds }, column, row, sunlight) {
    const { spot, grid } = this;
    spot.depth = DEPTHS[row];
    spot.x = grid.x + grid.rayX[column] * spot.depth;
    spot.y = grid.y + grid.rayY[column] * spot.depth;
    spot.height = heights[column * ROWS + row];
    spot.fold = folds[column * ROWS + row];
    spot.sunlit = sunlight / 64;
    // Open ground takes its slope from the ground alone, so that its look cannot depend on a mountain beside it.
    findSlope(grid, spot.height === this.ground[column * ROWS + row] ? this.ground : heights, column, row, spot.slope);
    cover(spot, this.weather, this.noise);
    illuminate(spot, this.weather, this.noise);
    const { colour } = spot;
    return (
      exposed(colour[0]) | (exposed(colour[1]) << 8) | (exposed(colour[2]) << 16) | ((spot.canopy / CANOPY_UNIT) << 24)
    );
  }

  /** @type {(land: Land, shadows: Float32Array, column: number) => void} */
  fillStrip(land, shadows, column) {
    const { strip, looks, keptAt, ground } = this;
    const { waterLevel } = this.weather;
    strip.fill(0);
    // Trees hide little, so only the bare land decides which cells are seen.
    let skyline = HEIGHT + THINNEST;
    let painted = HEIGHT;
    for (let row = 0, cell = column * ROWS; row < ROWS; row++, cell++) {
      const height = land.heights[cell];
      const depth = DEPTHS[row];
      const bare = downPicture(depth, height < waterLevel && depth > NEAREST_SHORE ? waterLevel : height);
      if (bare > skyline - THINNEST) continue;
      skyline = bare;
      const sunlight = (64 * ramp(-0.014, 0, height - shadows[cell])) | 0;
      const key = height === ground[cell] && land.folds[cell] === this.folds[cell] ? sunlight + 1 : 0;
      if (key === 0 || keptAt[cell] !== key) looks[cell] = this.lookOf(land, column, row, sunlight);
      keptAt[cell] = key;
      const look = looks[cell];
      const top = bare - ((look >> 24) * PIXELS_PER_CANOPY) / depth;
      for (let line = top > 0 ? top | 0 : 0; top < painted && line < painted; line++) {
        const share = Math.min(painted, line + 1) - Math.max(top, line);
        strip[4 * line] += share * (look & 255);
        strip[4 * line + 1] += share * ((look >> 8) & 255);
        strip[4 * line + 2] += share * ((look >> 16) & 255);
        strip[4 * line + 3] += share;
      }
      if (top < painted) painted = top;
    }
  }

  /** @type {(pixels: Uint8ClampedArray, column: number) => void} */
  layOverSky(pixels, column) {
    const { strip, sky } = this;
    for (let line = 0, at = 4 * column; line < HEIGHT; line++, at += 4 * WIDTH) {
      const open = 1 - strip[4 * line + 3];
      const behind = 3 * (column * SKY_ROWS + (line < SKY_ROWS ? line : SKY_ROWS - 1));
      pixels[at] = strip[4 * line] + open * sky[behind];
      pixels[at + 1] = strip[4 * line + 1] + open * sky[behind + 1];
      pixels[at + 2] = strip[4 * line + 2] + open * sky[behind + 2];
      pixels[at + 3] = 255;
    }
  }

  /**
   * @param {Land} land
   * @param {Float32Array} shadows
   */
  paint(land, shadows) {
    const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
    for (let column = 0; column < WIDTH; column++) {
      this.fillStrip(land, shadows, column);
      this.layOverSky(pixels, column);
    }
    return pixels;
  }
}
