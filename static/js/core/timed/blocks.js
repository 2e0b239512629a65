/** Cuts a run into blocks. Pure. */

/**
 * @template T
 * @param {T[]} trials
 * @param {number} count Fewer if there are not so many trials.
 * @returns {T[][]} As near to equal in length as they can be.
 */
export function inBlocks(trials, count) {
  /** @param {number} block */
  const start = (block) => Math.round((block * trials.length) / count);
  const blocks = Array.from({ length: count }, (_, block) => trials.slice(start(block), start(block + 1)));
  return blocks.filter((block) => block.length);
}
