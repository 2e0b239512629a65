import { between, exGaussian } from "../sitting.js";

const TRIAL_MS = 1150;

/** The mean time is mu + tau, and its variance sigma² + tau². With `tapEveryMs`, they tap and ignore the digits. */
export const draw = (random) => ({
  mu: between(random, 290, 400),
  sigma: between(random, 25, 45),
  tau: between(random, 30, 100),
  errors: between(random, 0.1, 0.6),
  omissions: between(random, 0, 0.05),
  anticipations: 0.02,
  noGo: "3",
  tapEveryMs: 0,
});

export function behave(truth, random, world) {
  let nextTap = 0;
  const press = (time) => (truth.touches ? world.tap(time, ".scene") : world.key(time, "Space"));
  return ({ step, scene, at }) => {
    if (step !== "digit") return;
    if (truth.tapEveryMs) {
      for (; nextTap < at + TRIAL_MS; nextTap += truth.tapEveryMs) if (nextTap >= at) press(nextTap);
    } else if (scene.textContent === truth.noGo) {
      if (random() < truth.errors) press(at + between(random, 60, 400));
    } else if (random() < truth.anticipations) {
      press(at + between(random, 10, 140));
    } else if (random() >= truth.omissions) {
      press(at + exGaussian(random, truth));
    }
  };
}
