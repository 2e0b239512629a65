/** The same trials in each library: a blank, then a letter until Space. Each gives the times that it reports. */

import { Clock } from "../../static/js/core/clock.js";
import { find, html } from "../../static/js/core/dom.js";
import { Session } from "../../static/js/core/timed/session.js";

const page = /** @type {any} */ (window);
const LETTER = '<p elementtiming="stimulus">X</p>';

/** @param {number[]} blanks */
async function abilityBench(blanks) {
  /** @type {number[]} */
  const times = [];
  /** @type {any} */
  const run = { stage: find("main"), clock: new Clock(), progress() {} };
  run.record = (/** @type {{rt_ms: number}} */ row) => times.push(row.rt_ms);
  await new Session(run).measure([blanks], {
    responses: [{ name: "press", keys: ["Space"] }],
    script(ms) {
      const show = html("p", { elementtiming: "stimulus" }, "X");
      return {
        steps: [
          { name: "blank", ms },
          { name: "letter", ms: Infinity, show, stimulus: true, untilResponse: true },
        ],
      };
    },
    row: () => ({}),
    after: () => [],
    again: () => null,
  });
  return times;
}

/** @param {number[]} blanks */
async function jsPsych(blanks) {
  const study = page.jsPsychModule.initJsPsych({ display_element: find("main") });
  const type = page.jsPsychHtmlKeyboardResponse;
  await study.run(
    blanks.flatMap((ms) => [
      { type, stimulus: "", choices: "NO_KEYS", trial_duration: ms },
      { type, stimulus: LETTER, choices: [" "] },
    ]),
  );
  return study.data.get().filter({ response: " " }).select("rt").values;
}

/** @param {number[]} blanks */
async function labJs(blanks) {
  const { flow, html: screens } = page.lab;
  const content = blanks.flatMap((timeout) => [
    new screens.Screen({ content: "", timeout }),
    new screens.Screen({ content: LETTER, responses: { "keydown(Space)": "press" } }),
  ]);
  const study = new flow.Sequence({ content, el: find("main") });
  // The last screen stores its row only after the sequence has ended.
  await Promise.all([content.at(-1).waitFor("after:end"), study.run()]);
  /** @type {{response?: string, duration: number}[]} */
  const rows = study.options.datastore.data;
  return rows.filter((row) => row.response).map((row) => row.duration);
}

page.libraries = { AbilityBench: abilityBench, jsPsych, "lab.js": labJs };
