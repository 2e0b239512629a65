/** A run as CSV, with a row for each trial. Pure. */

import { settingPairs } from "./run-link.js";

/** @import { PageData, Trial } from "./page.js" */
/** @import { RunOptions } from "./run-link.js" */
/** @typedef {{trial: Trial, dropped: string | null}} Entry */
/**
 * @typedef {object} Log
 * @property {string} seed
 * @property {RunOptions} options
 * @property {string} startedAt
 * @property {string} input
 * @property {string} platform
 * @property {Entry[]} entries
 */

/** @param {string | number | null | undefined} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  // A spreadsheet would run text that begins like a formula.
  const text = (value ?? "")
    .replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/^[=+\-@\t\r]/, "'$&");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Log} log @param {PageData} page */
export function toCsv(log, page) {
  const run = {
    participant: log.options.participant,
    task: page.task,
    engine: page.engine.name,
    engine_version: page.engine.version,
    bank_version: page.bank?.version,
    bank_fingerprint: page.bank?.fingerprint,
    seed: log.seed,
    settings: settingPairs(log.options).join("&"),
    language: page.language.code,
    started_at: log.startedAt,
    input: log.input,
    platform: log.platform,
  };
  const rows = log.entries.map(({ trial, dropped }, index) => [
    index + 1,
    dropped,
    ...page.columns.map((name) => trial[name]),
    ...Object.values(run),
  ]);
  const header = ["row", "dropped", ...page.columns, ...Object.keys(run)];
  return [header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

/** @param {Log} log @param {PageData} page */
export function csvName({ options, startedAt }, page) {
  const time = startedAt.replace(/[-:]|\.\d+/g, "");
  return `${[page.task, options.participant, time].filter(Boolean).join("_")}.csv`;
}
