/** From a seed to the sound check and the rounds of a run. Pure. */

import { seeded, shuffled } from "../../core/random.js";

/** @import { Settings } from "../../core/page.js" */
/** @typedef {{trial: number, intervalMs: number, leadIn: number, paced: number, silent: number}} Planned */
/** @typedef {{checks: number[], practice: Planned[], rounds: Planned[]}} Plan */

const CHECK_CLICKS = [2, 3, 4, 5];
const PRACTICE = { leadIn: 4, paced: 16, silent: 10 };

/**
 * @param {string} seed
 * @param {Settings} settings
 * @returns {Plan}
 */
export function plan(seed, settings) {
  /** @param {unknown} count @param {typeof PRACTICE} beats */
  const rounds = (count, beats) =>
    Array.from({ length: Number(count) }, (_, index) => ({
      trial: index + 1,
      intervalMs: Number(settings.interval_ms),
      ...beats,
    }));
  return {
    checks: shuffled(CHECK_CLICKS, seeded(seed, "checks")),
    practice: rounds(settings.practice_trials, PRACTICE),
    rounds: rounds(settings.trials, {
      leadIn: Number(settings.lead_in_clicks),
      paced: Number(settings.scored_clicks),
      silent: Number(settings.silent_beats),
    }),
  };
}
