/**
 * Sits a made-up person in front of a test's page. They know only what the scene shows them.
 *
 * A module in people/ exports `draw(random)`, which gives someone's true values, and `behave(truth, random, world)`,
 * which gives a function that is called with each step as it reaches the eye. It may export `install(world)` too.
 */

import { seeded } from "../../static/js/core/random.js";

const LONGEST_STILL_MS = 120_000;

export const between = (random, low, high) => low + (high - low) * random();

export function normal(random, mean, deviation) {
  return mean + deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The usual shape of response times: a bell with a slow tail. */
export const exGaussian = (random, { mu, sigma, tau }) => normal(random, mu, sigma) - tau * Math.log(1 - random());

export class Sitting {
  #seen = [];
  #changedAt = 0;

  /** `truth` overrides what is drawn for person `number`. */
  constructor(world, people, { number = 0, truth = {}, hz = 60 }) {
    const random = seeded(String(number), "person");
    world.reset(hz);
    this.world = world;
    this.document = world.window.document;
    this.stage = this.document.querySelector('[data-slot="stage"]');
    this.truth = { ...people.draw(random), ...truth };
    this.see = people.behave(this.truth, random, world);
  }

  #look() {
    // Searching the page for each step would take most of the time.
    const scene = this.stage.firstChild?.firstChild;
    if (scene?.className !== "scene")
      return this.stage.querySelector('[data-action="proceed"]:not([aria-disabled])')?.click();
    const now = [scene, scene.getAttribute("data-step"), scene.firstChild];
    if (now.some((part, index) => part !== this.#seen[index])) {
      this.#changedAt = this.world.now;
      this.see({ step: now[1], scene, at: this.world.nextFrame });
    }
    this.#seen = now;
  }

  /** Goes on to the result, or until something matches a selector. */
  async play(until) {
    const main = this.document.querySelector("main");
    if (main.dataset.state === "intro") this.document.querySelector('[data-action="start"]').click();
    while (main.getAttribute("data-state") === "running") {
      if (this.world.now - this.#changedAt > LONGEST_STILL_MS) throw new Error("The run is stuck.");
      // A worker needs real time.
      if (this.#seen[1] === "waiting") await new Promise((resolve) => setTimeout(resolve, 50));
      this.#look();
      await this.world.pass();
      if (until && this.document.querySelector(until)) return null;
    }
    if (until) throw new Error(`The run ended without showing ${until}`);
    const printed = [...main.querySelectorAll("[data-measure]")];
    return {
      truth: this.truth,
      measures: Object.fromEntries(printed.map(({ dataset }) => [dataset.measure, Number(dataset.value)])),
      withheld: main.querySelector("[data-withheld]")?.dataset.withheld ?? null,
      text: main.querySelector(".result").textContent,
    };
  }
}
