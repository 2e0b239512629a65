/**
 * Turns a clip's timed moves into a pose for every body at every moment. Pure.
 * The format is described in docs/clips.md.
 */

import { curveThrough, EASINGS } from "./path.js";

/** @import { Point } from "./forms.js" */
/** @typedef {{form: string, colour: string, at: Point, facing?: number, size?: number}} Actor */
/** @typedef {{kind: "wall", points: Point[]}} Wall */
/**
 * @typedef {{kind: "door" | "ball" | "apple" | "stone", name: string, at: Point, facing?: number,
 *   size?: number, length?: number}} Prop
 */
/**
 * @typedef {{start: number, seconds: number, who: string, do: string, ease?: string, path?: Point[],
 *   angle?: number, target?: string, amount?: number, times?: number}} Move
 */
/** @typedef {{seconds: number, actors: Actor[], scenery?: (Wall | Prop)[], moves: Move[]}} Clip */
/** @typedef {{x: number, y: number, angle: number, scale: number}} Pose */
/** @typedef {Record<string, Pose>} Frame */
/** @typedef {(pose: Pose, share: number, frame: Frame) => void} Step */
/** @typedef {(move: Move, from: Pose, frame: Frame) => Step} Verb */

export const FRAMES_PER_SECOND = 60;
const RADIANS = Math.PI / 180;
// Bodies swing round to a new heading over a few frames; an instant turn looks mechanical.
const STEERING_SHARE = 0.22;
const STEERING_LIMIT_DEGREES = 11;
const TREMBLES_PER_SECOND = 7;

/** @param {number} from @param {number} to */
const shortestTurn = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;

/** @param {Move} move */
const easing = (move) => EASINGS[move.ease ?? "smooth"];

/** @param {Pose} pose @param {number} dx @param {number} dy */
function steer(pose, dx, dy) {
  if (Math.hypot(dx, dy) < 1e-4) return;
  const turn = shortestTurn(pose.angle, Math.atan2(dy, dx) / RADIANS) * STEERING_SHARE;
  pose.angle += Math.max(-STEERING_LIMIT_DEGREES, Math.min(STEERING_LIMIT_DEGREES, turn));
}

/** @type {Verb} */
function slide(move, from) {
  const curve = curveThrough([[from.x, from.y], ...(move.path ?? [])]);
  return (pose, share) => {
    [pose.x, pose.y] = curve(easing(move)(share));
  };
}

/** @param {Move} move @param {Pose} from @param {number} degrees @returns {Step} */
const rotate = (move, from, degrees) => (pose, share) => {
  pose.angle = from.angle + degrees * easing(move)(share);
};

/**
 * Moves whose effect stays when they end.
 * @type {Record<string, Verb>}
 */
const ACTIONS = {
  slide,
  go(move, from, frame) {
    const travel = slide(move, from, frame);
    return (pose, share) => {
      const { x, y } = pose;
      travel(pose, share, frame);
      steer(pose, pose.x - x, pose.y - y);
    };
  },
  face: (move, from) => rotate(move, from, shortestTurn(from.angle, move.angle ?? 0)),
  spin: (move, from) => rotate(move, from, move.angle ?? 0),
  watch: (move) => (pose, _share, frame) => {
    const target = frame[move.target ?? ""];
    steer(pose, target.x - pose.x, target.y - pose.y);
  },
  grow: (move, from) => (pose, share) => {
    pose.scale = from.scale + ((move.amount ?? 1) - from.scale) * easing(move)(share);
  },
  ride(move, from, frame) {
    const carrier = { ...frame[move.target ?? ""] };
    const reach = Math.hypot(from.x - carrier.x, from.y - carrier.y);
    const bearing = Math.atan2(from.y - carrier.y, from.x - carrier.x);
    return (pose, _share, now) => {
      const { x, y, angle } = now[move.target ?? ""];
      const turned = angle - carrier.angle;
      pose.x = x + reach * Math.cos(bearing + turned * RADIANS);
      pose.y = y + reach * Math.sin(bearing + turned * RADIANS);
      pose.angle = from.angle + turned;
    };
  },
};

