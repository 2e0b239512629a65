/** Keeps the coming trials' pictures ready, and no others, so that a run of any length takes the same memory. */

import { sparesOf } from "./plan.js";
import { release } from "./studio.js";

/** @import { Plan, Planned } from "./plan.js" */
/** @import { Drawn, Order, Studio } from "./studio.js" */

const TRIALS_AHEAD = 2;

export class Supply {
  #studio;
  #spare;
  /** The trials that have not been shown, block by block. The practice is a block of its own. */
  #coming;
  /** @type {Map<Planned, Order>} */
  #orders = new Map();
  /** @type {Drawn | null} */
  #shown = null;
  /** @type {Planned[]} What is left of the block of the trial that was shown last. */
  #block = [];

  /** @param {Studio} studio @param {Plan} plan @param {Planned} practice */
  constructor(studio, plan, practice) {
    this.#studio = studio;
    this.#spare = sparesOf(plan);
    this.#coming = [[practice], ...plan.blocks.map((block) => [...block])];
    this.#orderAhead();
  }

  #orderAhead() {
    for (const trial of this.#coming.flat().slice(0, 1 + TRIALS_AHEAD)) {
      if (!this.#orders.has(trial)) this.#orders.set(trial, this.#studio.order(trial.recipe));
    }
  }

  /**
   * The order of the trial that is next. One that has been shown, as when the practice is repeated, gets a new scene.
   * @param {Planned} trial
   */
  next(trial) {
    if (!this.#coming.flat().includes(trial)) {
      trial.recipe = this.#spare();
      this.#coming[0].push(trial);
    }
    this.#orderAhead();
    return /** @type {Order} */ (this.#orders.get(trial));
  }

  /**
   * Hands over the pictures of a trial that is ready, and frees those of the one before.
   * @param {Planned} trial
   */
  show(trial) {
    release(this.#shown?.canvases ?? []);
    this.#shown = /** @type {Drawn} */ (this.#orders.get(trial)?.drawn);
    this.#orders.delete(trial);
    this.#block = this.#coming.find((block) => block.includes(trial)) ?? [];
    this.#block.shift();
    return this.#shown;
  }

  /** The trial that was shown last. */
  get shown() {
    return /** @type {Drawn} */ (this.#shown);
  }

  /**
   * An unseen scene for the end of the block, in place of the one that was shown last.
   * @param {Planned} lost
   */
  replace({ trial }) {
    const substitute = { trial, recipe: this.#spare(this.shown.scene.answer) };
    this.#block.push(substitute);
    this.#orderAhead();
    return substitute;
  }
}
