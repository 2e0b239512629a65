/** Sends made-up trials through the real scorer and result page. Only the staff preview loads it. */

import { action } from "./page.js";
import { newSeed, seeded } from "./random.js";
import { readRunOptions } from "./run-link.js";
import { runTest } from "./runner.js";

/** @import { Run, Trial } from "./page.js" */
/** @import { Random } from "./random.js" */
/** @import { Loaded } from "./runner.js" */

// The made-up display of a timed test.
const FRAME_MS = 16.67;

/**
 * @param {Loaded} loaded
 * @param {(plan: any, random: Random) => Trial[]} simulate
 */
export function offerSimulation(loaded, simulate) {
  /** @param {Run<unknown>} run */
  const play = async (run) => {
    for (const trial of simulate(run.plan, seeded(newSeed()))) run.record({ frame_ms: FRAME_MS, ...trial });
  };
  const button = action("simulate");
  button.onclick = () => {
    // The label marks the result, its copy and its CSV, so that none can pass for a person's.
    const options = { ...readRunOptions(location.hash, loaded.page), participant: "simulated" };
    return runTest({ ...loaded, engine: { ...loaded.engine, play } }, options);
  };
  button.disabled = false;
}
