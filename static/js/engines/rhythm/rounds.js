/** A round as rows, and what its rows say. Pure. */

import { mean, standardDeviation } from "../../core/stats.js";
import { followPace, gapsOf, isDouble, pairWithClicks, wrapped } from "./pairing.js";

/** @import { Trial } from "../../core/page.js" */
/** @import { Tapped } from "../../core/timed/tapping.js" */
/** @import { Timed } from "./pairing.js" */
/** @import { Planned } from "./plan.js" */

/**
 * @typedef {object} Reading
 * @property {number} trial
 * @property {number} interval
 * @property {"too_few_taps" | "no_steady_beat" | null} fault Such a round has no pairs, and no tap has a role.
 * @property {(Timed | null)[]} pairs For each scored click.
 * @property {Timed[]} intervals None if the part without clicks cannot be scored.
 * @property {string[]} roles For each tap.
 * @property {number} missed
 */

const LEAST_PAIRED = 2 / 3;
const LEAST_UNPACED = 1 / 3;
const FEWEST_INTERVALS = 4;

/** @param {(Timed | null)[]} timed */
export function summary(timed) {
  const values = timed.flatMap((it) => it?.ms ?? []);
  return { mean: mean(values), spread: standardDeviation(values) };
}

/**
 * @param {Trial[]} rows Of one round. Only `trial`, `event` and `time_ms` are read.
 * @returns {Reading}
 */
export function readRound(rows) {
  /** @param {string} event */
  const timesOf = (event) => rows.flatMap((row) => (row.event === event ? Number(row.time_ms) : []));
  const [clicks, taps] = ["click", "tap"].map((event) => timesOf(event).sort((a, b) => a - b));
  const interval = mean(gapsOf(clicks));
  const round = { trial: Number(rows[0].trial), interval, pairs: [], intervals: [], roles: [], missed: 0 };
  const { heeded, centre, pairs } = pairWithClicks(clicks, taps, interval);
  const paired = (pairs ?? []).flatMap((pair) => pair?.place ?? []);
  const needed = LEAST_PAIRED * clicks.length;
  if (!pairs || paired.length < needed) return { ...round, fault: heeded > needed ? "no_steady_beat" : "too_few_taps" };

  const lastClick = clicks[clicks.length - 1];
  const [start, silence] = [clicks[0] + centre - interval / 2, lastClick + centre + interval / 2];
  const before = taps.filter((tap) => tap < silence).length;
  const walk = followPace(taps.slice(before), interval);
  const silentBeats = ((timesOf("end")[0] ?? lastClick) - lastClick) / interval;
  const alone = walk && walk.intervals.length >= Math.max(FEWEST_INTERVALS, LEAST_UNPACED * silentBeats) ? walk : null;
  const onBeat = [...paired, ...[...(alone?.beats ?? [])].map((place) => before + place)];
  const roles = taps.map((tap, place) => {
    if (onBeat.includes(place)) return place < before ? "paired" : "unpaced";
    if (tap < start || (place >= before && !alone)) return "unscored";
    return onBeat.some((other) => isDouble(tap, taps[other], interval)) ? "doubled" : "stray";
  });
  const intervals = (alone?.intervals ?? []).map(({ place, ms }) => ({ place: before + place, ms }));
  const missed = clicks.length - paired.length + (alone?.missed ?? 0);
  return { ...round, fault: null, pairs, intervals, roles, missed };
}

/**
 * Late for one click is early for the next. All rounds are read the way that the first one is, so that they average.
 * @param {Trial[]} rows
 * @returns {Reading[]}
 */
export function readRounds(rows) {
  const trials = [...new Set(rows.map(({ trial }) => trial))];
  const rounds = trials.map((trial) => readRound(rows.filter((row) => row.trial === trial)));
  const first = summary(rounds.find(({ fault }) => !fault)?.pairs ?? []).mean;
  return rounds.map((round) => {
    const offset = summary(round.pairs).mean;
    const shift = wrapped(offset, first, round.interval) - offset;
    return { ...round, pairs: round.pairs.map((pair) => pair && { ...pair, ms: pair.ms + shift }) };
  });
}

/**
 * @param {Planned} planned
 * @param {Pick<Tapped, "beats" | "taps" | "endMs">} tapped
 * @returns {Trial[]} In order of time. A void round is one row, so that it is counted as one dropped trial.
 */
export function rowsOf({ trial, leadIn }, { beats, taps, endMs }) {
  if (endMs === null) return [{ trial, event: "void" }];
  const sounds = [
    ...beats.map((ms, index) => ({ trial, event: index < leadIn ? "lead_in" : "click", time_ms: ms })),
    { trial, event: "end", time_ms: endMs },
  ];
  const presses = taps
    .map(({ ms, by }) => ({ trial, event: "tap", time_ms: ms, response_by: by }))
    .sort((a, b) => a.time_ms - b.time_ms);
  const { pairs, intervals, roles } = readRound([...sounds, ...presses]);
  /** @param {(Timed | null)[]} timed @param {number} place */
  const measured = (timed, place) => {
    const found = timed.find((it) => it?.place === place);
    return found ? Number(found.ms.toFixed(2)) : null;
  };
  const judged = presses.map((row, place) => ({
    ...row,
    role: roles[place] ?? "unscored",
    asynchrony_ms: measured(pairs, place),
    since_tap_ms: measured(intervals, place),
  }));
  return [...sounds, ...judged].sort((a, b) => a.time_ms - b.time_ms);
}
