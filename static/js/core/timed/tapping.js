/** Presents one round of clicks and then silence, and takes every press. Anticipating is the task, so none is early. */

import { showScreen } from "./screens.js";
import { rounded } from "./trial.js";

/** @import { Sound, Speaker } from "../audio.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Press } from "./presses.js" */
/** @import { Screen } from "./screens.js" */
/** @import { Presented } from "./trial.js" */

/**
 * @typedef {object} Round
 * @property {Speaker} speaker
 * @property {Screen} noSound Shown for as long as sound cannot play.
 * @property {number} clicks
 * @property {number} silentBeats
 * @property {number} intervalMs
 * @property {{click: Sound, end: Sound}} sounds
 * @property {{paced: Node, unpaced: Node}} show Each stands still, or it would be a second pacer.
 */
/**
 * Times count from the first click. A void round has none.
 * @typedef {Presented & {beats: number[], taps: {ms: number, by: string}[], endMs: number | null}} Tapped
 */

// If the sound's clock slips by more between two clicks, the beat was not even.
const LONGEST_SLIP_MS = 50;

/** @param {Round} round @param {Desk} desk */
function soundReady({ speaker, noSound }, desk) {
  const { responses } = desk.presses;
  return speaker.ready(async () => {
    await showScreen(noSound, desk);
    desk.lay(responses);
  });
}

/**
 * @param {Round} round
 * @param {Desk} desk
 * @returns {Promise<Tapped>}
 */
export async function presentTapping(round, desk) {
  const { speaker, clicks, silentBeats, intervalMs, sounds, show } = round;
  await soundReady(round, desk);
  const due = Array.from({ length: clicks }, (_, index) => index * intervalMs);
  // Both changes fall between two beats.
  const silenceMs = (clicks - 0.5) * intervalMs;
  const endMs = silenceMs + silentBeats * intervalMs;
  const playback = speaker.play([...due.map((ms) => ({ sound: sounds.click, ms })), { sound: sounds.end, ms: endMs }]);
  // A hidden tab gets no frames, but would go on clicking.
  const unwatch = desk.clock.watch({ away: () => playback.stop() });
  /** @type {Press[]} */
  const presses = [];
  desk.presses.listener = (press) => presses.push(press);
  const isVoid = () => Boolean(desk.absence || playback.isBroken);
  /** @param {keyof Round["show"]} part @param {number} untilMs */
  const hold = (part, untilMs) => {
    desk.draw(part, show[part]);
    return desk.frames.until(() => playback.follow() >= untilMs || isVoid());
  };
  await hold("paced", silenceMs);
  if (!isVoid()) await hold("unpaced", endMs);
  desk.presses.listener = null;
  unwatch();

  const times = isVoid() ? [] : due.map((ms) => playback.timeOf(ms));
  const slipped = times.slice(1).some((time, index) => Math.abs(time - times[index] - intervalMs) > LONGEST_SLIP_MS);
  if (isVoid() || slipped) {
    playback.stop();
    return { dropped: desk.absence ?? "sound", columns: {}, beats: [], taps: [], endMs: null };
  }
  const [first] = times;
  const end = playback.timeOf(endMs);
  return {
    dropped: null,
    columns: { onset_ms: rounded(first) },
    beats: times.map((time) => rounded(time - first)),
    taps: presses.filter(({ time }) => time <= end).map(({ time, by }) => ({ ms: rounded(time - first), by })),
    endMs: rounded(end - first),
  };
}
