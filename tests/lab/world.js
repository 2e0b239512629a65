/** A display, a clock and hands for a window, in jsdom or in a browser. Time passes only when it is told to. */

const settle = () =>
  new Promise((resolve) => {
    if (globalThis.setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export class World {
  #draws = [];
  #tasks = [];
  #events = [];
  #frame = 0;
  now = 0;
  frameMs = 1000 / 60;
  isHidden = false;
  /** How long the next frame that draws something takes to paint. */
  paintMs = 0;

  constructor(window) {
    this.window = window;
    window.requestAnimationFrame = (draw) => this.#draws.push(draw);
    window.performance.now = () => this.now;
    window.scheduler = { postTask: (task) => this.#tasks.push(task) };
    Object.defineProperty(window.document, "hidden", { get: () => this.isHidden, configurable: true });
  }

  reset(hz = 60) {
    this.#draws = [];
    this.#events = [];
    this.#frame = 0;
    this.now = 0;
    this.frameMs = 1000 / hz;
  }

  /** When what has just been drawn reaches the eye. */
  get nextFrame() {
    return (this.#frame + 1) * this.frameMs;
  }

  /** Returns a function that calls it off. */
  at(time, act) {
    const event = { time, act };
    this.#events = [...this.#events, event].sort((a, b) => a.time - b.time);
    return () => {
      this.#events = this.#events.filter((it) => it !== event);
    };
  }

  /** Events are handed over only at the next frame, so a handler that read the clock would be late. */
  #send(time, target, event) {
    Object.defineProperty(event, "timeStamp", { value: time });
    return this.at(time, () => target()?.dispatchEvent(event));
  }

  key(time, code, more = {}) {
    const { document, KeyboardEvent } = this.window;
    const event = new KeyboardEvent("keydown", { code, bubbles: true, cancelable: true, ...more });
    return this.#send(time, () => document.activeElement, event);
  }

  tap(time, selector, more = {}) {
    // jsdom has no PointerEvent.
    const { document, MouseEvent } = this.window;
    const event = new MouseEvent("pointerdown", { bubbles: true, ...more });
    event.pointerType = more.pointerType ?? "touch";
    return this.#send(time, () => document.querySelector(selector), event);
  }

  hide(time, ms) {
    for (const isHidden of [true, false]) {
      this.at(isHidden ? time : time + ms, () => {
        this.isHidden = isHidden;
        this.window.document.dispatchEvent(new this.window.Event("visibilitychange"));
      });
    }
  }

  /** Passes frames until the page has done more than wait for the next. */
  async pass() {
    for (let isQuiet = true, left = 1000; isQuiet && left > 0; left--) {
      const time = ++this.#frame * this.frameMs;
      this.now = Math.max(this.now, time);
      for (; this.#events[0]?.time <= time; isQuiet = false) this.#events.shift().act();
      const draws = this.isHidden ? [] : this.#draws.splice(0);
      for (const draw of draws) draw(time);
      isQuiet &&= draws.length > 0 && this.#draws.length === draws.length;
    }
    await settle();
    if (this.#tasks.length) {
      this.now += this.paintMs;
      this.paintMs = 0;
    }
    for (const task of this.#tasks.splice(0)) task();
  }
}
