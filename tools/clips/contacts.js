/** Finds the moments at which something in a clip passes through something else. */

import { OUTLINES, WALL_WIDTH } from "../../static/js/engines/choice/clip/forms.js";
import { bodiesOf, FRAMES_PER_SECOND, film } from "../../static/js/engines/choice/clip/motion.js";

/** @import { Point } from "../../static/js/engines/choice/clip/forms.js" */
/** @import { Clip, Frame } from "../../static/js/engines/choice/clip/motion.js" */
/** @typedef {{name: string, points: Point[], solid: boolean}} Figure A filled outline, or a thick line. */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{between: string, from: number, to: number, depth: number}} Overlap */

// Less than the width of the drawn outline: bodies this close are seen to touch.
const TOLERANCE = 0.35;
const PROBE_SPACING = 0.7;
// A door meets its frame at the hinge and at the latch.
const DOOR_END = 2.5;

/** @param {Figure} figure @returns {[Point, Point][]} */
function edges({ points, solid }) {
  const starts = solid ? points : points.slice(0, -1);
  return starts.map((point, index) => [point, points[(index + 1) % points.length]]);
}

/** @param {Point[]} points @returns {Point} */
const centreOf = (points) => points.reduce(([x, y], [u, v]) => [x + u / points.length, y + v / points.length], [0, 0]);

/** @param {Figure} figure @returns {Point[]} */
function probes(figure) {
  const onEdges = edges(figure).flatMap(([[ax, ay], [bx, by]]) => {
    const count = Math.max(1, Math.ceil(Math.hypot(bx - ax, by - ay) / PROBE_SPACING));
    return Array.from({ length: count + 1 }, (_, step) => {
      return /** @type {Point} */ ([ax + ((bx - ax) * step) / count, ay + ((by - ay) * step) / count]);
    });
  });
  // Where two like outlines coincide, neither edge is inside the other.
  return figure.solid ? [...onEdges, centreOf(figure.points)] : onEdges;
}

/**
 * How far inside the figure the point lies; negative outside.
 * @param {Point} point @param {[Point, Point][]} sides @param {boolean} solid
 */
function depthIn([x, y], sides, solid) {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  for (const [[ax, ay], [bx, by]] of sides) {
    const [dx, dy] = [bx - ax, by - ay];
    const t = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(x - ax - t * dx, y - ay - t * dy));
    if (ay > y !== by > y && x < ax + ((y - ay) * dx) / dy) inside = !inside;
  }
  if (!solid) return WALL_WIDTH / 2 - nearest;
  return inside ? nearest : -nearest;
}

/** @param {Figure} figure @returns {Box} */
function boxOf({ points }) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** @param {Box} a @param {Box} b */
const farApart = (a, b) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) > WALL_WIDTH;

/** @param {Figure} a @param {Figure} b */
function reachInto(a, b) {
  const sides = edges(b);
  const thickness = a.solid ? 0 : WALL_WIDTH / 2;
  const box = boxOf(b);
  const within = probes(a).filter(([x, y]) => !farApart({ left: x, right: x, top: y, bottom: y }, box));
  return thickness + Math.max(...within.map((point) => depthIn(point, sides, b.solid)));
}

/** @param {Clip} clip @param {Frame} frame @returns {Figure[]} */
function movingFigures(clip, frame) {
  return bodiesOf(clip).flatMap((body) => {
    const { x, y, angle, scale } = frame[body.name];
    const size = scale * (body.size ?? 1);
    if (size < 0.05) return [];
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180) * size, Math.sin((angle * Math.PI) / 180) * size];
    const local =
      body.kind === "door"
        ? [DOOR_END, (body.length ?? 0) - DOOR_END].map((along) => [along, 0])
        : OUTLINES[body.kind === "actor" ? body.form : body.kind];
    const points = local.map(([u, v]) => /** @type {Point} */ ([x + u * cos - v * sin, y + u * sin + v * cos]));
    return [{ name: body.name, points, solid: body.kind !== "door" }];
  });
}

/**
 * @param {Clip} clip
 * @returns {Overlap[]} One for each unbroken stretch of frames, with times in seconds.
 */
export function overlaps(clip) {
  const walls = (clip.scenery ?? [])
    .filter((part) => part.kind === "wall")
    .map(({ points }, index) => ({ name: `wall ${index + 1}`, points, solid: false }));
  /** @type {Overlap[]} */
  const found = [];
  film(clip).forEach((frame, index) => {
    const seconds = index / FRAMES_PER_SECOND;
    const figures = movingFigures(clip, frame);
    figures.forEach((a, place) => {
      for (const b of [...figures.slice(place + 1), ...walls]) {
        if (farApart(boxOf(a), boxOf(b))) continue;
        const depth = Math.max(reachInto(a, b), reachInto(b, a));
        if (depth <= TOLERANCE) continue;
        const between = `${a.name} and ${b.name}`;
        const open = found.find((it) => it.between === between && seconds - it.to < 1.5 / FRAMES_PER_SECOND);
        if (open) Object.assign(open, { to: seconds, depth: Math.max(open.depth, depth) });
        else found.push({ between, from: seconds, to: seconds, depth });
      }
    });
  });
  return found;
}
