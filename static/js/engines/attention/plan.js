/** From a seed to the digits of a run. Pure. */

import { seeded, shuffled } from "../../core/random.js";
import { inBlocks } from "../../core/timed/blocks.js";
import { DIGITS, fifths, noGoCount, SIZES, trialNumbers } from "./design.js";

/** @import { Settings } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @typedef {{trial: number, kind: "go" | "no_go", digit: number, size: number}} Planned */
/** @typedef {{practice: Planned[], blocks: Planned[][]}} Plan */

/**
 * Every stretch gets the same share, at random places: one in every nine trials would let the visitor foresee them.
 * @param {number[][]} stretches Of trial numbers.
 * @param {number} count
 * @param {number[]} barred
 * @param {Random} random
 * @returns {Set<number>} The no-go trials. No two are neighbours.
 */
function placeNoGo(stretches, count, barred, random) {
  const places = new Set();
  for (const [index, stretch] of stretches.entries()) {
    const due = Math.round(((index + 1) * count) / stretches.length);
    for (const trial of shuffled(stretch, random)) {
      const isFree = !barred.includes(trial) && !places.has(trial - 1) && !places.has(trial + 1);
      if (isFree && places.size < due) places.add(trial);
    }
  }
  return places;
}

/**
 * Deals each of the digits in each size once, before any comes again.
 * @param {number[]} digits
 * @param {Random} random
 */
function dealer(digits, random) {
  const deck = digits.flatMap((digit) => SIZES.map((size) => ({ digit, size })));
  /** @type {typeof deck} */
  let left = [];
  return () => {
    const [next, ...rest] = left.length ? left : shuffled(deck, random);
    left = rest;
    return next;
  };
}

/**
 * @param {number[][]} stretches
 * @param {number[]} barred Trials that must be go trials.
 * @param {number} noGoDigit
 * @param {Random} random
 * @returns {Planned[]}
 */
function sequence(stretches, barred, noGoDigit, random) {
  const trials = stretches.flat();
  const noGo = placeNoGo(stretches, Math.max(1, noGoCount(trials.length)), barred, random);
  const goDigits = DIGITS.filter((digit) => digit !== noGoDigit);
  const deal = { go: dealer(goDigits, random), no_go: dealer([noGoDigit], random) };
  return trials.map((trial) => {
    const kind = noGo.has(trial) ? "no_go" : "go";
    return { trial, kind, ...deal[kind]() };
  });
}

/**
 * @param {string} seed
 * @param {Settings} settings
 * @returns {Plan}
 */
export function plan(seed, settings) {
  const [trials, blocks, noGoDigit] = [settings.trials, settings.blocks, settings.no_go_digit].map(Number);
  // A block's last trial is barred too, since a voided no-go trial is asked again right after it.
  const ends = inBlocks(trialNumbers(trials), blocks).flatMap((block) => [block[0], block[block.length - 1]]);
  return {
    practice: sequence([trialNumbers(Number(settings.practice_trials))], [1], noGoDigit, seeded(seed, "practice")),
    blocks: inBlocks(sequence(fifths(trials), ends, noGoDigit, seeded(seed, "digits")), blocks),
  };
}
