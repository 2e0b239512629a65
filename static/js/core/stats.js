/** The statistics that the scorers share. Pure. */

// A score is "at chance" when guessing would reach it more often than this.
export const CHANCE_ALPHA = 0.05;

/** @param {readonly number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The probability of each number of right guesses, from none to all. With equal chances it is the binomial.
 * @param {readonly number[]} chances Of guessing each trial right.
 */
export function guessingDistribution(chances) {
  let shares = [1];
  for (const chance of chances) {
    const before = shares;
    shares = [...before, 0].map((share, right) => share * (1 - chance) + (before[right - 1] ?? 0) * chance);
  }
  return shares;
}

/**
 * The probability that guessing gets at least so many right.
 * @param {number} correct
 * @param {readonly number[]} chances
 */
export function guessingTail(correct, chances) {
  return Math.min(1, sum(guessingDistribution(chances).slice(correct)));
}
