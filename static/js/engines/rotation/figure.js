/** Draws a cube figure. Its colours are its own, so that it looks the same on a light and on a dark page. */

import { svg } from "../../core/dom.js";
import { HALF_FRAME, project } from "./projection.js";

const INK = "#0e2f2c";
// The solid's edges are heavier than the seams between its cubes, so that an arm stands out from one behind it.
const EDGE_WIDTH = 0.065;
const SEAM_WIDTH = 0.025;
const SHADOW = [52, 134, 127];
const HIGHLIGHT = [232, 250, 244];
const [DIMMEST, BRIGHTEST] = [-0.4, 0.85];

/** @param {number} light */
function shade(light) {
  const share = Math.max(0, (light - DIMMEST) / (BRIGHTEST - DIMMEST)) ** 2;
  return `rgb(${SHADOW.map((dark, channel) => Math.round(dark + (HIGHLIGHT[channel] - dark) * share))})`;
}

/** @param {import("./projection.js").Face} face */
function drawFace({ corners, seams, light }) {
  const points = corners.map((corner) => corner.map((value) => value.toFixed(3)).join(","));
  const edges = points.map((point, side) => (seams[side] ? "" : `M${point}L${points[(side + 1) % 4]}`));
  return [
    svg("polygon", { points: points.join(" "), fill: shade(light), "stroke-width": SEAM_WIDTH }),
    svg("path", { d: edges.join(""), "stroke-width": EDGE_WIDTH }),
  ];
}

/**
 * A square picture that fills the width it is given. It has no text alternative: the caller names the pair.
 * @param {import("./projection.js").Figure} figure
 * @param {import("./projection.js").View} view
 */
export function drawFigure(figure, view) {
  const half = HALF_FRAME + EDGE_WIDTH;
  return svg(
    "svg",
    {
      class: "cube-figure",
      viewBox: [-half, -half, 2 * half, 2 * half].map((value) => value.toFixed(3)).join(" "),
      "aria-hidden": "true",
      fill: "none",
      stroke: INK,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    ...project(figure, view).flatMap(drawFace),
  );
}
