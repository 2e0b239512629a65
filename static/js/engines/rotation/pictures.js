/** Two figures side by side: a trial's pair, and the examples that a slider turns. */

import { html } from "../../core/dom.js";
import { drawFigure } from "./figure.js";

/** @import { Item } from "../../core/page.js" */
/** @import { Screen } from "../../core/timed/screens.js" */
/** @import { Words } from "../../core/words.js" */
/** @import { Dealt } from "./plan.js" */
/** @import { View } from "./projection.js" */

// One of the angles at which every figure is known to be clear.
const EXAMPLE_ANGLE = 100;
const SLIDER_STEP = 4;

/** @type {Map<string, SVGElement>} */
const drawings = new Map();

/**
 * @param {Item} item
 * @param {View} view
 * @param {string} place A node stands in one place only, and one view may be needed in two.
 */
function drawing(item, view, place) {
  const key = [item.key, view.angle, view.mirrored, place].join();
  const drawn = drawings.get(key) ?? drawFigure(item.data, view);
  drawings.set(key, drawn);
  return drawn;
}

/** @param {string} label @param {SVGElement[]} figures */
const sideBySide = (label, figures) => html("div", { class: "figures", role: "img", "aria-label": label }, ...figures);

/** @param {Dealt} pair @param {Words} words */
export function pairPicture({ item, angle, same, base, turned }, words) {
  const picture = sideBySide(words.say("pair"), [drawing(item, base, "left"), drawing(item, turned, "right")]);
  // For the made-up people of tests/lab/, who cannot see.
  picture.setAttribute("data-angle", String(angle));
  picture.setAttribute("data-same", String(same));
  return picture;
}

/**
 * A same and a mirrored pair. At the slider's end, both right figures stand as the left ones do.
 * @param {Item} item
 * @param {Words} words
 * @returns {{panels: Screen["panels"], slider: Node}}
 */
export function examples(item, words) {
  const shown = ["same", "mirrored"].map((name) => {
    const left = drawing(item, { angle: EXAMPLE_ANGLE, mirrored: false }, `${name} left`);
    /** @param {number} angle */
    const right = (angle) => drawing(item, { angle, mirrored: name === "mirrored" }, `${name} right`);
    return { name, left, right, picture: sideBySide(words.say("pair"), [left, right(0)]) };
  });
  const range = html("input", { type: "range", max: EXAMPLE_ANGLE, step: SLIDER_STEP, value: 0, dir: "ltr" });
  range.oninput = () => {
    for (const { picture, left, right } of shown) picture.replaceChildren(left, right(range.valueAsNumber));
  };
  return {
    panels: shown.map(({ name, picture }) => [picture, words.say(`panel_${name}`)]),
    slider: html("label", { class: "turner" }, words.say("slider"), range),
  };
}
