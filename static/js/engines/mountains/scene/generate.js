/** From a seed to scenes. Pure, and the same in every browser. */

import { seeded } from "../../../core/random.js";
import { balancedAnswers, withAnswerAt } from "./answers.js";
import { cameraAt } from "./camera.js";
import { POSITIONS, RUN_LENGTH } from "./format.js";
import { drawSiblings } from "./siblings.js";
import { drawViews } from "./views.js";

/**
 * The answer is drawn last, so nothing about the options can depend on it.
 * @param {string} seed
 * @returns {import("./format.js").Scene}
 */
export function sceneOf(seed) {
  const random = seeded(seed, "mountains");
  const noise = Math.floor(random() * 1e9);
  for (;;) {
    const { study, test } = drawViews(random);
    const options = drawSiblings([cameraAt(study.bearing), cameraAt(test.bearing)], random);
    if (options) return { noise, study, test, options, answer: Math.floor(random() * POSITIONS.length) };
  }
}

/**
 * One of a seed's endless scenes. Each 20, from the first on, have five answers in each position.
 * @param {string} seed
 * @param {number} index From 0.
 */
export function sceneAt(seed, index) {
  const answers = balancedAnswers(RUN_LENGTH, seeded(seed, `answers ${Math.floor(index / RUN_LENGTH)}`));
  return withAnswerAt(sceneOf(`${seed}/${index}`), answers[index % RUN_LENGTH]);
}

/**
 * @param {string} seed
 * @param {number} count
 */
export function scenesOf(seed, count) {
  return Array.from({ length: count }, (_, index) => sceneAt(seed, index));
}
