/** Waits on the display's frames, measures their length, and says when a drawing was painted. */

import { mean, quantile } from "../stats.js";

const FRAMES_REMEMBERED = 60;

/** @param {() => void} task Runs once the frame that is being drawn has been painted. */
function afterPaint(task) {
  // An ordinary task would wait behind every timer that came due meanwhile.
  const { scheduler } = /** @type {any} */ (globalThis);
  if (scheduler?.postTask) return void scheduler.postTask(task, { priority: "user-blocking" });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  port2.postMessage(0);
}

export class Frames {
  /** @type {number[]} */
  #gaps = [];
  #calledAt = 0;
  /** The timestamp of the latest frame. */
  time = 0;
  /** The longest wait for a frame since this was last set to 0. Timestamps alone would hide a frame that overran. */
  longestMs = 0;

  /** @param {AbortSignal} [signal] No frame comes after it. */
  constructor(signal) {
    this.signal = signal;
  }

  /** The measured length of a frame. Dropped frames are left out, and averaging undoes a browser's rounding. */
  get ms() {
    const usual = quantile(this.#gaps, 0.25);
    return mean(this.#gaps.filter((gap) => gap < 1.4 * usual));
  }

  /**
   * @param {(time: number) => boolean} isDue
   * @returns {Promise<void>} Settles within the first frame that is due, in time to draw in it.
   */
  until(isDue) {
    return new Promise((resolve) => {
      /** @param {number} time */
      const onFrame = (time) => {
        if (this.signal?.aborted) return;
        const now = performance.now();
        if (time > this.time && this.#gaps.push(time - this.time) > FRAMES_REMEMBERED) this.#gaps.shift();
        this.longestMs = Math.max(this.longestMs, now - this.#calledAt);
        this.time = time;
        this.#calledAt = now;
        if (isDue(time)) resolve();
        else requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    });
  }

  /**
   * Call it within a frame, after drawing. It settles within the next.
   *
   * What is drawn in one frame reaches the screen as the next begins. If the frame overran, the next one's
   * timestamp still falls on the old beat, before the paint, so the end of the paint is taken instead.
   * @returns {Promise<number>} The onset, on the clock of events' timestamps.
   */
  async painted() {
    let paintEnd = Infinity;
    afterPaint(() => {
      paintEnd = performance.now();
    });
    await this.until(() => true);
    return Math.max(this.time, Math.min(paintEnd, this.#calledAt));
  }
}
