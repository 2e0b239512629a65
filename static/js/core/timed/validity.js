/** The one definition of a valid trial. Pure. */

// The site's own rule: a press that comes sooner was not a reaction to the stimulus.
export const ANTICIPATION_MS = 150;

/** @import { Absence } from "../clock.js" */
/** @typedef {Absence | "anticipation" | "sound"} Reason */

/**
 * @param {object} trial
 * @param {Absence | null} trial.absence Whether the test was out of view at any time in it.
 * @param {number | null} trial.rtMs Null without a press.
 * @param {boolean} [trial.withhold] Any press is then a failure that counts, however early.
 * @returns {Reason | null} Why it is dropped.
 */
export function whyDropped({ absence, rtMs, withhold }) {
  if (absence) return absence;
  return rtMs !== null && !withhold && rtMs < ANTICIPATION_MS ? "anticipation" : null;
}

/**
 * So that a run ends even if every trial is dropped.
 * @param {number} trials Of one block.
 */
export const mostAskedAgain = (trials) => Math.max(3, Math.ceil(trials / 3));
