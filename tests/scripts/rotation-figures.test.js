import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { drawFigure } from "../../static/js/engines/rotation/figure.js";
import { ANGLES, pairsOf } from "../../static/js/engines/rotation/pairs.js";
import { HALF_FRAME, project } from "../../static/js/engines/rotation/projection.js";

const BANK = new URL("../../tests_app/content/tasks/mental-rotation/banks/1/bank.yaml", import.meta.url);
const FIGURES = [...readFileSync(BANK, "utf8").matchAll(/cubes: (.+)\s+turn: (\d+)\s+tilt: (\d+)/g)].map(
  ([, cubes, turn, tilt]) => ({ cubes: JSON.parse(cubes), turn: Number(turn), tilt: Number(tilt) }),
);
const VIEWS = ANGLES.flatMap((angle) => [false, true].map((mirrored) => ({ angle, mirrored })));
const PIXEL = 1 / 25;
// What counting pixels can miss of an area.
const SLACK = 0.03;

function everyView(check) {
  assert.equal(FIGURES.length * VIEWS.length, 136);
  for (const [index, figure] of FIGURES.entries()) {
    for (const view of VIEWS) check(figure, view, `figure ${index + 1}, ${JSON.stringify(view)}`);
  }
}

/** A chain from steps such as "xxYz", where a capital goes backwards. */
function figureOf(steps, turn = 60) {
  const cubes = [[0, 0, 0]];
  for (const step of steps) {
    cubes.push(cubes.at(-1).map((value, axis) => value + (step === "xyz"[axis]) - (step === "XYZ"[axis])));
  }
  return { cubes, turn, tilt: 25 };
}

// Pixels are numbered by row in a picture 1,000 wide. They lie off the centre, through which edges often pass.
const xOf = (pixel) => ((pixel % 1000) - 499.63) * PIXEL;
const yOf = (pixel) => (Math.floor(pixel / 1000) - 499.71) * PIXEL;

/** Paints the faces in their order, as SVG does, and tells which cube each pixel shows. */
function paint(faces) {
  const pixels = new Map();
  for (const { cube, corners } of faces) {
    const [columns, rows] = [0, 1].map((axis) => corners.map((corner) => Math.round(corner[axis] / PIXEL) + 500));
    const [left, right] = [Math.min(...columns) - 1, Math.max(...columns)];
    const [a, b, c, d] = corners;
    const side = (from, to, at) => (to[0] - from[0]) * (yOf(at) - from[1]) > (to[1] - from[1]) * (xOf(at) - from[0]);
    for (let row = Math.min(...rows) - 1; row <= Math.max(...rows); row++) {
      for (let at = row * 1000 + left; at <= row * 1000 + right; at++) {
        if ((side(a, b, at) + side(b, c, at) + side(c, d, at) + side(d, a, at)) % 4 === 0) pixels.set(at, cube);
      }
    }
  }
  return pixels;
}

const areaOf = (pixels, cube) => [...pixels.values()].filter((shown) => shown === cube).length * PIXEL ** 2;

/** The cubes that show under a quarter of a face (a tip, under 0.6), or under half of their outer faces in sight. */
function hiddenCubes(figure, view) {
  const faces = project(figure, view);
  const picture = paint(faces);
  return [...figure.cubes.keys()].filter((cube) => {
    const unobstructed = areaOf(paint(faces.filter((face) => face.cube === cube)), cube);
    const least = cube === 0 || cube === figure.cubes.length - 1 ? 0.6 : 0.25;
    return areaOf(picture, cube) + SLACK < Math.max(least, unobstructed / 2);
  });
}

function endArmsOverlap(figure, view) {
  const faces = project(figure, view);
  const [first, last] = [0, figure.cubes.length - 1].map((tip) => {
    const inLine = (cube) => cube.filter((value, axis) => value === figure.cubes[tip][axis]).length >= 2;
    const places = [...figure.cubes.keys()].filter((place) => inLine(figure.cubes[place]));
    const arm = places.filter((place, order) => (tip ? tip - place === places.length - 1 - order : place === order));
    return paint(faces.filter((face) => arm.includes(face.cube)));
  });
  return [...first.keys()].some((pixel) => last.has(pixel));
}

/** Sends a ray from a spot on the screen into the figure, and tells which cube it meets first. */
function rayCaster({ cubes, turn, tilt }, { angle, mirrored }) {
  const spin = (a, b, degrees) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const intoFigure = (screenX, screenY, screenZ) => {
    const [y, depth] = spin(screenY, screenZ, -tilt);
    const [x, z] = spin(screenX, depth, turn + angle);
    return [mirrored ? -x : x, y, z];
  };
  const middle = [0, 1, 2].map((axis) => {
    const values = cubes.map((cube) => cube[axis]).sort((a, b) => a - b);
    return (values[0] + values.at(-1)) / 2;
  });
  const way = intoFigure(0, 0, -1);
  return (x, y) => {
    const start = intoFigure(x, -y, 20);
    const distances = cubes.map((cube) => {
      const walls = (side) => way.map((w, i) => (cube[i] - middle[i] + side * Math.sign(w) - start[i]) / w);
      const enters = Math.max(...walls(-0.5));
      return enters < Math.min(...walls(0.5)) ? enters : Infinity;
    });
    const nearest = Math.min(...distances);
    return nearest === Infinity ? undefined : distances.indexOf(nearest);
  };
}

