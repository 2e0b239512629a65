/** The screens between trials: instructions, breaks and interruptions. */

import { html } from "../dom.js";

/** @import { Desk } from "./desk.js" */
/** @import { Step } from "./trial.js" */

/**
 * @typedef {object} Screen
 * @property {string} name For automation.
 * @property {string} title
 * @property {[picture: Node, caption: string][]} [panels] Shown side by side, in order.
 * @property {(Node | string)[]} [lines] A string becomes a paragraph.
 * @property {Record<string, string>} buttons Each one's action and label. The first is the usual one.
 */

// A press that was meant for the last trial must not dismiss the screen that follows it.
const DEAF_MS = 500;
const FEEDBACK_MS = 1200;

/**
 * @param {Screen} screen
 * @param {Desk} desk
 * @returns {Promise<string>} The action of the button that was pressed.
 */
export async function showScreen({ name, title, panels = [], lines = [], buttons }, desk) {
  const figures = panels.map(([picture, caption]) =>
    html("li", {}, html("div", { class: "sample", dir: "ltr" }, picture), caption),
  );
  const row = Object.entries(buttons).map(([action, label], place) => {
    const look = place ? "button" : "button primary";
    return html("button", { type: "button", class: look, "data-action": action, "aria-disabled": "true" }, label);
  });
  desk.clear();
  desk.stage.replaceChildren(
    html(
      "section",
      { class: "between", "data-between": name, "aria-labelledby": "between-title" },
      html("h2", { id: "between-title" }, title),
      figures.length ? html("ol", { class: "panels" }, ...figures) : "",
      ...lines.map((line) => (typeof line === "string" ? html("p", {}, line) : line)),
      html("p", { class: "actions" }, ...row),
    ),
  );
  scrollTo(0, 0);
  // While the Quit dialog is open, nothing behind it can take the focus.
  await desk.frames.until(() => !desk.clock.absence);
  row[0].focus({ preventScroll: true });
  const since = desk.frames.time;
  await desk.frames.until((time) => time - since >= DEAF_MS);
  return new Promise((resolve) => {
    for (const button of row) {
      button.removeAttribute("aria-disabled");
      button.onclick = () => resolve(button.dataset.action ?? "");
    }
  });
}

/**
 * A word on the trial that has just ended. Its sign says as much as its colour.
 * @param {boolean} good
 * @param {string} text
 * @returns {Step}
 */
export function feedback(good, text) {
  const sign = html("b", { "aria-hidden": "true" }, good ? "✓" : "✗");
  return { name: "feedback", ms: FEEDBACK_MS, show: html("p", { class: "feedback", "data-good": good }, sign, text) };
}
