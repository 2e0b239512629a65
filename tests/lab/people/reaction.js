import { between, normal } from "../sitting.js";

/** Times are log-normal, so that their true median and quartiles are known exactly. */
export const draw = (random) => ({
  median: between(random, 240, 400),
  sigma: between(random, 0.08, 0.18),
  falseStarts: 0.05,
  lapses: 0.03,
});

export function behave(truth, random, world) {
  return ({ step, at }) => {
    if (step === "wait" && random() < truth.falseStarts) world.key(at + between(random, 100, 900), "Space");
    if (step === "target" && random() >= truth.lapses) {
      world.key(at + truth.median * Math.exp(normal(random, 0, truth.sigma)), "Space");
    }
  };
}
