/** The plot of every test that is scored against guessing. */

import { svg } from "./dom.js";
import { figure, WIDTH } from "./plots.js";

/** @import { Words } from "./words.js" */

/**
 * How often guessing gives each score, as bars, with the visitor's own score marked on the same axis.
 * @param {number[]} shares For each score from 0 up.
 * @param {number} score
 * @param {{own: string, axis: string, caption: string}} labels
 * @param {Words} words
 */
export function guessingPlot(shares, score, labels, words) {
  const [floor, tallest] = [128, 84];
  const step = WIDTH / shares.length;
  const labelEvery = [1, 2, 5, 10, 20, 50].find((every) => every * step >= 20) ?? 100;
  /** @param {number} value */
  const x = (value) => (value + 0.5) * step;
  const bars = shares.map((share, value) => {
    const height = (tallest * share) / Math.max(...shares);
    return svg("rect", {
      class: "bar",
      x: x(value) - 0.36 * step,
      y: floor - height,
      width: 0.72 * step,
      height,
    });
  });
  const ticks = shares.flatMap((_, value) => {
    const attributes = {
      x: x(value),
      y: floor + 20,
      "text-anchor": "middle",
      class: value === score && "own",
    };
    return value % labelEvery ? [] : svg("text", attributes, words.number(value));
  });
  const anchor = ["start", "middle", "middle", "end"][Math.floor((4 * x(score)) / WIDTH)];
  const nudge = { start: -6, end: 6 }[anchor] ?? 0;
  return figure(floor + 44, labels.caption, [
    ...bars,
    svg("path", { class: "axis", d: `M0 ${floor}H${WIDTH}` }),
    ...ticks,
    svg("text", { x: WIDTH / 2, y: floor + 40, "text-anchor": "middle" }, labels.axis),
    svg("rect", { class: "own", x: x(score) - 1, y: 22, width: 2, height: floor - 22 }),
    svg("circle", { class: "own", cx: x(score), cy: floor, r: 5.5 }),
    svg("text", { class: "own", x: x(score) + nudge, y: 14, "text-anchor": anchor }, labels.own),
  ]);
}
