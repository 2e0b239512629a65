import { between, exGaussian, normal } from "../sitting.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight" };

/** A race between going and stopping. `slowing` is added to the go time with each trial. */
export const draw = (random) => ({
  ssrt: between(random, 160, 300),
  ssrtSpread: between(random, 10, 30),
  mu: between(random, 380, 520),
  sigma: between(random, 30, 70),
  tau: between(random, 40, 110),
  omissions: between(random, 0, 0.04),
  errors: between(random, 0, 0.05),
  falseStarts: 0,
  slowing: 0,
  taps: false,
});

export function behave(truth, random, world) {
  let trials = 0;
  let before = "";
  let press = null;

  function go(direction, at) {
    if (random() < truth.omissions) return null;
    const side = random() < truth.errors === (direction === "left") ? "right" : "left";
    const time = at + exGaussian(random, truth) + truth.slowing * trials++;
    return { time, callOff: truth.taps ? world.tap(time, `[data-response=${side}]`) : world.key(time, KEYS[side]) };
  }

  return ({ step, scene, at }) => {
    if (step === "fixation" && random() < truth.falseStarts) world.key(at + 300, KEYS.left);
    // At a delay of 0, the arrow comes with the signal.
    if (before === "fixation" && ["arrow", "signal"].includes(step)) press = go(scene.firstChild.dataset.direction, at);
    if (step === "signal" && press?.time > at + normal(random, truth.ssrt, truth.ssrtSpread)) press.callOff();
    before = step;
  };
}
