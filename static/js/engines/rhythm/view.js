/** Rounds of tapping, first with clicks and then without. Nothing on the screen keeps the beat. */

import { Speaker } from "../../core/audio.js";
import { html } from "../../core/dom.js";
import { PRESS_KEYS } from "../../core/timed/responses.js";
import { feedback } from "../../core/timed/screens.js";
import { timed } from "../../core/timed/session.js";
import { presentTapping } from "../../core/timed/tapping.js";
import { beatsPicture } from "./pictures.js";
import { readRound, rowsOf } from "./rounds.js";
import { checkSound, noSound, SOUNDS } from "./sound.js";

export { report } from "./report.js";

/** @import { Procedure, Session } from "../../core/timed/session.js" */
/** @import { Round, Tapped } from "../../core/timed/tapping.js" */
/** @import { Plan, Planned } from "./plan.js" */

// Long enough for the hand to stop before a button appears under it.
const STOP_MS = 2000;
const READING_MS = 3500;

/**
 * @param {Session<Plan>} session
 * @param {Speaker} speaker
 * @param {boolean} isPractice
 * @returns {Procedure<Planned, Round, Tapped>}
 */
function procedure({ words }, speaker, isPractice) {
  /** @param {string} name */
  const cue = (name) => html("p", { class: "cue" }, html("b", {}, words.say(`cue_${name}`)), words.say(`do_${name}`));
  /** @param {boolean} good @param {string} name */
  const remark = (good, name) => ({ ...feedback(good, words.say(`feedback_${name}`)), ms: READING_MS });
  return {
    responses: [{ name: "tap", keys: PRESS_KEYS, face: words.say("pad") }],
    present: presentTapping,
    script: ({ intervalMs, leadIn, paced, silent }) => ({
      speaker,
      noSound: noSound(words),
      clicks: leadIn + paced,
      silentBeats: silent,
      intervalMs,
      sounds: SOUNDS,
      show: { paced: cue("paced"), unpaced: cue("unpaced") },
    }),
    row: rowsOf,
    after(round, tapped) {
      if (tapped.dropped) return [remark(false, "sound")];
      const stop = { name: "stop", ms: STOP_MS, show: cue("stop") };
      const { fault, intervals } = readRound(rowsOf(round, tapped));
      if (fault || !intervals.length) return [stop, remark(false, fault ?? "no_unpaced")];
      return isPractice ? [stop, remark(true, "good")] : [stop];
    },
  };
}

export const play = timed(async (/** @type {Session<Plan>} */ session) => {
  const { words, plan } = session;
  const speaker = new Speaker(session.signal);
  await speaker.ready(() => session.screen(noSound(words)));
  await checkSound(session, speaker);
  /** @type {[Node, string][]} */
  const panels = [
    [beatsPicture(true), words.say("panel_paced")],
    [beatsPicture(false), words.say("panel_unpaced")],
  ];
  const lines = [words.say("how_to_tap")];
  await session.practise({ panels, lines }, plan.practice, procedure(session, speaker, true), [words.say("reminder")]);
  const blocks = plan.rounds.map((round) => [round]);
  await session.measure(blocks, procedure(session, speaker, false));
});
