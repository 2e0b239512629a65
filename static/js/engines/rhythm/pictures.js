/** Drawings for the instructions. */

import { svg } from "../../core/dom.js";

const BEATS = [21, 47, 73, 99];

/** @param {string} name @param {string} box @param {SVGElement[]} parts */
const picture = (name, box, parts) => svg("svg", { class: name, viewBox: box, "aria-hidden": "true" }, ...parts);

/** @param {number} x @param {number} y @param {string} front The waves, or a cross. */
const speaker = (x, y, front) => svg("path", { d: `M${x} ${y - 4}h5l7-6v20l-7-6h-5zM${x + 17} ${y}${front}` });

const WAVES = "m0-4a6 6 0 0 1 0 8m4-12a11 11 0 0 1 0 16";
const CROSS = "m0-4l8 8m0-8l-8 8";

export const speakerPicture = () => picture("speaker", "0 0 30 24", [speaker(2, 12, WAVES)]);

/** @param {boolean} hasClicks Four taps in a row, each under a click or under none. */
export const beatsPicture = (hasClicks) =>
  picture("beats", "0 0 120 90", [
    speaker(47, 20, hasClicks ? WAVES : CROSS),
    ...BEATS.flatMap((x) => [
      svg("path", { class: hasClicks ? "click" : "no-click", d: `M${x} 41v16` }),
      svg("circle", { cx: x, cy: 70, r: 7 }),
    ]),
  ]);
