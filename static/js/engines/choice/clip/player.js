/** Plays a clip on the run's clock. */

import { drawStage } from "./draw.js";
import { film, frameAt } from "./motion.js";

/** @import { Clock } from "../../../core/clock.js" */
/** @import { Player } from "../../../core/viewing.js" */
/** @import { Clip } from "./motion.js" */

/**
 * @param {Clip} clip
 * @param {Clock} clock
 * @param {number} speed
 * @returns {Player}
 */
export function clipPlayer(clip, clock, speed) {
  const frames = film(clip);
  const stage = drawStage(clip);
  let seconds = 0;
  let stop = () => {};
  /** @param {number} to */
  const seek = (to) => {
    seconds = Math.min(clip.seconds, to);
    stage.show(frameAt(frames, seconds));
  };
  seek(0);
  return {
    element: stage.element,
    async play(onProgress, onEnd) {
      stop = clock.everyFrame((elapsedMs) => {
        seek(seconds + (speed * elapsedMs) / 1000);
        onProgress(seconds / clip.seconds);
        if (seconds < clip.seconds) return;
        stop();
        onEnd();
      });
    },
    pause: () => stop(),
    rewind: () => seek(0),
  };
}
