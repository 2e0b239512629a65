/** Where the studied landscape stands among the options. */

import { shuffled } from "../../../core/random.js";
import { POSITIONS } from "./format.js";

/** @param {number[]} answers */
function hasPattern(answers) {
  const steps = answers.slice(1).map((answer, index) => answer - answers[index]);
  const fours = answers.slice(3).map((_, index) => answers.slice(index, index + 4).join());
  const threeAlike = steps.some((step, index) => step === 0 && steps[index + 1] === 0);
  const stairs = fours.includes("0,1,2,3") || fours.includes("3,2,1,0");
  const seesaw = answers.some((it, index) => it === answers[index + 2] && answers[index + 1] === answers[index + 3]);
  return threeAlike || stairs || seesaw || new Set(fours).size < fours.length;
}

/**
 * Each position equally often, in an order with no streak, staircase, seesaw or repeated passage.
 * @param {number} count A multiple of four, up to a run's length.
 * @param {import("../../../core/random.js").Random} random
 */
export function balancedAnswers(count, random) {
  const even = Array.from({ length: count }, (_, index) => index % POSITIONS.length);
  for (;;) {
    const answers = shuffled(even, random);
    if (!hasPattern(answers)) return answers;
  }
}

/**
 * The same scene, with the studied option and the one at `answer` exchanged.
 * @param {import("./format.js").Scene} scene
 * @param {number} answer
 */
export function withAnswerAt(scene, answer) {
  const options = [...scene.options];
  [options[answer], options[scene.answer]] = [options[scene.answer], options[answer]];
  return { ...scene, options, answer };
}