/** @param {Move} move @param {number} share */
const beats = (move, share) => Math.sin(Math.PI * share * (move.times ?? 2)) ** 2;

/**
 * Moves laid over the others, which leave the body as they found it.
 * @type {Record<string, (move: Move, pose: Pose, share: number) => void>}
 */
const GESTURES = {
  tremble(move, pose, share) {
    const phase = 2 * Math.PI * TREMBLES_PER_SECOND * share * move.seconds;
    const strength = (move.amount ?? 0.6) * Math.min(1, 8 * share, 8 * (1 - share));
    pose.x += strength * Math.sin(phase);
    pose.y += strength * 0.7 * Math.sin(1.37 * phase);
    pose.angle += strength * 6 * Math.sin(0.83 * phase);
  },
  shake(move, pose, share) {
    pose.angle += (move.amount ?? 25) * Math.sin(2 * Math.PI * share * (move.times ?? 2));
  },
  nod(move, pose, share) {
    const forward = (move.amount ?? 2) * beats(move, share);
    pose.x += forward * Math.cos(pose.angle * RADIANS);
    pose.y += forward * Math.sin(pose.angle * RADIANS);
  },
  hop(move, pose, share) {
    pose.scale *= 1 + (move.amount ?? 0.2) * beats(move, share);
  },
};

/** @param {Frame} frame @returns {Frame} */
const copy = (frame) => Object.fromEntries(Object.entries(frame).map(([name, pose]) => [name, { ...pose }]));

/**
 * Everything that a move can name. An actor is named by its form, so the data tells no story.
 * @param {Clip} clip
 * @returns {((Actor & {kind: "actor", name: string}) | Prop)[]}
 */
export function bodiesOf(clip) {
  return [
    ...(clip.scenery ?? []).filter((part) => part.kind !== "wall"),
    ...clip.actors.map((actor) => ({ ...actor, kind: /** @type {const} */ ("actor"), name: actor.form })),
  ];
}

/**
 * Plays the clip through once, so that any moment can be shown without running up to it.
 * @param {Clip} clip
 * @returns {Frame[]}
 */
export function film(clip) {
  /** @type {Frame} */
  const state = {};
  for (const { name, at, facing } of bodiesOf(clip)) {
    state[name] = { x: at[0], y: at[1], angle: facing ?? 0, scale: 1 };
  }
  // A rider moves after its carrier, or it would trail by a frame.
  const moves = clip.moves
    .map((move) => ({
      move,
      first: Math.round(move.start * FRAMES_PER_SECOND),
      last: Math.round((move.start + move.seconds) * FRAMES_PER_SECOND),
      step: /** @type {Step | undefined} */ (undefined),
    }))
    .sort((a, b) => Number(a.move.do === "ride") - Number(b.move.do === "ride"));

  const frames = [copy(state)];
  for (let index = 1; index <= Math.round(clip.seconds * FRAMES_PER_SECOND); index++) {
    const running = moves.filter(({ first, last }) => first < index && index <= last);
    const actions = running.filter(({ move }) => move.do in ACTIONS);
    for (const action of actions) {
      action.step ??= ACTIONS[action.move.do](action.move, { ...state[action.move.who] }, state);
    }
    for (const { move, first, last, step } of actions) {
      step?.(state[move.who], (index - first) / (last - first), state);
    }
    const shown = copy(state);
    for (const { move, first, last } of running) {
      GESTURES[move.do]?.(move, shown[move.who], (index - first) / (last - first));
    }
    frames.push(shown);
  }
  return frames;
}

/**
 * The poses at a moment, blended between frames for displays that do not run at 60 Hz.
 * @param {Frame[]} frames
 * @param {number} seconds
 * @returns {Frame}
 */
export function frameAt(frames, seconds) {
  const place = Math.max(0, Math.min(frames.length - 1, seconds * FRAMES_PER_SECOND));
  const blended = copy(frames[Math.floor(place)]);
  const next = frames[Math.ceil(place)];
  for (const [name, pose] of Object.entries(blended)) {
    for (const part of /** @type {const} */ (["x", "y", "angle", "scale"])) {
      pose[part] += (next[name][part] - pose[part]) * (place % 1);
    }
  }
  return blended;
}
