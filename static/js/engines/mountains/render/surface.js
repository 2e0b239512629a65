/** What covers the land at one place: meadow, heath, scree, rock, forest, snow or water. */

import { lengthOf, ramp } from "../scene/arithmetic.js";
import { sample } from "./noise.js";
import { crownAt } from "./trees.js";

/** @typedef {import("./noise.js").Noise} Noise */
/** @typedef {import("./weather.js").Weather} Weather */

const SNOW = [0.8, 0.82, 0.86];
const TREE_HEIGHT = 0.011;
// Lakes lie beyond this depth.
export const NEAREST_SHORE = 5.4;

/** One is filled again for every place, since a picture has some hundred thousand. */
export class Spot {
  x = 0.5;
  y = 0.5;
  depth = 0.5;
  height = 0.5;
  fold = 0.5;
  // From 0 in a cast shadow to 1 outside it.
  sunlit = 0.5;
  slope = new Float64Array(2);
  steepness = 0.5;
  // Noise at four scales.
  broad = 0.5;
  patches = 0.5;
  grain = 0.5;
  speckle = 0.5;
  // The shares of the place that these cover.
  rock = 0.5;
  snow = 0.5;
  water = 0.5;
  // How far a tree rises above the ground.
  canopy = 0.5;
  colour = new Float64Array(3);
}

/** @type {(colour: Float64Array, other: number[], share: number, tone: number) => void} */
function coat(colour, other, share, tone) {
  colour[0] += (other[0] * tone - colour[0]) * share;
  colour[1] += (other[1] * tone - colour[1]) * share;
  colour[2] += (other[2] * tone - colour[2]) * share;
}

/** @type {(spot: Spot, noise: Noise) => void} */
function readNoise(spot, { soft, rough, white }) {
  const { x, y, height } = spot;
  spot.broad = sample(soft, x * 0.17 + 0.3, y * 0.17);
  spot.patches = sample(rough, x * 0.42 + y * 0.18, y * 0.42 - x * 0.18);
  spot.grain = sample(rough, x * 2.3 + height * 1.9, y * 2.3 - height * 2.3) * (spot.depth < 5 ? 1 : 5 / spot.depth);
  spot.speckle = spot.depth < 6 ? sample(white, x * 0.85, y * 0.6 + height * 0.9) * (6 - spot.depth) * 0.4 : 0;
}

/** @type {(spot: Spot, weather: Weather) => void} */
function sowGround({ colour, height, steepness, fold, broad, patches, grain, speckle }, weather) {
  const rough = 0.6 * broad + 0.7 * patches + 0.4 * grain + 0.15 * speckle + 0.4 * fold;
  const heath = ramp(-0.05, 0.5, rough + 1.6 * height + 0.5 * steepness);
  // Slopes are darker than the plain, so that even a low mountain keeps its outline in a small picture.
  const tone = (1.08 - 0.36 * ramp(0.18, 0.55, steepness)) * (1 + 0.22 * grain + (0.1 + 0.16 * heath) * speckle);
  for (let band = 0; band < 3; band++) {
    colour[band] = (weather.meadow[band] + (weather.heath[band] - weather.meadow[band]) * heath) * tone;
  }
  const scree = ramp(0.02, 0.26, height - weather.treeLine + 0.14 * patches + 0.08 * grain - 0.05 * fold);
  if (scree > 0) coat(colour, weather.scree, 0.8 * scree, 0.9 + 0.3 * grain + 0.25 * speckle);
}

/** @type {(spot: Spot, weather: Weather, noise: Noise) => void} */
function bareRock(spot, weather, { rough }) {
  const { x, y, height, patches, grain, speckle } = spot;
  spot.rock = ramp(
    0.85,
    1.25,
    spot.steepness + 1.5 * (height - weather.treeLine) + 0.3 * spot.fold + 0.5 * grain + 0.2 * speckle,
  );
  if (spot.rock === 0) return;
  const strata = sample(rough, height * 2.6 + 0.05 * patches + 0.7 * x, 0.6 * y);
  coat(spot.colour, weather.rock, spot.rock, 1 + 0.4 * strata + 0.3 * (grain + patches + speckle));
  // Ledges and steps.
  const ledge = 1 + spot.rock * (0.6 * strata + 0.25 * speckle);
  spot.slope[0] = spot.slope[0] * ledge + spot.rock * (0.5 * grain + 0.2 * speckle);
  spot.slope[1] = spot.slope[1] * ledge + 0.5 * spot.rock * grain;
}

/** @type {(spot: Spot, weather: Weather) => void} */
function laySnow(spot, weather) {
  const cold = spot.height - weather.snowLine + 0.07 * spot.patches + 0.04 * spot.grain - 0.075 * spot.fold;
  spot.snow = 0;
  if (cold <= 0) return;
  spot.snow =
    ramp(0, 0.025, cold) *
    ramp(1.7, 1.35, spot.steepness + 0.7 * spot.grain + 0.25 * spot.speckle + 0.4 * spot.fold - 2 * cold);
  coat(spot.colour, SNOW, spot.snow, 1);
}

/** @type {(spot: Spot, weather: Weather, crowns: Float32Array) => void} */
function plantTrees(spot, weather, crowns) {
  const { broad, patches, steepness } = spot;
  const above = spot.height + 0.04 - weather.treeLine;
  // Woods keep to the lower slopes and their gullies, and follow winding valleys across the plain.
  const valley = 0.3 / (1 + 500 * broad * broad);
  const shelter = (steepness < 0.45 ? 0.6 * steepness : 0.27) - 0.3 * spot.fold - (above > 0 ? 5 * above : 0);
  const wooded = weather.woodedness + 0.55 * patches - 0.45 * broad + 0.1 * spot.grain + valley + shelter;
  const density = ramp(-0.08, 0.25, wooded) * (1 - spot.rock) * (1 - spot.snow);
  if (density === 0) return;
  const at = crownAt(spot.x, spot.y);
  const closeness = ramp(8, 4, spot.depth);
  const lot = crowns[at + 3];
  coat(spot.colour, weather.forest, density * (1 - closeness * (1 - 0.9 * density)), 1 - 0.35 * closeness);
  if (crowns[at] === 0 || lot >= density) return;
  coat(spot.colour, weather.forest, closeness, 0.6 - 0.5 * patches + crowns[at] * (0.7 + 1.2 * lot));
  spot.canopy = TREE_HEIGHT * crowns[at] * closeness;
  spot.slope[0] -= crowns[at + 1] * closeness;
  spot.slope[1] -= crowns[at + 2] * closeness;
}

/**
 * Sets the spot's colour, canopy and water from its height, steepness and climate, and roughens its slope.
 * @param {Spot} spot
 * @param {Weather} weather
 * @param {Noise} noise
 */
export function cover(spot, weather, noise) {
  spot.steepness = lengthOf(spot.slope[0], spot.slope[1]);
  spot.canopy = 0;
  spot.water = spot.depth > NEAREST_SHORE ? ramp(weather.waterLevel + 0.002, weather.waterLevel, spot.height) : 0;
  readNoise(spot, noise);
  sowGround(spot, weather);
  bareRock(spot, weather, noise);
  laySnow(spot, weather);
  if (spot.water === 0) plantTrees(spot, weather, noise.crowns);
}
