/** What the plan, the scorer and the view must agree on. Pure. */

import { inBlocks } from "../../core/timed/blocks.js";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const SIZES = [1, 2, 3, 4, 5];

/** @param {number} trials */
export const noGoCount = (trials) => Math.round(trials / DIGITS.length);

/** @param {number} trials @returns {number[]} From 1. */
export const trialNumbers = (trials) => Array.from({ length: trials }, (_, index) => index + 1);

/** @param {number} trials @returns {number[][]} The numbers of the trials in each fifth of a run. */
export const fifths = (trials) => inBlocks(trialNumbers(trials), 5);
