/** From a seed and a bank to the scenes of a run. Pure. */

import { inBlocks } from "../../core/timed/blocks.js";
import { RUN_LENGTH } from "./scene/format.js";
import { storedRecipe } from "./scene/stored.js";

/** @import { Item, Settings } from "../../core/page.js" */
/** @import { Recipe } from "./scene/stored.js" */
/** @typedef {{trial: number, recipe: Recipe}} Planned */
/** @typedef {{seed: string, example: Recipe, practice: Recipe, reserve: Recipe[], blocks: Planned[][]}} Plan */

/** @param {Item[]} items @param {string} part */
const stored = (items, part) => items.filter((item) => item.part === part).map(storedRecipe);

/**
 * @param {string} seed
 * @param {string} purpose Each has endless scenes of its own.
 * @param {number} index
 * @returns {Recipe}
 */
const generated = (seed, purpose, index) => ({
  name: `${purpose}-${index + 1}@${seed}`,
  seed: purpose === "generated" ? seed : `${seed}/${purpose}`,
  index,
});

/** @param {Settings} settings */
const firstOf = ({ run }) => RUN_LENGTH * (Number(run) - 1);

/**
 * Why the bank cannot give the run that the settings ask for.
 * @param {Settings} settings
 * @param {Item[]} items
 */
export function shortage(settings, items) {
  if (settings.generate) return null;
  const trials = Number(settings.trials);
  if (trials > RUN_LENGTH) return "too_many_trials";
  return firstOf(settings) + trials > stored(items, "scored").length ? "past_the_end" : null;
}

/**
 * @param {string} seed
 * @param {Settings} settings
 * @param {Item[]} items
 * @returns {Plan}
 */
export function plan(seed, settings, items) {
  const fault = shortage(settings, items);
  if (fault) throw new RangeError(`The bank cannot give this run: ${fault}`);
  const scored = stored(items, "scored").slice(firstOf(settings));
  const trials = Array.from({ length: Number(settings.trials) }, (_, index) => ({
    trial: index + 1,
    recipe: settings.generate ? generated(seed, "generated", index) : scored[index],
  }));
  return {
    seed,
    example: stored(items, "example")[0] ?? generated(seed, "example", 0),
    practice: stored(items, "practice")[0] ?? generated(seed, "practice", 0),
    reserve: settings.generate ? [] : stored(items, "reserve"),
    blocks: inBlocks(trials, Number(settings.blocks)),
  };
}

/**
 * Hands out scenes that are in no run, each only once: from the reserve while it has one that fits, and then new ones.
 * @param {Plan} plan
 * @returns {(answer?: number) => Recipe} Keeping a lost trial's answer keeps the positions balanced.
 */
export function sparesOf({ seed, reserve }) {
  const unseen = [...reserve];
  let made = 0;
  return (answer) => {
    const at = unseen.findIndex((it) => answer === undefined || ("scene" in it && it.scene.answer === answer));
    return at < 0 ? { ...generated(seed, "spare", made++), answer } : unseen.splice(at, 1)[0];
  };
}
