import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { withAnswerAt } from "../../static/js/engines/mountains/scene/answers.js";
import { distanceBetween } from "../../static/js/engines/mountains/scene/distance.js";
import { sharesOf } from "../../static/js/engines/mountains/scene/format.js";
import { scenesOf } from "../../static/js/engines/mountains/scene/generate.js";
import { varied } from "../../static/js/engines/mountains/scene/siblings.js";
import { mean, SCORED, seenFrom } from "./mountains-support.js";

const SETS = scenesOf("guessing", 2000);
const COLUMNS = Array.from({ length: 40 }, (_, column) => (column + 0.5) / 40 - 0.5);

const most = (values) => values.indexOf(Math.max(...values));
const least = (values) => values.indexOf(Math.min(...values));
const apart = (one, other) => Math.sqrt(mean(one.map((value, index) => (value - other[index]) ** 2)));
const remoteness = (lists) => lists.map((one) => mean(lists.map((other) => apart(one, other))));
const fromMiddle = (option) => sharesOf(option).map((share) => Math.abs(share - 0.5));
const each = (option, name) => option.mountains.map((mountain) => mountain[name]);
const rangeOf = (values) => Math.max(...values) - Math.min(...values);

function nearestNeighbours(options) {
  return options.map((one) => Math.min(...options.filter((it) => it !== one).map((it) => distanceBetween(one, it))));
}

/** Each feature votes for the options that have neither its highest nor its lowest value. */
function votes(options) {
  const shares = options.map(sharesOf);
  const isBetween = (share, at) => shares.some((it) => it[at] < share) && shares.some((it) => it[at] > share);
  return shares.map((list) => list.filter(isBetween).length);
}

function outlineOf(option, bearing) {
  const seen = option.mountains.map((mountain) => seenFrom(bearing, mountain));
  return COLUMNS.map((at) => Math.min(0.5, ...seen.map((mountain) => mountain.outline(at))));
}

// Each is given the options and their camera's bearing, and nothing of the study picture.
const STRATEGIES = {
  "most central": (options) => least(remoteness(options.map(sharesOf))),
  "least central": (options) => most(remoteness(options.map(sharesOf))),
  "one of the closest pair": (options) => least(nearestNeighbours(options)),
  "a vote of the features": (options) => most(votes(options)),
  "nearest the middle of the ranges": (options) => least(options.map((it) => mean(fromMiddle(it)))),
  "most extreme": (options) => most(options.map((it) => mean(fromMiddle(it)))),
  tallest: (options) => most(options.map((it) => Math.max(...each(it, "height")))),
  "most varied in shape": (options) => most(options.map((it) => rangeOf(each(it, "shape")))),
  "most spread out": (options) => most(options.map((it) => mean(each(it, "magnitude")))),
  "most central outline": (options, bearing) => least(remoteness(options.map((it) => outlineOf(it, bearing)))),
  "largest outline": (options, bearing) => least(options.map((it) => mean(outlineOf(it, bearing)))),
  "always the first": () => 0,
};

function percentRight(strategy, scenes) {
  return (100 * scenes.filter((it) => strategy(it.options, it.test.bearing) === it.answer).length) / scenes.length;
}

test("there are 2,000 different sets, and 100 shipped ones", () => {
  assert.equal(new Set(SETS.map((scene) => JSON.stringify(scene.options))).size, 2000);
  assert.equal(SCORED.length, 100);
});

for (const [name, strategy] of Object.entries(STRATEGIES)) {
  test(`without the study picture, "${name}" scores at chance`, (t) => {
    const [generated, shipped] = [percentRight(strategy, SETS), percentRight(strategy, SCORED)];
    t.diagnostic(`${generated}% of generated sets, ${shipped} of the shipped`);
    assert.ok(Math.abs(generated - 25) <= 3, `${generated}%`);
    assert.ok(shipped <= 35, `${shipped} of 100`);
  });
}

for (const name of ["most central", "a vote of the features", "most central outline"]) {
  test(`"${name}" does beat foils that are made by varying the target`, (t) => {
    const random = seeded("control");
    const flawed = SETS.map((scene) => {
      const target = scene.options[scene.answer];
      const options = [target, ...[1, 2, 3].map(() => varied(sharesOf(target), random))];
      return withAnswerAt({ ...scene, options, answer: 0 }, scene.answer);
    });
    const percent = percentRight(STRATEGIES[name], flawed);
    t.diagnostic(`${percent}%`);
    assert.ok(percent > 40, `${percent}%`);
  });
}
