/** What counts as having watched a clip or a video: one showing from start to end, with the tab in view. */

/** @import { Clock } from "./clock.js" */

/**
 * @typedef {object} Player
 * @property {Element} element
 * @property {(onProgress: (share: number) => void, onEnd: () => void) => Promise<void>} play Goes on from
 *   where it stands. Rejects if the browser will not play it.
 * @property {() => void} pause
 * @property {() => void} rewind
 */
/** @typedef {"ready" | "playing" | "paused" | "ended"} State */
/**
 * @typedef {object} Listener
 * @property {(state: State) => void} changed
 * @property {(share: number) => void} progressed
 * @property {() => void} [completed]
 * @property {() => void} [voided] The tab was hidden during a first showing, which will start again.
 */

export class Viewing {
  /** @type {State} */
  state = "ready";
  #resumes = false;
  #stopWaiting = () => {};
  // Tells a late answer of `play` from one that still matters.
  #attempt = 0;

  /**
   * @param {Player} player
   * @param {Clock} clock
   * @param {Listener} listener
   * @param {boolean} watched Whether it was seen whole before.
   */
  constructor(player, clock, listener, watched) {
    this.player = player;
    this.clock = clock;
    this.listener = listener;
    this.watched = watched;
    this.unwatch = clock.watch({
      away: (why) => this.#leave(why === "hidden"),
      back: () => this.#resumes && this.play(),
    });
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.#attempt++;
    this.listener.changed(state);
  }

  /** @param {boolean} hidden */
  #leave(hidden) {
    const resumes = this.#resumes || this.state === "playing";
    this.pause();
    this.#resumes = resumes;
    if (hidden && !this.watched && this.state === "paused") {
      this.player.rewind();
      this.listener.progressed(0);
      this.#enter("ready");
      this.listener.voided?.();
    }
  }

  /** @param {number} delayMs Of time in view. */
  playAfter(delayMs) {
    let left = delayMs;
    this.#stopWaiting = this.clock.everyFrame((elapsedMs) => {
      left -= elapsedMs;
      if (left <= 0) this.play();
    });
  }

  play() {
    this.#stopWaiting();
    this.#resumes = this.clock.isAway;
    if (this.clock.isAway || this.state === "playing") return;
    if (this.state === "ended") this.player.rewind();
    this.#enter("playing");
    const attempt = this.#attempt;
    const end = () => {
      this.watched = true;
      this.listener.completed?.();
      this.#enter("ended");
    };
    this.player.play(this.listener.progressed, end).catch(() => {
      if (attempt !== this.#attempt) return;
      this.player.pause();
      this.#enter("ready");
    });
  }

  pause() {
    this.#resumes = false;
    if (this.state !== "playing") return;
    this.player.pause();
    this.#enter("paused");
  }

  close() {
    this.#stopWaiting();
    this.pause();
    this.unwatch();
  }
}
