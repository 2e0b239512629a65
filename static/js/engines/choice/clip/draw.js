/** Draws a clip's stage as SVG. Its colours are the same in the light and the dark theme. */

import { svg } from "../../../core/dom.js";
import { OUTLINES, STAGE, WALL_WIDTH } from "./forms.js";
import { bodiesOf } from "./motion.js";

/** @import { Actor, Clip, Frame, Prop } from "./motion.js" */

const FLOOR = "#f6f3ec";
const INK = "#23272f";
const WALL = "#565c68";
const DOOR = "#a9743c";

/** @type {Record<string, string>} */
export const COLOURS = {
  red: "#e0453a",
  blue: "#2f7de1",
  yellow: "#f6c71e",
  green: "#2fa35c",
  purple: "#9a5bd2",
};

/** @param {string} form @param {string} fill */
function outline(form, fill) {
  const points = OUTLINES[form].join(" ");
  return svg("polygon", { points, fill, stroke: INK, "stroke-width": 0.45, "stroke-linejoin": "round" });
}

/**
 * An arrowhead marks the front. Eyes would make a face, and a face would show feelings by itself.
 * @param {Actor} actor
 */
function actorParts({ form, colour }) {
  const front = svg("path", {
    d: "M5 0L.2 2.3L1.3 0L.2 -2.3Z",
    fill: "#fff",
    stroke: INK,
    "stroke-width": 0.5,
    "stroke-linejoin": "round",
    transform: form === "square" ? "translate(-.5)" : null,
  });
  return [outline(form, COLOURS[colour]), front];
}

/** @type {Record<Prop["kind"], (prop: Prop) => SVGElement[]>} */
const PROP_PARTS = {
  door: ({ length }) => [
    svg("line", { x2: length, stroke: DOOR, "stroke-width": WALL_WIDTH, "stroke-linecap": "round" }),
    svg("circle", { r: WALL_WIDTH * 0.7, fill: INK }),
  ],
  ball: () => [outline("ball", "#fff"), svg("path", { d: "M0 0H3A3 3 0 0 1 0 3ZM0 0H-3A3 3 0 0 1 0 -3Z", fill: INK })],
  apple: () => [
    svg("path", {
      d: "M0 -1.9C2 -3.4 3.5 -1.4 2.8 .8C2.3 2.6 1 3.2 0 2.6C-1 3.2 -2.3 2.6 -2.8 .8C-3.5 -1.4 -2 -3.4 0 -1.9Z",
      fill: "#b3202c",
      stroke: INK,
      "stroke-width": 0.35,
    }),
    svg("path", { d: "M0 -1.7C-.2 -3.2 .8 -4 2.2 -3.9C2 -2.7 1.2 -2.1 0 -1.7Z", fill: "#3c7d2b" }),
  ],
  stone: () => [
    outline("stone", "#a3a19b"),
    svg("path", {
      d: "M-3.4 -1.6L-1 -3.2L1.6 -2.6M.4 3L2.8 1.4",
      fill: "none",
      stroke: WALL,
      "stroke-width": 0.4,
    }),
  ],
};

/**
 * @param {Clip} clip
 * @returns {{element: SVGSVGElement, show: (frame: Frame) => void}}
 */
export function drawStage(clip) {
  const walls = (clip.scenery ?? [])
    .filter((part) => part.kind === "wall")
    .map(({ points }) =>
      svg("polyline", {
        points: points.join(" "),
        fill: "none",
        stroke: WALL,
        "stroke-width": WALL_WIDTH,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
      }),
    );
  const bodies = bodiesOf(clip).map((body) => ({
    body,
    group: svg("g", {}, ...(body.kind === "actor" ? actorParts(body) : PROP_PARTS[body.kind](body))),
  }));
  const element = svg(
    "svg",
    { viewBox: `0 0 ${STAGE.width} ${STAGE.height}` },
    svg("rect", { ...STAGE, fill: FLOOR }),
    ...walls,
    ...bodies.map(({ group }) => group),
  );
  return {
    element,
    show(frame) {
      for (const { body, group } of bodies) {
        const { x, y, angle, scale } = frame[body.name];
        const size = scale * (body.size ?? 1);
        group.setAttribute("transform", `translate(${x} ${y}) rotate(${angle}) scale(${size})`);
      }
    },
  };
}
