/** From a seed to the pairs of a run. Pure. */

import { seeded, shuffled } from "../../core/random.js";
import { inBlocks } from "../../core/timed/blocks.js";
import { ANGLES, pairsOf } from "./pairs.js";

/** @import { Item, Settings } from "../../core/page.js" */
/** @import { Random } from "../../core/random.js" */
/** @import { Pair } from "./pairs.js" */
/** @typedef {Pair & {item: Item}} Dealt */
/** @typedef {Dealt & {trial: number}} Planned */
/** @typedef {{example: Item, practice: Planned[], blocks: Planned[][]}} Plan */

// The angles go round twice against these answers, which gives every kind of pair once. Any stretch of such rounds is
// as balanced as its length allows, unless it is of even length and begins at an odd place.
const ROUND = [true, false, true, false, false, true, false, true];

/**
 * Round after round. Each moves on by one figure, so a figure gives all its pairs before any comes again.
 * @param {number} count
 * @param {Item[]} items
 * @param {Random} random
 * @returns {Dealt[]}
 */
function deal(count, items, random) {
  const figures = shuffled(items, random).map((item) => ({
    item,
    pairs: pairsOf(shuffled(ANGLES, random).slice(0, ANGLES.length / 2)),
  }));
  const angles = shuffled(ANGLES, random);
  const leadsWithSame = random() < 0.5;
  const stride = Math.max(1, figures.length / ROUND.length);
  return Array.from({ length: count }, (_, index) => {
    const [round, place] = [Math.floor(index / ROUND.length), index % ROUND.length];
    const { item, pairs } = figures[(round + Math.floor(place * stride)) % figures.length];
    const [angle, same] = [angles[place % angles.length], ROUND[place] === leadsWithSame];
    const [pair] = pairs.filter((it) => it.angle === angle && it.same === same);
    return { ...pair, item };
  });
}

/**
 * Blocks of even length come first, so that each of them begins at an even place.
 * @param {Dealt[]} dealt
 * @param {number} count
 */
function balancedBlocks(dealt, count) {
  const left = [...dealt];
  const sizes = inBlocks(dealt, count).map((block) => block.length);
  return sizes.sort((a, b) => (a % 2) - (b % 2)).map((size) => left.splice(0, size));
}

/**
 * The figure that fills over half of the pairs, and so must come next if it is never to follow itself.
 * @param {Dealt[]} pairs
 */
function crowding(pairs) {
  const counts = new Map();
  for (const { item } of pairs) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts.keys()].find((item) => 2 * counts.get(item) > pairs.length);
}

/**
 * Shuffles each block so that no figure comes twice running, and numbers the trials.
 * @param {Dealt[][]} blocks
 * @param {Random} random
 * @returns {Planned[][]}
 */
function ordered(blocks, random) {
  /** @type {Item | undefined} */
  let previous;
  let trial = 0;
  return blocks.map((block) => {
    const left = shuffled(block, random);
    return block.map(() => {
      const urgent = crowding(left);
      const place = left.findIndex(({ item }) => (urgent ? item === urgent : item !== previous));
      const [pair] = left.splice(place, 1);
      previous = pair.item;
      return { ...pair, trial: ++trial };
    });
  });
}

/**
 * @param {string} seed
 * @param {Settings} settings
 * @param {Item[]} items
 * @returns {Plan}
 */
export function plan(seed, settings, items) {
  /** @param {string} name */
  const part = (name) => items.filter((item) => item.part === name);
  /** @param {string} name @param {number} trials @param {number} blocks */
  const blocksOf = (name, trials, blocks) => {
    const random = seeded(seed, name);
    return ordered(balancedBlocks(deal(trials, part(name), random), blocks), random);
  };
  return {
    example: part("example")[0],
    practice: blocksOf("practice", Number(settings.practice_trials), 1).flat(),
    blocks: blocksOf("scored", Number(settings.trials), Number(settings.blocks)),
  };
}
