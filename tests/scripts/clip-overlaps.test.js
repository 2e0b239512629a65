import assert from "node:assert/strict";
import test from "node:test";
import { overlaps } from "../../tools/clips/contacts.js";
import { near } from "./support.js";

const CIRCLE = { form: "circle", colour: "red", at: [20, 50] };
const CROSSING = { start: 0, seconds: 2, who: "circle", do: "slide", path: [[120, 50]], ease: "steady" };
const found = (parts) => overlaps({ seconds: 2, actors: [CIRCLE], moves: [CROSSING], ...parts });
const pairs = (parts) => found(parts).map(({ between }) => between);
const square = (at) => ({ form: "square", colour: "blue", at });
const wall = (...points) => ({ kind: "wall", points });

test("passing through an actor is found once, with its times", () => {
  const all = found({ actors: [CIRCLE, square([70, 50])] });
  assert.equal(all.length, 1);
  assert.equal(all[0].between, "circle and square");
  near(all[0].from, (70 - 11.3 - 20) / 50, 0.03);
  near(all[0].to, (70 + 11.3 - 20) / 50, 0.03);
});

test("touching is allowed, and a graze is not", () => {
  assert.deepEqual(pairs({ actors: [CIRCLE, square([70, 61.3])] }), []);
  assert.deepEqual(pairs({ actors: [CIRCLE, square([70, 60.5])] }), ["circle and square"]);
});

test("a wall stops a body, and a gap in it does not", () => {
  assert.deepEqual(pairs({ scenery: [wall([70, 0], [70, 100])] }), ["circle and wall 1"]);
  assert.deepEqual(pairs({ scenery: [wall([70, 0], [70, 42]), wall([70, 58], [70, 100])] }), []);
});

test("a shut door stops a body, and an open one does not", () => {
  const door = { kind: "door", name: "door", at: [70, 40], length: 20 };
  assert.deepEqual(pairs({ scenery: [{ ...door, facing: 90 }] }), ["door and circle"]);
  assert.deepEqual(pairs({ scenery: [{ ...door, facing: 0 }] }), []);
});

test("a thing wholly inside another, or exactly on top of it, is found", () => {
  const thing = (kind, at) => ({ kind, name: kind, at });
  assert.deepEqual(pairs({ moves: [], scenery: [thing("ball", [20, 50])] }), ["ball and circle"]);
  const stacked = [thing("ball", [90, 20]), thing("apple", [90, 20])];
  assert.deepEqual(pairs({ moves: [], scenery: stacked }), ["ball and apple"]);
});

test("a gesture that reaches into a neighbour is found each time", () => {
  const moves = [{ start: 0, seconds: 2, who: "circle", do: "nod", amount: 3, times: 2 }];
  assert.deepEqual(pairs({ actors: [CIRCLE, square([32, 50])], moves }), ["circle and square", "circle and square"]);
});
