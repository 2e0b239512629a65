/** The pictures as the visitor meets them: to choose from, in the worked example, and after the practice. */

import { html } from "../../core/dom.js";
import { feedback } from "../../core/timed/screens.js";
import { release } from "./studio.js";

/** @import { Words } from "../../core/words.js" */
/** @import { Drawn, Order } from "./studio.js" */

const FEEDBACK_MS = 5000;

/** @param {Node} picture @param {string} caption */
export const captioned = (picture, caption) =>
  html("figure", { class: "view" }, picture, html("figcaption", {}, caption));

/** @param {Order} order @param {Words} words */
export const drawing = ({ progress }, words) => html("label", { class: "drawing" }, words.say("drawing"), progress);

/** @param {Words} words */
export const failure = (words) => html("p", { class: "notice", role: "alert" }, words.say("failed_text"));

/** @param {HTMLCanvasElement} canvas @param {string} label */
function described(canvas, label) {
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label);
  return canvas;
}

/** @param {Drawn} drawn @param {Words} words */
export const studyPicture = ({ canvases }, words) => described(canvases[0], words.say("studied"));

/** @param {Drawn} drawn @param {Words} words */
export function optionButtons({ canvases }, words) {
  const buttons = canvases.slice(1).map((canvas, index) => {
    const number = index + 1;
    const attributes = { type: "button", "data-response": number, "aria-label": words.say("option", { number }) };
    return html("button", attributes, canvas, html("b", {}, words.number(number)));
  });
  return html("div", { class: "landscapes", role: "group", "aria-label": words.say("question") }, ...buttons);
}

/** @param {Drawn} drawn @param {Words} words */
function workedExample(drawn, words) {
  const options = drawn.canvases.slice(1).map((canvas, index) => {
    const isKey = index === drawn.scene.answer;
    const badge = html("b", {}, words.number(index + 1), isKey ? " ✓" : "");
    return html("div", { "data-key": isKey }, described(canvas, words.say("option", { number: index + 1 })), badge);
  });
  return [
    captioned(studyPicture(drawn, words), words.say("example_study")),
    captioned(
      html("div", { class: "landscapes", dir: "ltr" }, ...options),
      words.say("example_options", { number: drawn.scene.answer + 1 }),
    ),
  ];
}

/**
 * Shows progress until its pictures have been drawn.
 * @param {Order} order
 * @param {Words} words
 * @param {AbortSignal} [signal] Frees them.
 */
export function example(order, words, signal) {
  const place = html("div", { class: "example" }, drawing(order, words));
  order.done.then(
    (drawn) => {
      place.replaceChildren(...workedExample(drawn, words));
      signal?.addEventListener("abort", () => release(drawn.canvases));
    },
    () => place.replaceChildren(failure(words)),
  );
  return place;
}

/**
 * The studied picture beside the right one.
 * @param {Drawn} drawn
 * @param {string | null} response
 * @param {Words} words
 * @returns {import("../../core/timed/trial.js").Step}
 */
export function solution(drawn, response, words) {
  const number = drawn.scene.answer + 1;
  const good = Number(response) === number;
  const verdict = feedback(good, words.say(good ? "practice_right" : "practice_wrong", { number }));
  const pair = html(
    "div",
    {},
    captioned(studyPicture(drawn, words), words.say("studied")),
    captioned(drawn.canvases[number], words.say("right", { number })),
  );
  return { ...verdict, ms: FEEDBACK_MS, show: html("div", { class: "solution" }, verdict.show ?? "", pair) };
}
