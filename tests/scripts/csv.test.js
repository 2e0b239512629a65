import assert from "node:assert/strict";
import test from "node:test";
import { csvName, toCsv } from "../../static/js/core/csv.js";
import { PAGE } from "./support.js";

const LOG = {
  seed: "9",
  options: { participant: "P1", review: false, settings: { speed: 0.75 } },
  startedAt: "2026-01-02T03:04:05.678Z",
  input: "touch",
  platform: "Phone",
  entries: [
    { trial: { item: "a" }, dropped: "hidden" },
    { trial: { item: "a", correct: 0 }, dropped: null },
  ],
};

function cellOf(item) {
  const text = toCsv({ ...LOG, entries: [{ trial: { item, correct: 1 }, dropped: null }] }, PAGE);
  return text.match(/\r\n1,,(.*),1,P1,/s)[1];
}

test("each trial is a row, dropped ones marked, with the run's details and no local number format", () => {
  const run = "P1,quiz,choice,1,2,0a1b2c3d,9,speed=0.75&review=off,de,2026-01-02T03:04:05.678Z,touch,Phone";
  assert.deepEqual(toCsv(LOG, PAGE).split("\r\n"), [
    "row,dropped,item,correct,participant,task,engine,engine_version,bank_version,bank_fingerprint,seed,settings," +
      "language,started_at,input,platform",
    `1,hidden,a,,${run}`,
    `2,,a,0,${run}`,
    "",
  ]);
});

test("separators, quotes and line breaks are quoted", () => {
  assert.deepEqual(["a,b", "a;b", 'a"b', "a\nb"].map(cellOf), ['"a,b"', '"a;b"', '"a""b"', '"a\nb"']);
});

test("text never begins a formula, and a negative number stays a number", () => {
  assert.deepEqual(["=1", "+1", "-a", "@a", "\u200f=1", -1.5].map(cellOf), ["'=1", "'+1", "'-a", "'@a", "'=1", "-1.5"]);
});

test("direction marks are left out", () => {
  assert.equal(cellOf("\u2067שלום\u2069\u200e\u061c"), "שלום");
});

test("the file is named by test, participant and time", () => {
  assert.equal(csvName(LOG, PAGE), "quiz_P1_20260102T030405Z.csv");
  assert.equal(csvName({ ...LOG, options: { participant: "" } }, PAGE), "quiz_20260102T030405Z.csv");
});
