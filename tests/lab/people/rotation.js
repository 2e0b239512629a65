import { between, normal } from "../sitting.js";

const MIRRORED_EXTRA_MS = 400;

/** Times are skewed, and both their scatter and the errors grow with the angle. Their mean lies on the true line. */
export const draw = (random) => ({
  slope: between(random, 6, 18),
  intercept: between(random, 800, 1600),
  sigma: between(random, 0.15, 0.35),
  errors: between(random, 0.02, 0.08),
  errorsPerDegree: 0.0008,
  falseStarts: 0.01,
  lapses: 0.005,
  always: null,
  taps: false,
});

export function behave(truth, random, world) {
  const answer = (time, name) => {
    if (truth.taps) world.tap(time, `[data-response="${name}"]`);
    else world.key(time, name === "same" ? "ArrowLeft" : "ArrowRight");
  };
  return ({ step, scene, at }) => {
    if (step === "fixation" && random() < truth.falseStarts) answer(at + between(random, 50, 400), "same");
    if (step !== "pair" || random() < truth.lapses) return;
    const angle = Number(scene.firstChild.getAttribute("data-angle"));
    const same = scene.firstChild.getAttribute("data-same") === "true";
    const usual = truth.intercept + truth.slope * angle + (same ? 0 : MIRRORED_EXTRA_MS);
    const errs = random() < truth.errors + truth.errorsPerDegree * angle;
    const time = at + usual * Math.exp(normal(random, -(truth.sigma ** 2) / 2, truth.sigma));
    answer(time, truth.always ?? (same === errs ? "mirrored" : "same"));
  };
}
