/** Digits at a fixed pace, each followed by a mask. */

import { html, svg } from "../../core/dom.js";
import { PRESS_KEYS } from "../../core/timed/responses.js";
import { feedback } from "../../core/timed/screens.js";
import { timed } from "../../core/timed/session.js";
import { DIGITS, SIZES } from "./design.js";

export { report } from "./report.js";

/** @import { Procedure, Session } from "../../core/timed/session.js" */
/** @import { Outcome, Step } from "../../core/timed/trial.js" */
/** @import { Words } from "../../core/words.js" */
/** @import { Plan, Planned } from "./plan.js" */

// Most practice trials are right presses. A brief word on those keeps the practice near the pace of the test.
const BRIEF_MS = 500;
const PAUSE_MS = 300;

/** @param {Words} words @param {number} digit @param {number} size */
const numeral = (words, digit, size) => html("span", { class: "digit", "data-size": size }, words.number(digit));

const mask = () =>
  svg(
    "svg",
    { class: "mask", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    svg("circle", { r: 10 }),
    svg("path", { d: "M-7-7L7 7M7-7L-7 7" }),
  );

/**
 * @param {Planned} trial
 * @param {Outcome} outcome
 * @param {Words} words
 * @returns {Step}
 */
function verdict({ kind, digit }, { dropped, response }, words) {
  if (kind === "no_go") return feedback(!response, words.say(response ? "wrong_press" : "right_hold", { digit }));
  if (dropped) return feedback(false, words.say("too_early"));
  if (!response) return feedback(false, words.say("wrong_hold", { digit }));
  return { ...feedback(true, words.say("right_press")), ms: BRIEF_MS };
}

/**
 * @param {Session<Plan>} session
 * @param {boolean} isPractice
 * @returns {Procedure<Planned>}
 */
function procedure({ words, settings }, isPractice) {
  const numerals = DIGITS.map((digit) => SIZES.map((size) => numeral(words, digit, size)));
  const masking = { name: "mask", ms: Number(settings.mask_ms), show: mask() };
  const face = html("span", { "data-scored": !isPractice }, words.say("pad"));
  return {
    responses: [{ name: "press", keys: PRESS_KEYS, face }],
    script: ({ kind, digit, size }) => ({
      steps: [
        { name: "digit", ms: Number(settings.digit_ms), show: numerals[digit - 1][size - 1], stimulus: true },
        masking,
      ],
      withhold: kind === "no_go",
    }),
    row: (trial, { shown }) => ({ ...trial, digit_shown_ms: shown.mask ?? null }),
    after: (trial, outcome) => (isPractice ? [verdict(trial, outcome, words), { name: "pause", ms: PAUSE_MS }] : []),
    // Pressing too early is part of what is measured, and must not make the run longer.
    again: (trial, why) => (why === "anticipation" ? null : trial),
  };
}

export const play = timed(async (/** @type {Session<Plan>} */ session) => {
  const { words, plan, settings } = session;
  const digit = Number(settings.no_go_digit);
  const others = DIGITS.filter((it) => it !== digit);
  const examples = [numeral(words, others[5], 2), numeral(words, others[1], 5), numeral(words, others[7], 3)];
  /** @type {[Node, string][]} */
  const panels = [
    [html("span", { class: "examples" }, ...examples), words.say("panel_press")],
    [numeral(words, digit, 5), words.say("panel_hold", { digit })],
    [mask(), words.say("panel_mask")],
  ];
  const rule = words.say("rule", { digit });
  const lines = [words.say("how_to_press")];
  await session.practise({ panels, lines }, plan.practice, procedure(session, true), [words.say("no_pauses"), rule]);
  await session.measure(plan.blocks, procedure(session, false), () => [rule]);
});
