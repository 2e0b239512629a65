/** Shows one trial frame by frame, and takes its response. An engine describes a trial, and never runs one. */

import { whyDropped } from "./validity.js";

/** @import { Desk } from "./desk.js" */
/** @import { Press } from "./presses.js" */
/** @import { Reason } from "./validity.js" */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {number} ms Rounded to whole frames, and at least one. Infinity waits for the response.
 * @property {Node} [show] Nothing leaves the scene blank.
 * @property {boolean} [stimulus] Response time counts from this step's onset.
 * @property {boolean} [untilResponse] A response ends it, and after one it is skipped.
 * @property {boolean} [deaf] A press in it is no response.
 */
/** @typedef {{steps: Step[], withhold?: boolean}} Script */
/**
 * What any way of presenting a trial gives back.
 * @typedef {object} Presented
 * @property {Reason | null} dropped
 * @property {Record<string, string | number | null>} columns For the trial's row.
 */
/**
 * @typedef {object} Answer
 * @property {string | null} response
 * @property {number | null} rtMs Below 0 for a press before the stimulus.
 * @property {Record<string, number>} shown Each step's measured onset, counted from that of the stimulus.
 */
/** @typedef {Presented & Answer} Outcome */

/** @param {number} ms */
export const rounded = (ms) => Math.round(ms * 100) / 100;

/**
 * Call it within a frame. It settles within the frame in which whatever follows is due.
 * @param {Step[]} steps
 * @param {Desk} desk
 * @returns {Promise<{press: Press | null, onsets: Map<Step, number>}>}
 */
export async function showSteps(steps, desk) {
  const { frames, presses } = desk;
  /** @type {Press | null} */
  let press = null;
  /** @param {Press} given */
  const takeFirst = (given) => {
    press ??= given;
  };
  const onsets = new Map();
  for (const step of steps) {
    const isOver = () => Boolean(desk.absence || (step.untilResponse && press));
    if (isOver()) continue;
    desk.draw(step.name, step.show);
    presses.listener = step.deaf ? null : takeFirst;
    const onset = await frames.painted();
    onsets.set(step, onset);
    // What follows is seen one frame after it is drawn. Half a frame more picks the nearest frame.
    const due = onset + step.ms - 1.5 * frames.ms;
    if (frames.time < due && !isOver()) await frames.until((time) => time >= due || isOver());
  }
  presses.listener = null;
  return { press, onsets };
}

/**
 * When the stimulus would have come, if a press had not cut short the steps before it.
 * @param {Step[]} steps
 * @param {Map<Step, number>} onsets
 */
function dueOnset(steps, onsets) {
  let due = 0;
  for (const step of steps) {
    if (step.stimulus) break;
    due = (onsets.get(step) ?? due) + step.ms;
  }
  return due;
}

/**
 * @param {Script} script
 * @param {Desk} desk
 * @returns {Promise<Outcome>}
 */
export async function presentSteps({ steps, withhold }, desk) {
  const { press, onsets } = await showSteps(steps, desk);
  const onset = [...onsets].find(([step]) => step.stimulus)?.[1] ?? null;
  const rtMs = press && rounded(press.time - (onset ?? dueOnset(steps, onsets)));
  const response = press?.response ?? null;
  return {
    response,
    rtMs,
    shown: Object.fromEntries(onset === null ? [] : [...onsets].map(([{ name }, at]) => [name, rounded(at - onset)])),
    dropped: whyDropped({ absence: desk.absence, rtMs, withhold }),
    columns: { response, rt_ms: rtMs, response_by: press?.by ?? null, onset_ms: onset && rounded(onset) },
  };
}
