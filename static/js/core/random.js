/** Seeded randomness in integer arithmetic alone, so that one seed gives one run in every browser. */

/** @typedef {() => number} Random From 0 up to, but not including, 1. */

/** @param {number} value */
function scramble(value) {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/**
 * @param {string} seed
 * @param {string} [purpose] Gives a stream of its own, so that drawing more for one purpose moves no other.
 * @returns {Random}
 */
export function seeded(seed, purpose = "") {
  let state = 0;
  for (const character of `${seed}/${purpose}`) state = scramble(state + character.charCodeAt(0));
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

/**
 * @template T
 * @param {readonly T[]} list
 * @param {Random} random
 */
export function shuffled(list, random) {
  const result = [...list];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