test("no cube of a shipped figure is hidden in any view, and its end arms stay apart", () => {
  everyView((figure, view, name) => {
    assert.deepEqual(hiddenCubes(figure, view), [], name);
    assert.equal(endArmsOverlap(figure, view), false, name);
  });
});

test("a tip behind another arm is found, in the view that hides it", () => {
  const behind = figureOf("zyyyxxxYY", 10);
  assert.ok(hiddenCubes(behind, { angle: 0, mirrored: false }).includes(0));
  assert.ok(!hiddenCubes(behind, { angle: 100, mirrored: false }).includes(0));
});

test("end arms that cross are found", () => {
  const figure = figureOf("xxxyyzzYY");
  assert.ok(VIEWS.some((view) => endArmsOverlap(figure, view)));
});

test("painting the faces in order shows what rays from the eye would meet", () => {
  everyView((figure, view, name) => {
    const picture = paint(project(figure, view));
    const cast = rayCaster(figure, view);
    for (let row = 410; row < 590; row += 7) {
      for (let pixel = row * 1000 + 410; pixel < row * 1000 + 590; pixel += 7) {
        assert.equal(picture.get(pixel), cast(xOf(pixel), yOf(pixel)), name);
      }
    }
  });
});

test("a figure stays in its frame while it turns right round", () => {
  everyView((figure, { angle, mirrored }, name) => {
    for (let more = 1; more < 360; more += 40) {
      const values = project(figure, { angle: angle + more, mirrored }).flatMap((face) => face.corners.flat());
      assert.ok(Math.max(...values.map(Math.abs)) <= HALF_FRAME, name);
    }
  });
});

test("both hands have the same three shades and the same shapes of face, none of them edge-on", () => {
  const looks = (figure, view) => {
    const described = project(figure, view).map(({ light, corners: [a, b, , d] }) => {
      const sides = [b[0] - a[0], b[1] - a[1], d[0] - a[0], d[1] - a[1]];
      assert.ok(Math.abs(sides[0] * sides[3] - sides[1] * sides[2]) > 0.3);
      return [light, ...sides].map((value) => Math.round(value * 1000)).join();
    });
    return new Set(described);
  };
  everyView((figure, view, name) => {
    assert.equal(looks(figure, view).size, 3, name);
    assert.deepEqual(looks(figure, view), looks(figure, { ...view, mirrored: !view.mirrored }), name);
  });
});

test("no mirrored pair is one picture and its reflection, as it would be at a bad turn", () => {
  const symmetry = (figure, view) => {
    const base = paint(project(figure, { angle: 0, mirrored: !view.mirrored }));
    const flip = (face) => ({ ...face, corners: face.corners.map(([x, y]) => [-x, y]) });
    const flipped = paint(project(figure, view).map(flip));
    return [...base].filter(([pixel, cube]) => flipped.get(pixel) === cube).length / base.size;
  };
  everyView((figure, view, name) => assert.ok(symmetry(figure, view) < 0.5, name));
  assert.ok(symmetry({ ...FIGURES[0], turn: 155 }, { angle: 50, mirrored: true }) > 0.99);
});

test("each picture stands in as many same as mirrored pairs, at whichever two angles the turned one is mirrored", () => {
  const choices = ANGLES.flatMap((first) => ANGLES.filter((angle) => angle > first).map((angle) => [first, angle]));
  assert.equal(choices.length, 6);
  for (const pairs of choices.map(pairsOf)) {
    assert.equal(new Set(pairs.map(({ angle, same }) => `${angle} ${same}`)).size, 8);
    for (const { angle, same, base, turned } of pairs) {
      assert.deepEqual([turned.angle - base.angle, turned.mirrored === base.mirrored], [angle, same]);
    }
    for (const side of ["base", "turned"]) {
      const pictures = (same) => pairs.filter((pair) => pair.same === same).map((pair) => JSON.stringify(pair[side]));
      assert.deepEqual(pictures(true).sort(), pictures(false).sort());
    }
  }
});

test("the drawing holds the projected faces in order, in one frame, without inline styles", () => {
  globalThis.document = {
    createElementNS: (_space, tag) => {
      const element = { tag, append: (...children) => Object.assign(element, { children }) };
      return Object.assign(element, { setAttribute: (name, value) => Object.assign(element, { [name]: value }) });
    },
  };
  const frames = new Set();
  everyView((figure, view, name) => {
    const drawing = drawFigure(figure, view);
    const polygons = drawing.children.filter(({ tag }) => tag === "polygon");
    const faces = project(figure, view).map(({ corners }) => corners.flat().map((value) => value.toFixed(3)));
    assert.deepEqual(
      polygons.map(({ points }) => points.split(/[ ,]/)),
      faces,
      name,
    );
    assert.equal(new Set(polygons.map(({ fill }) => fill)).size, 3, name);
    assert.doesNotMatch(JSON.stringify(drawing), /style|NaN/, name);
    frames.add(drawing.viewBox);
  });
  assert.equal(frames.size, 1);
});
