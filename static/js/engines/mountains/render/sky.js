/** The sky, with a layer of cloud in perspective. */

import { mix, ramp } from "../scene/arithmetic.js";
import { HEIGHT, WIDTH } from "./grid.js";
import { exposed } from "./light.js";
import { sample } from "./noise.js";

// The distant ranges always reach above this row of pixels.
export const SKY_ROWS = Math.round(0.3 * HEIGHT);

/**
 * Red, green and blue for each pixel of the top rows, column by column.
 * @param {import("./grid.js").Grid} grid
 * @param {import("./weather.js").Weather} weather
 * @param {import("./noise.js").Noise} noise
 */
export function skyOver(grid, weather, { soft, rough }) {
  const { toSun, horizon, zenith, haze, cloud } = weather;
  const sky = new Float32Array(WIDTH * SKY_ROWS * 3);
  /** @type {(x: number, y: number) => number} */
  const thicknessAt = (x, y) => sample(soft, x, y) + 0.16 * sample(rough, 2.3 * x, 2.3 * y) + weather.cloudiness;
  for (let column = 0; column < WIDTH; column++) {
    const sunward = grid.rayX[column] * toSun[0] + grid.rayY[column] * toSun[1];
    for (let line = 0; line < SKY_ROWS; line++) {
      const up = 1 - line / SKY_ROWS;
      const away = 0.85 / (up + 0.12);
      const x = grid.rayX[column] * away + toSun[0];
      const y = grid.rayY[column] * away + toSun[1];
      const thickness = thicknessAt(x, y);
      const cover = 0.92 * ramp(0, 0.32, thickness) * ramp(0.2, 0.65, up);
      // A cloud is dark underneath, where more of it lies above along the line of sight.
      const above = cover > 0 ? thicknessAt(x - 0.04 * grid.rayX[column], y - 0.04 * grid.rayY[column]) : 0;
      const dark = 0.9 * ramp(-0.05, 0.55, above);
      const blue = ramp(0.15, 1.15, up - 0.25 * sunward - 0.05);
      for (let band = 0; band < 3; band++) {
        const clear = mix(horizon[band], zenith[band], blue);
        sky[(column * SKY_ROWS + line) * 3 + band] = exposed(mix(clear, mix(cloud[band], haze[band], dark), cover));
      }
    }
  }
  return sky;
}
