/** One run, from Start to its result or to Quit. */

import { Clock } from "./clock.js";
import { find } from "./dom.js";
import { trackInput } from "./input.js";
import { guardRun } from "./leaving.js";
import { showScreen, slot } from "./page.js";
import { newSeed } from "./random.js";
import { showResult } from "./results.js";

/** @import { Entry } from "./csv.js" */
/** @import { Engine, PageData, Run } from "./page.js" */
/** @import { RunOptions } from "./run-link.js" */
/** @import { Words } from "./words.js" */
/**
 * @typedef {{page: PageData, engine: Engine, media: Map<string, string>, words: {runner: Words, engine: Words}}}
 *   Loaded
 */

/** @param {Loaded} loaded @param {RunOptions} options */
export async function runTest({ page, engine, media, words }, options) {
  const ending = new AbortController();
  const seed = options.seed ?? newSeed();
  const startedAt = new Date().toISOString();
  const stage = slot("stage");
  const [count, bar] = [slot("progress"), find(".run-bar progress")];
  const input = trackInput(stage, ending.signal);
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Run<unknown>} */
  const run = {
    plan: engine.plan(seed, options.settings, page.items),
    settings: options.settings,
    review: options.review,
    stage,
    words: words.engine,
    clock: new Clock(ending.signal),
    address: ({ path }) => media.get(path) ?? "",
    worker: media.get(page.media.find(({ kind }) => kind === "worker")?.path ?? "") ?? "",
    progress(number, total, text = words.runner.say("progress", { number, total })) {
      count.textContent = text;
      Object.assign(bar, { max: total, value: number - 1 });
    },
    record: (trial, dropped) => entries.push({ trial, dropped: dropped ?? null }),
  };

  showScreen("running");
  const quit = guardRun(run.clock, ending.signal).then(() => false);
  const finished = await Promise.race([engine.play(run).then(() => true), quit]);
  ending.abort();
  stage.replaceChildren();
  if (!finished) return showScreen("intro");

  const valid = entries.filter(({ dropped }) => !dropped).map(({ trial }) => trial);
  // The review may play clips, and the run's own clock has stopped.
  const report = engine.report({ ...run, clock: new Clock() }, engine.score(valid, options.settings), valid, entries);
  showResult(report, { seed, options, startedAt, input: input(), platform: navigator.userAgent, entries }, page, words);
}
