/** A landscape to study, and then four to choose from. */

import { digitKeys } from "../../core/timed/responses.js";
import { timed } from "../../core/timed/session.js";
import { rounded } from "../../core/timed/trial.js";
import { moveFocus } from "./arrows.js";
import { drawing, example, optionButtons, solution, studyPicture } from "./figures.js";
import { rowOf } from "./rows.js";
import { POSITIONS } from "./scene/format.js";
import { DrawingFailed, Studio } from "./studio.js";
import { Supply } from "./supply.js";

export { report } from "./report.js";

/** @import { Procedure, Session } from "../../core/timed/session.js" */
/** @import { Plan, Planned } from "./plan.js" */

const BLACK_MS = 2000;
const STUDY_MS = 8000;
const REFRACTORY_MS = 500;

/**
 * @param {Session<Plan>} session
 * @param {Supply} supply
 * @returns {Procedure<Planned>}
 */
function procedure({ words, settings }, supply) {
  const limitMs = 1000 * Number(settings.limit_s) || Infinity;
  return {
    responses: POSITIONS.map((index) => ({ name: String(index + 1), keys: digitKeys(index + 1), wholeTap: true })),
    wait(trial) {
      const order = supply.next(trial);
      return order.drawn ? null : { show: drawing(order, words), done: order.done };
    },
    script(trial) {
      const drawn = supply.show(trial);
      const options = optionButtons(drawn, words);
      return {
        steps: [
          { name: "black", ms: BLACK_MS, deaf: true },
          { name: "study", ms: STUDY_MS, show: studyPicture(drawn, words), deaf: true },
          { name: "delay", ms: BLACK_MS, deaf: true },
          { name: "refractory", ms: REFRACTORY_MS, show: options, stimulus: true, deaf: true },
          { name: "options", ms: limitMs - REFRACTORY_MS, show: options, untilResponse: true },
        ],
      };
    },
    row: (trial, { response, shown }) => ({
      ...rowOf(trial, supply.shown, response),
      study_ms: "delay" in shown ? rounded(shown.delay - shown.study) : null,
      delay_ms: "delay" in shown ? -shown.delay : null,
    }),
    again: (trial) => supply.replace(trial),
    after: () => [],
  };
}

/** @param {Session<Plan>} session @param {Studio} studio */
async function sit(session, studio) {
  const { words, plan, settings, signal } = session;
  const worked = example(studio.order(plan.example), words, signal);
  const practice = { trial: 0, recipe: plan.practice };
  const supply = new Supply(studio, plan, practice);
  const scored = procedure(session, supply);
  /** @type {Procedure<Planned>} */
  const guided = { ...scored, after: (_, { response }) => [solution(supply.shown, response, words)] };
  const time = settings.limit_s ? words.say("limit", { seconds: Number(settings.limit_s) }) : words.say("no_limit");
  const lines = [words.say("what_to_study"), worked, words.say("how_to_choose"), time];
  await session.practise({ lines }, [practice], guided, [words.say("reminder")]);
  await session.measure(plan.blocks, scored);
}

export const play = timed(async (/** @type {Session<Plan>} */ session) => {
  const { words, signal } = session;
  const studio = new Studio(session.worker);
  signal?.addEventListener("abort", () => studio.close());
  addEventListener("keydown", moveFocus, { signal });
  try {
    await sit(session, studio);
  } catch (error) {
    if (!(error instanceof DrawingFailed)) throw error;
    const buttons = { proceed: words.say("failed_end") };
    await session.screen({
      name: "failed",
      title: words.say("failed_title"),
      lines: [words.say("failed_text")],
      buttons,
    });
  }
});
