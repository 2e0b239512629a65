import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { sine } from "../../static/js/engines/mountains/scene/arithmetic.js";
import { distanceBetween, foilDistance } from "../../static/js/engines/mountains/scene/distance.js";
import { sceneAt, sceneOf, scenesOf } from "../../static/js/engines/mountains/scene/generate.js";
import { answerCounts, SHIPPED, seenFrom } from "./mountains-support.js";
import { near } from "./support.js";

const GENERATED = scenesOf("scenes", 200);
const SCENES = [...SHIPPED, ...GENERATED];

const turnBetween = (one, other) => ((other - one + 540) % 360) - 180;
const within = (value, low, high) => assert.ok(value >= low && value <= high, `${value} is outside ${low} to ${high}`);

test("the shipped scenes are found", () => assert.equal(SCENES.length, 314));

test("a seed gives the same scenes however many are asked for, and another seed gives others", () => {
  assert.deepEqual(scenesOf("scenes", 3), GENERATED.slice(0, 3));
  assert.deepEqual(sceneAt("scenes", 137), GENERATED[137]);
  assert.notDeepEqual(sceneOf("one").options, sceneOf("two").options);
});

test("a scene is plain JSON with at most two decimals", () => {
  assert.deepEqual(JSON.parse(JSON.stringify(GENERATED)), GENERATED);
  assert.doesNotMatch(JSON.stringify(GENERATED), /\.\d{3}/);
});

test("each 20 generated scenes have five answers in each position", () => {
  for (let first = 0; first < 200; first += 20) {
    assert.deepEqual(answerCounts(GENERATED.slice(first, first + 20)), [5, 5, 5, 5]);
  }
});

test("four options have four mountains each, within the documented ranges", () => {
  const options = SCENES.flatMap((scene) => scene.options);
  assert.equal(options.length, 4 * SCENES.length);
  for (const { mountains } of options) {
    assert.equal(mountains.length, 4);
    for (const [quarter, { magnitude, phase, height, width, shape }] of mountains.entries()) {
      within(magnitude, 0.65, 1.15);
      within(phase - 90 * quarter, 20, 70);
      within(height, 0.28, 0.62);
      within(width, 0.55, 0.9);
      within(shape, 0, 1);
    }
  }
});

test("the camera turns 40 degrees, about as often one way as the other", () => {
  const turns = SCENES.map((scene) => turnBetween(scene.study.bearing, scene.test.bearing));
  assert.deepEqual(new Set(turns), new Set([-40, 40]));
  within(turns.filter((turn) => turn > 0).length / turns.length, 0.4, 0.6);
});

test("the sun changes side and height, and the climate changes", () => {
  for (const { study, test: options } of SCENES) {
    const sides = [study, options].map((view) => turnBetween(view.bearing, view.sun.bearing));
    assert.ok(sides[0] * sides[1] < 0);
    for (const side of sides) within(Math.abs(side), 50, 90);
    for (const view of [study, options]) within(view.sun.elevation, 16, 40);
    within(Math.abs(turnBetween(study.sun.bearing, options.sun.bearing)), 60, 180);
    within(Math.abs(study.sun.elevation - options.sun.elevation), 6, 24);
    const change = ["warmth", "moisture"].map((name) => study.climate[name] - options.climate[name]);
    within(Math.hypot(...change), 0.549, Math.SQRT2);
  }
});

test("from both cameras, every option's peaks stand apart, in the picture and above all nearer outlines", () => {
  for (const scene of SCENES) {
    for (const { bearing } of [scene.study, scene.test]) {
      for (const seen of scene.options.map((it) => it.mountains.map((mountain) => seenFrom(bearing, mountain)))) {
        for (const peak of seen) {
          within(peak.across, -0.36, 0.36);
          within(peak.down(peak.height), 0.1, 0.6);
          for (const other of seen.filter((it) => it !== peak)) {
            assert.ok(Math.abs(other.across - peak.across) > 0.09);
            if (other.depth < peak.depth) assert.ok(other.outline(peak.across) > peak.down(peak.height / 2));
          }
        }
      }
    }
  }
});

test("no foil lies close to the studied landscape", () => {
  for (const { options, answer } of SCENES) {
    assert.equal(options.filter((option) => distanceBetween(option, options[answer]) < 0.3).length, 1);
  }
});

test("distance is a share of the ranges, and a quarter turn makes no difference to it", () => {
  const withHeights = (...heights) => ({
    mountains: heights.map((height, at) => ({ magnitude: 1, phase: 45 + 90 * at, height, width: 0.7, shape: 0.5 })),
  });
  const [low, high] = [withHeights(0.28, 0.28, 0.28, 0.28), withHeights(0.62, 0.62, 0.62, 0.62)];
  near(distanceBetween(low, high), Math.sqrt(4 / 20));
  near(distanceBetween(withHeights(0.3, 0.4, 0.5, 0.6), withHeights(0.6, 0.3, 0.4, 0.5)), 0);
  near(foilDistance({ options: [low, low, low, high], answer: 0 }), Math.sqrt(4 / 20) / 3);
});

test("the polynomial sine agrees with the built-in one", () => {
  for (let degrees = -720; degrees <= 720; degrees += 7) near(sine(degrees), Math.sin((degrees * Math.PI) / 180), 1e-7);
});

test("scenes and pixels use only arithmetic that every browser rounds alike", () => {
  const files = ["scene", "render"].flatMap((name) => {
    const folder = new URL(`../../static/js/engines/mountains/${name}/`, import.meta.url);
    return readdirSync(folder).map((file) => new URL(file, folder));
  });
  assert.ok(files.length >= 20);
  for (const file of files) {
    const code = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
    assert.doesNotMatch(code, /\*\*|Math\.(?!(abs|floor|round|min|max|sqrt|PI)\b)/, file.pathname);
  }
});
