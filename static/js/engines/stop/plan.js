/** From a seed to the order of a run's trials. The delays depend on the visitor, so no plan holds them. Pure. */

import { seeded, shuffled } from "../../core/random.js";
import { inBlocks } from "../../core/timed/blocks.js";
import { staircase } from "./staircase.js";

/** @import { Settings } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Staircase } from "./staircase.js" */
/** @typedef {"left" | "right"} Direction */
/** @typedef {{signal: boolean, direction: Direction}} Kind */
/** @typedef {Kind & {trial: number}} Planned */
/**
 * @typedef {object} Plan
 * @property {Planned[]} practice
 * @property {number} goAlone So many practice trials come before any can have a signal.
 * @property {Planned[][]} blocks
 * @property {Staircase} staircase
 */

/**
 * Left and right take turns, so that any stretch of the list is balanced.
 * @param {number} count
 * @param {boolean} signal
 * @param {Random} random
 * @returns {Kind[]}
 */
function alternating(count, signal, random) {
  const sides = shuffled(/** @type {Direction[]} */ (["left", "right"]), random);
  return Array.from({ length: count }, (_, index) => ({ signal, direction: sides[index % 2] }));
}

/** @param {Kind[][]} blocks */
function numbered(blocks) {
  let trial = 0;
  return blocks.map((block) => block.map((kind) => ({ trial: ++trial, ...kind })));
}

/** @param {number} count @param {number} share Of stop trials, once they begin. @param {Random} random */
function practice(count, share, random) {
  const goAlone = Math.ceil(count / 3);
  const stops = Math.ceil((count - goAlone) * share);
  const gos = alternating(count - stops, false, random);
  const parts = [gos.slice(0, goAlone), [...gos.slice(goAlone), ...alternating(stops, true, random)]];
  return { practice: numbered(parts.map((part) => shuffled(part, random))).flat(), goAlone };
}

/**
 * @param {string} seed
 * @param {Settings} settings
 * @returns {Plan}
 */
export function plan(seed, settings) {
  const [count, parts, share] = [Number(settings.trials), Number(settings.blocks), Number(settings.stop_percent) / 100];
  const random = seeded(seed, "order");
  const stopCount = Math.round(count * share);
  const stops = inBlocks(alternating(stopCount, true, random), parts);
  // Reversed, so that a block with a spare stop trial tends not to get a spare go trial too.
  const gos = inBlocks(alternating(count - stopCount, false, random), parts).reverse();
  return {
    ...practice(Number(settings.practice_trials), share, seeded(seed, "practice")),
    blocks: numbered(gos.map((block, index) => shuffled([...block, ...stops[index]], random))),
    staircase: staircase(settings),
  };
}
