/** What a set of trials shows before any model is applied. Pure. */

import { mean } from "../../core/stats.js";

/**
 * @typedef {object} StopTrial
 * @property {number} trial
 * @property {number} signal 1 on a stop trial.
 * @property {number | null} ssd_ms
 * @property {number} responded
 * @property {number | null} rt_ms
 * @property {number} correct
 */

/** @param {StopTrial[]} trials */
export const byKind = (trials) => ({
  go: trials.filter(({ signal }) => !signal),
  stop: trials.filter(({ signal }) => signal),
});

/** @param {StopTrial[]} trials */
export const responseTimes = (trials) => trials.flatMap(({ rt_ms }) => rt_ms ?? []);

/** @param {number[]} values */
const meanOrNull = (values) => (values.length ? mean(values) : null);

/** @param {number} part @param {number} whole */
const shareOrNull = (part, whole) => (whole ? part / whole : null);

/** @param {StopTrial[]} trials */
export function summary(trials) {
  const { go, stop } = byKind(trials);
  const answered = go.filter(({ responded }) => responded);
  const failed = stop.filter(({ responded }) => responded);
  const omissions = go.length - answered.length;
  const errors = answered.filter(({ correct }) => !correct).length;
  return {
    go_trials: go.length,
    go_omissions: omissions,
    go_errors: errors,
    p_go_omission: shareOrNull(omissions, go.length),
    p_go_error: shareOrNull(errors, answered.length),
    mean_go_rt_ms: meanOrNull(responseTimes(go)),
    stop_trials: stop.length,
    p_respond: shareOrNull(failed.length, stop.length),
    stopped_percent: shareOrNull(100 * (stop.length - failed.length), stop.length),
    mean_ssd_ms: meanOrNull(stop.flatMap(({ ssd_ms }) => ssd_ms ?? [])),
    mean_failed_stop_rt_ms: meanOrNull(responseTimes(failed)),
  };
}
