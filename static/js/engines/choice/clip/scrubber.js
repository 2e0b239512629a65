/** A clip that can be played and scrubbed freely, for editors and translators. No test's page loads it. */

import { Clock } from "../../../core/clock.js";
import { html } from "../../../core/dom.js";
import { drawStage } from "./draw.js";
import { film, frameAt } from "./motion.js";

/**
 * @param {Element} holder With the clip's JSON in `data-clip`.
 * @param {{play: string, pause: string, time: string}} labels
 */
export function addScrubber(holder, labels) {
  const clip = JSON.parse(holder.getAttribute("data-clip") ?? "");
  const [frames, stage, clock] = [film(clip), drawStage(clip), new Clock()];
  const button = html("button", { type: "button" }, labels.play);
  const slider = html("input", { type: "range", max: clip.seconds, step: "any", value: 0, "aria-label": labels.time });
  const time = html("span");
  /** @type {(() => void) | null} */
  let stop = null;

  /** @param {number} seconds */
  const seek = (seconds) => {
    slider.valueAsNumber = seconds;
    stage.show(frameAt(frames, seconds));
    time.textContent = `${slider.valueAsNumber.toFixed(1)} s`;
  };
  const pause = () => {
    stop?.();
    stop = null;
    button.textContent = labels.play;
  };
  const play = () => {
    if (slider.valueAsNumber >= clip.seconds) seek(0);
    button.textContent = labels.pause;
    stop = clock.everyFrame((elapsedMs) => {
      seek(slider.valueAsNumber + elapsedMs / 1000);
      if (slider.valueAsNumber >= clip.seconds) pause();
    });
  };
  button.onclick = () => (stop ? pause() : play());
  slider.oninput = () => seek(slider.valueAsNumber);
  seek(0);
  holder.replaceChildren(stage.element, html("div", { class: "scrubber" }, button, slider, time));
}
