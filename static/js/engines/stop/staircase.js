/** Tracks the delay at which a visitor stops half of the time. Pure. */

/** @import { Settings } from "../../core/page.js" */
/** @typedef {{firstMs: number, stepMs: number, longestMs: number}} Staircase */

// The longest delay leaves this much of the time to respond, so that the signal is always seen within it.
const LEAST_LEFT_MS = 250;

/** @param {Settings} settings @returns {Staircase} */
export const staircase = (settings) => ({
  firstMs: Number(settings.first_delay_ms),
  stepMs: Number(settings.step_ms),
  longestMs: Number(settings.limit_ms) - LEAST_LEFT_MS,
});

/** @param {number} delayMs As planned. @param {boolean} stopped @param {Staircase} staircase */
export const nextDelay = (delayMs, stopped, { stepMs, longestMs }) =>
  Math.min(Math.max(delayMs + (stopped ? stepMs : -stepMs), 0), longestMs);
