/** Sun, sky and air: from the colour of a surface to the light that reaches the camera. */

import { ramp } from "../scene/arithmetic.js";
import { sample } from "./noise.js";

/** @typedef {import("./surface.js").Spot} Spot */
/** @typedef {import("./weather.js").Weather} Weather */

/**
 * Clouds shade only the distance, where they cannot be mistaken for the form of a mountain.
 * @type {(spot: Spot, weather: Weather, soft: Float32Array) => number}
 */
function cloudShade({ x, y, depth }, weather, soft) {
  const cloud = sample(soft, 0.11 * x + weather.toSun[0], 0.11 * y + weather.toSun[1]) + weather.cloudiness;
  return 0.75 * ramp(5.4, 6.6, depth) * ramp(0, 0.25, cloud);
}

/**
 * Replaces the spot's colour with the light that comes from it.
 * @param {Spot} spot
 * @param {Weather} weather
 * @param {import("./noise.js").Noise} noise
 */
export function illuminate(spot, weather, { soft }) {
  const { slope, colour, depth, height } = spot;
  const { toSun, sunlight, skylight, haze, horizon, zenith } = weather;
  const up = 1 / Math.sqrt(1 + slope[0] * slope[0] + slope[1] * slope[1]);
  const facing = (toSun[2] - slope[0] * toSun[0] - slope[1] * toSun[1]) * up;
  const unshaded = depth > 5.4 ? spot.sunlit * (1 - cloudShade(spot, weather, soft)) : spot.sunlit;
  const open = 0.9 + 0.3 * Math.max(spot.fold, -1.5);
  // Sunlit ground throws light back on to the slopes that face away from the sun.
  const sun = (facing > 0 ? facing * unshaded : 0) + 0.11 * (1 - up) * open;
  const sky = (0.45 + 0.55 * up) * open;

  const beyond = depth > 4.6 ? depth - 4.6 : 0;
  // Mist lies low, so that each mountain stands out against the paler foot of the one behind it.
  const low = height < 0.4 ? 1 - 2.5 * height : 0;
  const mist = weather.mistiness * low * low * (depth < 3.6 ? 0 : depth < 5.6 ? depth - 3.6 : 2);
  const far = ((beyond * beyond) / (beyond + 1.8)) * (1.1 - 0.75 * height);
  const thickness = mist + weather.haziness * (0.07 * (depth - 2.6) + far);
  const clear = 1 / (1 + thickness * (1 + 0.5 * thickness));
  const glow = 0.45 * (1 - clear) * (1 - clear);
  // Water mirrors more of the low sky far off, and where the wind ruffles it.
  const sheen = 0.1 * beyond + 0.07 * spot.patches - 0.06;
  for (let band = 0; band < 3; band++) {
    let light = colour[band] * (sun * sunlight[band] + sky * skylight[band]);
    if (spot.water > 0) light += (sheen * horizon[band] + 0.17 * zenith[band] - light) * spot.water;
    const air = haze[band] + (horizon[band] - haze[band]) * glow;
    colour[band] = air + (light - air) * clear;
  }
}

/**
 * Rolls off the highlights as film does, and gives a value from 0 to 255.
 * @param {number} light
 */
export function exposed(light) {
  const raised = light * (1.05 + 2.5 * light);
  return 255 * Math.sqrt(raised / (1.05 + 0.1 * light + raised));
}
