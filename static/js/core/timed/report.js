/** What the results of all timed tests have in common. */

import { html } from "../dom.js";
import { quantile } from "../stats.js";

/** @import { Entry } from "../csv.js" */
/** @import { Words } from "../words.js" */

// A wait for a frame that is this long has changed what was seen.
const STALL_MS = 100;

/**
 * The number that leads a result, with what it is beneath it.
 * @param {(Node | string)[]} amount
 * @param {string} label
 */
export const lead = (amount, label) => [
  html("p", { class: "headline" }, ...amount),
  html("p", { class: "headline-label" }, label),
];

/**
 * In place of a number that the run cannot support.
 * @param {Words} words
 * @param {string} reason The scorer's `withheld`. The engine words it as `withheld_<reason>`.
 */
export const withheld = (words, reason) => [
  html("p", { class: "headline", "data-withheld": reason }, words.say("withheld_title")),
  html("p", {}, words.say(`withheld_${reason}`)),
];

/**
 * Further numbers, each worded by the engine as `measure_<name>` with a {value}. One that is null is left out.
 * @param {Words} words
 * @param {Record<string, number | null>} measures
 * @param {number} [decimals]
 */
export function measureList(words, measures, decimals = 0) {
  const lines = Object.entries(measures).flatMap(([name, value]) => {
    if (value === null) return [];
    return html("li", {}, ...words.nodes(`measure_${name}`, { value: words.measure(name, value, { decimals }) }));
  });
  return html("ul", { class: "measures" }, ...lines);
}

/**
 * Every result that prints milliseconds needs this beside them.
 * @param {Words} words
 * @param {Entry[]} entries
 */
export function displayDelay(words, entries) {
  const lengths = entries.map(({ trial }) => Number(trial.frame_ms));
  const frame = words.measure("frame_ms", quantile(lengths, 0.5), { decimals: 1 });
  // A trial may have several rows.
  const stalls = entries.filter(({ trial, dropped }) => !dropped && Number(trial.longest_frame_ms) > STALL_MS);
  const count = new Set(stalls.map(({ trial }) => trial.trial)).size;
  const warning = count ? [" ", ...words.nodes("stalled", { count: words.measure("stalled", count) })] : [];
  return html("p", { class: "aside" }, ...words.nodes("display_delay", { frame }), ...warning);
}
