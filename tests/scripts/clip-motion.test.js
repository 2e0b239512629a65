import assert from "node:assert/strict";
import test from "node:test";
import { film, frameAt } from "../../static/js/engines/choice/clip/motion.js";
import { curveThrough, EASINGS } from "../../static/js/engines/choice/clip/path.js";
import { near } from "./support.js";

const filmOf = (...moves) =>
  film({
    seconds: 4,
    actors: [
      { form: "circle", colour: "red", at: [10, 10] },
      { form: "square", colour: "blue", at: [10, 60] },
    ],
    scenery: [{ kind: "ball", name: "ball", at: [20, 10] }],
    moves: moves.map((move) => ({ start: 1, seconds: 2, who: "circle", ease: "steady", ...move })),
  });
const poseAt = (seconds, ...moves) => frameAt(filmOf(...moves), seconds).circle;
const AT_REST = { x: 10, y: 10, angle: 0, scale: 1 };

test("every easing runs from 0 to 1 without a jump or a step back", () => {
  assert.equal(Object.keys(EASINGS).length, 6);
  for (const [name, ease] of Object.entries(EASINGS)) {
    near(ease(0), 0);
    near(ease(1), 1);
    for (let step = 0; step < 100; step++) {
      const gain = ease((step + 1) / 100) - ease(step / 100);
      assert.ok(gain >= 0 && gain < 0.041, name);
    }
  }
});

test("a curve passes through its points at an even speed", () => {
  const curve = curveThrough([0, 40, 80].map((x) => [x, x === 40 ? 20 : 0]));
  near(Math.hypot(curve(0.5)[0] - 40, curve(0.5)[1] - 20), 0, 1e-6);
  assert.deepEqual([curve(0), curve(1)].flat(), [0, 0, 80, 0]);
  const stride = (share) => Math.hypot(...curve(share + 0.01).map((value, axis) => value - curve(share)[axis]));
  near(stride(0), stride(0.3), 0.02);
});

test("a slide waits for its start, keeps its facing, and stays where it ends", () => {
  const slide = { do: "slide", path: [[10, 40]] };
  assert.deepEqual(poseAt(1, slide), AT_REST);
  near(poseAt(2, slide).y, 25);
  assert.deepEqual(poseAt(99, slide), { ...AT_REST, y: 40 });
});

test("a move to where the body stands leaves it there", () => {
  assert.deepEqual(poseAt(2, { do: "go", path: [[10, 10]] }), AT_REST);
});

test("going and watching turn the front gradually", () => {
  for (const move of [
    { do: "go", path: [[10, 40]] },
    { do: "watch", target: "square" },
  ]) {
    near(poseAt(1 + 1 / 60, move).angle, 11, 1e-6);
    near(poseAt(3, move).angle, 90, 0.01);
  }
});

test("facing takes the short way round, and spinning the way that it is told", () => {
  near(poseAt(3, { do: "face", angle: 270 }).angle, -90);
  near(poseAt(3, { do: "spin", angle: 270 }).angle, 270);
});

test("a carried thing keeps its place at the carrier's front, whichever move is written first", () => {
  const ride = { who: "ball", do: "ride", target: "circle" };
  const { ball } = frameAt(filmOf(ride, { do: "slide", path: [[50, 10]] }, { do: "spin", angle: 90 }), 3);
  near(ball.x, 50);
  near(ball.y, 20);
});

test("a gesture shows while it lasts and leaves no trace", () => {
  for (const gesture of ["tremble", "shake", "nod", "hop"]) {
    assert.notDeepEqual(poseAt(1.3, { do: gesture }), AT_REST, gesture);
    assert.deepEqual(poseAt(3.1, { do: gesture }), AT_REST, gesture);
  }
});

test("a moment between two frames is blended", () => {
  near(poseAt(1 + 1 / 120, { do: "grow", amount: 2.2 }).scale, 1.005);
});
