/** The one clock. It runs only while the visitor can see the test, and no engine reads any other. */

// A longer gap between frames is a stall, in which nobody saw anything move.
const LONGEST_FRAME_MS = 250;

/** @typedef {"hidden" | "paused"} Absence The tab is out of sight, or the Quit dialog covers the test. */
/** @typedef {{away?: (why: Absence) => void, back?: () => void}} Watcher */

export class Clock {
  /** @type {Set<Absence>} */
  #absences = new Set();
  /** @type {Set<Watcher>} */
  #watchers = new Set();
  #banked = 0;
  #since = performance.now();

  /** @param {AbortSignal} [signal] Ends the run: no frame or notice comes after it. */
  constructor(signal) {
    this.signal = signal;
    const follow = () => this.set("hidden", document.hidden);
    document.addEventListener("visibilitychange", follow, { signal });
    // Safari leaves a page without a visibilitychange.
    addEventListener("pagehide", () => this.set("hidden", true), { signal });
    addEventListener("pageshow", follow, { signal });
    follow();
  }

  get isAway() {
    return this.#absences.size > 0;
  }

  /** @returns {Absence | null} */
  get absence() {
    return [...this.#absences][0] ?? null;
  }

  /** Milliseconds for which the test has been in view. */
  get seen() {
    return this.#banked + (this.isAway ? 0 : performance.now() - this.#since);
  }

  /** @param {Absence} why @param {boolean} absent */
  set(why, absent) {
    if (this.#absences.has(why) === absent || this.signal?.aborted) return;
    this.#banked = this.seen;
    this.#since = performance.now();
    if (absent) this.#absences.add(why);
    else this.#absences.delete(why);
    for (const watcher of [...this.#watchers]) {
      if (absent) watcher.away?.(why);
      else if (!this.isAway) watcher.back?.();
    }
  }

  /**
   * @param {Watcher} watcher
   * @returns {() => void} Stops watching.
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /**
   * @param {(elapsedMs: number) => void} draw Called on each frame with the time since the one before.
   * @returns {() => void} Stops the frames.
   */
  everyFrame(draw) {
    let stopped = false;
    /** @param {number | null} before */
    const next = (before) => {
      const since = this.#since;
      requestAnimationFrame((time) => {
        if (stopped || this.signal?.aborted) return;
        next(time);
        // A hidden tab gets no frames, so an absence can begin and end between two of them.
        const elapsedMs = before === null || since !== this.#since ? 0 : time - before;
        if (!this.isAway) draw(Math.min(LONGEST_FRAME_MS, elapsedMs));
      });
    };
    next(null);
    return () => {
      stopped = true;
    };
  }
}
