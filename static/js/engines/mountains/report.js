/** The result of a run: the count beside chance, a plot, and the trials for those who ask. */

import { html } from "../../core/dom.js";
import { guessingPlot } from "../../core/guessing-plot.js";
import { guessingDistribution } from "../../core/stats.js";
import { lead, measureList, withheld } from "../../core/timed/report.js";
import { review } from "./review.js";
import { chancesOf } from "./score.js";

/** @import { Report, Run, Trial } from "../../core/page.js" */
/** @import { score } from "./score.js" */

/**
 * @param {Run<unknown>} run
 * @param {ReturnType<typeof score>} measures
 * @param {Trial[]} trials
 * @returns {Report}
 */
export function report(run, { correct, total, timed_out, chance_correct, at_chance }, trials) {
  const { words } = run;
  const details = run.review && trials.length ? review(trials, words, run.worker) : undefined;
  if (correct === null) return { headline: withheld(words, "too_few_trials"), details };
  const count = { correct: words.measure("correct", correct, { leads: true }), total: words.measure("total", total) };
  const labels = { own: words.say("plot_own"), axis: words.say("plot_axis"), caption: words.say("plot_caption") };
  return {
    headline: [
      ...lead(words.nodes("headline", count), words.say("headline_label")),
      html("p", {}, ...words.nodes("chance", { chance: words.measure("chance_correct", chance_correct) })),
      html("p", {}, words.say(at_chance ? "at_chance" : "above_chance")),
      ...(run.settings.limit_s ? [measureList(words, { timed_out })] : []),
    ],
    plot: guessingPlot(guessingDistribution(chancesOf(trials)), correct, labels, words),
    details,
  };
}
