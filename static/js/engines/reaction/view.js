/** A ring that fills after an unpredictable wait. */

import { html } from "../../core/dom.js";
import { PRESS_KEYS } from "../../core/timed/responses.js";
import { feedback } from "../../core/timed/screens.js";
import { timed } from "../../core/timed/session.js";

export { report } from "./report.js";

/** @import { Procedure, Session } from "../../core/timed/session.js" */
/** @import { Plan, Planned } from "./plan.js" */

const PAUSE_MS = 600;

const ring = () => html("div", { class: "lamp" });
const disc = () => html("div", { class: "lamp lit" });

/**
 * @param {Session<Plan>} session
 * @param {boolean} isPractice
 * @returns {Procedure<Planned>}
 */
function procedure({ words, settings }, isPractice) {
  return {
    responses: [{ name: "press", keys: PRESS_KEYS, face: words.say("pad") }],
    script: ({ waitMs }) => ({
      steps: [
        { name: "wait", ms: waitMs, show: ring(), untilResponse: true },
        { name: "target", ms: Number(settings.limit_ms), show: disc(), stimulus: true, untilResponse: true },
      ],
    }),
    row: ({ trial, waitMs }, { shown }) => ({ trial, wait_ms: "wait" in shown ? -shown.wait : waitMs }),
    after(_, { dropped, rtMs }) {
      const pause = { name: "pause", ms: PAUSE_MS };
      if (dropped) return [feedback(false, words.say("too_early")), pause];
      if (rtMs === null) return [feedback(false, words.say("too_late")), pause];
      return isPractice ? [feedback(true, words.say("in_time")), pause] : [pause];
    },
  };
}

export const play = timed(async (/** @type {Session<Plan>} */ session) => {
  const { words, plan } = session;
  /** @type {[Node, string][]} */
  const panels = [
    [ring(), words.say("panel_wait")],
    [disc(), words.say("panel_press")],
  ];
  await session.practise({ panels, lines: [words.say("how_to_press")] }, plan.practice, procedure(session, true));
  await session.measure(plan.blocks, procedure(session, false));
});
