import assert from "node:assert/strict";

export function near(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

export const PAGE = {
  task: "quiz",
  engine: { name: "choice", version: 1 },
  bank: { version: 2, fingerprint: "0a1b2c3d" },
  language: { code: "de", direction: "ltr", digits: "0123456789", decimal: "," },
  columns: ["item", "correct"],
  parameters: [
    { name: "trials", kind: "whole", value: 14, minimum: 1, maximum: 14 },
    { name: "speed", kind: "number", value: 1, minimum: 0.5, maximum: 1.5 },
    { name: "go_back", kind: "switch", value: true },
    { name: "hand", kind: "choice", value: "left", choices: ["left", "right"] },
  ],
};

/** Stands in for the browser's time, frames and visibility. As in a browser, a hidden tab gets no frames. */
export function fakeTab(hertz = 50) {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const waiting = [];
  let now = 1000;
  const globals = {
    document,
    performance: { now: () => now },
    addEventListener: window.addEventListener.bind(window),
    requestAnimationFrame: (draw) => waiting.push(draw),
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const frame = (ms) => {
    now += ms;
    if (!document.hidden) for (const draw of waiting.splice(0)) draw(now);
  };
  return {
    frame,
    pass(ms) {
      for (let count = Math.round((ms * hertz) / 1000); count > 0; count--) frame(1000 / hertz);
    },
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
    fire: (name) => window.dispatchEvent(new Event(name)),
  };
}
