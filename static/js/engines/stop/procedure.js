/** How a trial looks, what it records, and what follows it. */

import { html } from "../../core/dom.js";
import { LEFT_KEYS, RIGHT_KEYS } from "../../core/timed/responses.js";
import { feedback } from "../../core/timed/screens.js";
import { arrow, cross, stopSign } from "./pictures.js";
import { nextDelay } from "./staircase.js";

/** @import { Procedure, Session } from "../../core/timed/session.js" */
/** @import { Outcome, Step } from "../../core/timed/trial.js" */
/** @import { Plan, Planned } from "./plan.js" */
/** @typedef {{cross: Node, arrow: Node, sign: Node}} Pictures */

const FIXATION_MS = 500;
const BRIEF_SIGNAL_MS = 200;
const PAUSE_MS = 500;
const NOTICE_MS = 3500;

/** @param {Pictures} pictures @param {number} limitMs @returns {Step[]} */
const goSteps = (pictures, limitMs) => [
  { name: "fixation", ms: FIXATION_MS, show: pictures.cross, untilResponse: true },
  { name: "arrow", ms: limitMs, show: pictures.arrow, stimulus: true, untilResponse: true },
];

/**
 * No press cuts the trial short until the signal has been shown. Otherwise a fast response would have no measured
 * delay, or would shorten it.
 * @param {Pictures} pictures
 * @param {number} limitMs
 * @param {number} delayMs
 * @returns {Step[]}
 */
const stopSteps = (pictures, limitMs, delayMs) => [
  { name: "fixation", ms: FIXATION_MS, show: pictures.cross },
  ...(delayMs ? [{ name: "arrow", ms: delayMs, show: pictures.arrow, stimulus: true }] : []),
  { name: "signal", ms: BRIEF_SIGNAL_MS, show: pictures.sign, stimulus: !delayMs },
  { name: "hold", ms: limitMs - delayMs - BRIEF_SIGNAL_MS, show: pictures.sign, untilResponse: true },
];

/**
 * @param {Planned} trial
 * @param {Outcome} outcome
 * @param {number} slowMs
 * @returns {{text: string, good?: boolean, always?: boolean}} One that is not given always is for the practice.
 */
function verdict({ signal, direction }, { dropped, response, rtMs }, slowMs) {
  if (signal) return response ? { text: "not_stopped" } : { text: "stopped", good: true };
  if (dropped) return { text: "too_early", always: true };
  if (rtMs === null) return { text: "no_response", always: true };
  if (rtMs > slowMs) return { text: "too_slow", always: true };
  return response === direction ? { text: "correct", good: true } : { text: "wrong_side" };
}

/**
 * Each procedure has a staircase of its own.
 * @param {Session<Plan>} session
 * @param {boolean} isPractice
 * @returns {Procedure<Planned>}
 */
export function procedure({ words, settings, plan }, isPractice) {
  const limitMs = Number(settings.limit_ms);
  const pictures = {
    left: { cross: cross(), arrow: arrow("left"), sign: stopSign("left") },
    right: { cross: cross(), arrow: arrow("right"), sign: stopSign("right") },
  };
  const notice = html("p", { class: "feedback notice-of-signal" }, stopSign("right"), words.say("signal_begins"));
  let delayMs = plan.staircase.firstMs;
  return {
    responses: [
      { name: "left", keys: LEFT_KEYS, face: html("span", { class: "pad" }, arrow("left"), words.say("pad_left")) },
      { name: "right", keys: RIGHT_KEYS, face: html("span", { class: "pad" }, arrow("right"), words.say("pad_right")) },
    ],
    script: ({ trial, signal, direction }) => ({
      steps: [
        ...(isPractice && trial === plan.goAlone + 1
          ? [{ name: "notice", ms: NOTICE_MS, show: notice, deaf: true }]
          : []),
        ...(signal ? stopSteps(pictures[direction], limitMs, delayMs) : goSteps(pictures[direction], limitMs)),
      ],
      withhold: signal,
    }),
    // Without its number, a practice trial that is asked again does not bring the notice again.
    again: (trial) => (isPractice ? { ...trial, trial: 0 } : trial),
    row: ({ trial, signal, direction }, { response, shown }) => ({
      trial,
      signal: Number(signal),
      direction,
      planned_ssd_ms: signal ? delayMs : null,
      ssd_ms: shown.signal ?? null,
      responded: Number(response !== null),
      correct: Number(response === (signal ? null : direction)),
    }),
    after(trial, outcome) {
      // Here and not in `row`, which is also called for an interrupted trial.
      if (trial.signal) delayMs = nextDelay(delayMs, outcome.response === null, plan.staircase);
      const { text, good = false, always } = verdict(trial, outcome, Number(settings.slow_ms));
      const steps = always || isPractice ? [feedback(good, words.say(text))] : [];
      return [...steps, { name: "pause", ms: PAUSE_MS }];
    },
  };
}
