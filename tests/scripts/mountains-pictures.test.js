import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { inflateSync } from "node:zlib";
import { DEPTHS, downPicture, gridAt, HEIGHT, ROWS, WIDTH } from "../../static/js/engines/mountains/render/grid.js";
import { groundOn } from "../../static/js/engines/mountains/render/ground.js";
import { withMountains } from "../../static/js/engines/mountains/render/massif.js";
import { noiseOf } from "../../static/js/engines/mountains/render/noise.js";
import { PICTURES, RENDERER_VERSION, rendererOf } from "../../static/js/engines/mountains/render/pictures.js";
import { shadowHeights } from "../../static/js/engines/mountains/render/shadows.js";
import { sceneOf } from "../../static/js/engines/mountains/scene/generate.js";
import { pngOf } from "../../tools/mountains/png.js";
import { SHIPPED, seenFrom } from "./mountains-support.js";
import { near } from "./support.js";

// Other pixels need another version.
const PINNED = {
  1: ["59769c37e18aefe7", "5061f14662e5a4b9", "9aadf338ee7139e1", "041b969f5283dcf5", "efa21d93a7fef2f1"],
};
const SCENE = sceneOf("pinned 0");
const SET = PICTURES.map(rendererOf(SCENE));
// Raising the land of all 570 shipped pictures takes minutes, so by default only the most crowded are checked.
const CHECKED = process.env.ALL_MOUNTAINS ? 570 : 8;

const hashOf = ({ pixels }) => createHash("sha256").update(pixels).digest("hex").slice(0, 16);

test("a set is five opaque pictures, with the pixels of this renderer version", () => {
  assert.deepEqual(SET.map(hashOf), PINNED[RENDERER_VERSION]);
  for (const { width, height, pixels } of SET) {
    assert.deepEqual([width, height, pixels.length], [768, 512, 768 * 512 * 4]);
    assert.ok(pixels.every((value, index) => index % 4 < 3 || value === 255));
  }
});

test("an option's picture depends neither on the answer nor on what was drawn before it", () => {
  const draw = rendererOf({ ...SCENE, answer: (SCENE.answer + 1) % 4 });
  assert.deepEqual([3, 1].map(draw).map(hashOf), [SET[4], SET[2]].map(hashOf));
});

test("the study picture shows the answer's mountains", () => {
  assert.equal(hashOf(rendererOf({ ...SCENE, study: SCENE.test })("study")), hashOf(SET[1 + SCENE.answer]));
});

test("a wall's shadow falls away from the sun, as far as the sun's height gives", () => {
  const row = DEPTHS.findIndex((depth) => depth > 4);
  const heights = new Float32Array(WIDTH * ROWS).fill(0.5, 384 * ROWS, 385 * ROWS);
  // The camera looks north, and the sun is in the east.
  const shadows = shadowHeights(heights, gridAt(180), { bearing: 90, elevation: 45 });
  const shaded = Array.from({ length: WIDTH }, (_, column) => column).filter((it) => shadows[it * ROWS + row] > 0);
  assert.equal(shaded.at(-1), 383);
  near(shaded.length, downPicture(DEPTHS[row], 0) - downPicture(DEPTHS[row], 0.5), 1.5);
});

/** How much of a mountain's height shows above all the land in front of its foot, in the column of its peak. */
function shareSeen({ heights }, peak) {
  const column = Math.floor((peak.across + 0.5) * WIDTH);
  const highest = (nearest, furthest) => {
    const downs = DEPTHS.map((depth, row) =>
      depth >= nearest && depth < furthest ? downPicture(depth, heights[column * ROWS + row]) : HEIGHT,
    );
    return Math.min(...downs);
  };
  const top = highest(peak.depth - 0.15, peak.depth + 0.15);
  assert.ok(top > 0);
  return (highest(0, peak.depth - 0.6 * peak.width) - top) / (WIDTH * (peak.down(0) - peak.down(peak.height)));
}

function shippedPictures() {
  return SHIPPED.flatMap(({ noise, study, test: view, options, answer }) =>
    [[study, options[answer]], ...options.map((option) => [view, option])].map(([{ bearing }, option]) => {
      const peaks = option.mountains.map((mountain) => seenFrom(bearing, mountain));
      const room = peaks.flatMap((far) =>
        peaks.filter((it) => it.depth < far.depth).map((it) => it.outline(far.across) - far.down(far.height)),
      );
      return { noise, bearing, option, peaks, room: Math.min(1, ...room) };
    }),
  );
}

function landOf({ noise: seed, bearing, option }) {
  const [grid, noise] = [gridAt(bearing), noiseOf(seed)];
  return withMountains(groundOn(grid, noise), option, grid, noise);
}

test("in the land as it is drawn, the top of every mountain shows", (t) => {
  const crowded = shippedPictures().sort((one, other) => one.room - other.room);
  const shares = crowded.slice(0, CHECKED).flatMap((picture) => {
    const land = landOf(picture);
    return picture.peaks.map((peak) => shareSeen(land, peak));
  });
  t.diagnostic(`least share of a mountain's height in view: ${Math.min(...shares).toFixed(2)}`);
  assert.equal(shares.length, 4 * CHECKED);
  assert.ok(Math.min(...shares) > 0.4);
});

test("that check finds a hidden mountain, and the largest near one still starts below the picture", () => {
  const mountains = [
    { magnitude: 1.15, phase: 0, height: 0.62, width: 0.9, shape: 1 },
    { magnitude: 0.01, phase: 180, height: 0.28, width: 0.55, shape: 0 },
  ];
  const land = landOf({ noise: 1, bearing: 0, option: { mountains } });
  assert.ok(shareSeen(land, seenFrom(0, mountains[1])) < 0.4);
  for (let column = 0; column < WIDTH; column++)
    assert.ok(downPicture(DEPTHS[0], land.heights[column * ROWS]) > HEIGHT);
});

test("a PNG holds the pixels, and ends with the standard last chunk", () => {
  const png = Buffer.from(pngOf({ width: 1, height: 2, pixels: Uint8ClampedArray.of(1, 2, 3, 4, 5, 6, 7, 8) }));
  assert.deepEqual([...inflateSync(png.subarray(41, -16))], [0, 1, 2, 3, 4, 0, 5, 6, 7, 8]);
  assert.equal(png.subarray(-12).toString("hex"), "0000000049454e44ae426082");
});
