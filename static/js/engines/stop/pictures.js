/** The cross, the arrows and the stop signal. All share one frame, so that nothing shifts from one to the next. */

import { svg } from "../../core/dom.js";

/** @import { Direction } from "./plan.js" */

const ARROWS = { left: "M-30 0l26-23v14h32v18h-32v14z", right: "M30 0l-26-23v14h-32v18h32v14z" };
const OCTAGON = "M-20.7-50h41.4l29.3 29.3v41.4l-29.3 29.3h-41.4l-29.3-29.3v-41.4z";

/** @param {string} look @param {Direction | null} direction @param {...SVGElement} parts */
const picture = (look, direction, ...parts) =>
  svg("svg", { class: look, viewBox: "-50 -50 100 100", "data-direction": direction, "aria-hidden": "true" }, ...parts);

export const cross = () => picture("sign", null, svg("path", { d: "M-6-1h5v-5h2v5h5v2h-5v5h-2v-5h-5z" }));

/** @param {Direction} direction */
export const arrow = (direction) => picture("sign", direction, svg("path", { d: ARROWS[direction] }));

/** @param {Direction} direction The arrow stays in view, since at a delay of 0 it has not been seen before. */
export const stopSign = (direction) =>
  picture(
    "sign stop",
    direction,
    svg("path", { class: "plate", d: OCTAGON }),
    svg("path", { class: "rim", d: OCTAGON, transform: "scale(.88)" }),
    svg("path", { d: ARROWS[direction] }),
  );
