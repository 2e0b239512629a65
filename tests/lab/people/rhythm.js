import { installAudio } from "../audio.js";
import { between, normal } from "../sitting.js";

const LONGEST_CLICK_MS = 100;

export function install(world) {
  installAudio(world);
}

/** `delay` is what the device adds without saying so. `pace` makes someone ignore the clicks. */
export const draw = (random) => ({
  sd: between(random, 15, 55),
  offset: between(random, -80, 0),
  unpacedSd: between(random, 15, 40),
  drift: between(random, -40, 30),
  misses: 0.04,
  doubles: 0.04,
  strays: 0.02,
  delay: 0,
  pace: null,
  goesOn: true,
  counts: true,
  finger: false,
  latency: between(random, 20, 250),
  stamps: random() < 0.7,
  refusals: 0,
});

function intendedTaps(truth, random, clicks, end) {
  const interval = clicks[1] - clicks[0];
  const taps = truth.pace
    ? [clicks[0]]
    : clicks.slice(2).map((at) => at + truth.delay + normal(random, truth.offset, truth.sd));
  const next = () => taps.at(-1) + normal(random, truth.pace ?? interval + truth.drift, truth.unpacedSd);
  for (let at = next(); truth.goesOn && at < end; at = next()) taps.push(at);
  return taps;
}

export function behave(truth, random, world) {
  const { document } = world.window;
  world.device = { latency: truth.latency, stamps: truth.stamps, refusals: truth.refusals };
  world.sounds = [];
  let pending = [];
  let stopCounting;
  const count = () => {
    stopCounting = world.at(world.now + 1000, count);
    if (!truth.counts || !world.sounds.length || world.sounds.at(-1).at > world.now) return;
    document.querySelector(`[data-action="heard-${world.sounds.splice(0).length}"]`).click();
  };
  count();
  return ({ step }) => {
    stopCounting();
    if (step === "unpaced") return;
    for (const callOff of pending) callOff();
    const coming = world.sounds.filter(({ at }) => at > world.now);
    if (step !== "paced" || !coming.length) return;
    const clicks = coming.filter(({ ms }) => ms < LONGEST_CLICK_MS).map(({ at }) => at);
    const taps = intendedTaps(truth, random, clicks, coming.at(-1).at).flatMap((at) => [
      ...(random() < truth.misses ? [] : [at, ...(random() < truth.doubles ? [at + between(random, 30, 120)] : [])]),
      ...(random() < truth.strays ? [at + between(random, 220, 380)] : []),
    ]);
    pending = taps.map((at) => (truth.finger ? world.tap(at, ".pads > *") : world.key(at, "Space")));
  };
}
