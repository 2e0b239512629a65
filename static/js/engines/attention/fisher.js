/** Fisher's exact test. Pure. */

import { sum } from "../../core/stats.js";

/** @typedef {{count: number, of: number}} Share */

/** The logarithm of the number of ways to choose `some` of `all`. @param {number} all @param {number} some */
const logWays = (all, some) => sum(Array.from({ length: some }, (_, index) => Math.log((all - index) / (index + 1))));

/**
 * One-sided: the probability that the first share would be at least so high, if both came from the same rate.
 * @param {Share} first
 * @param {Share} second
 */
export function fisherTail(first, second) {
  const total = first.count + second.count;
  const allWays = logWays(first.of + second.of, total);
  let tail = 0;
  for (let count = first.count; count <= Math.min(first.of, total); count++) {
    tail += Math.exp(logWays(first.of, count) + logWays(second.of, total - count) - allWays);
  }
  return Math.min(1, tail);
}
