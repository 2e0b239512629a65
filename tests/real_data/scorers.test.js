/** The scorers on real people's trials, which belong to other projects and so lie outside the checkout. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { score as scoreRotation } from "../../static/js/engines/rotation/score.js";
import { score as scoreStop } from "../../static/js/engines/stop/score.js";

function rowsOf(folder, file) {
  const text = readFileSync(join(process.env.SCORING_DATA, folder, file), "utf8");
  const [header, ...lines] = text.trim().split(/\r?\n/);
  const read = (cell) => (cell === "" ? null : Number.isNaN(Number(cell)) ? cell : Number(cell));
  const names = header.split(",");
  return lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [names[at], read(cell)])));
}

/** `columns` gives the column of expected.csv for each measure. */
function matches(folder, files, score, columns, alsoCheck) {
  test(`${folder} matches the expected values to 0.01 on all ${files} files`, () => {
    const expectations = rowsOf(folder, "expected.csv");
    assert.equal(expectations.length, files);
    for (const expected of expectations) {
      const measures = score(rowsOf(folder, expected.file));
      for (const [name, column] of Object.entries(columns)) {
        const message = `${expected.file}: ${name} is ${measures[name]}, not ${expected[column]}`;
        assert.ok(measures[name] !== null && Math.abs(measures[name] - expected[column]) <= 0.01, message);
      }
      alsoCheck(measures, expected);
    }
  });
}

matches(
  "stop-signal",
  24,
  scoreStop,
  { ssrt_ms: "ssrt", p_respond: "p_respond", mean_ssd_ms: "mean_ssd", nth_rt_ms: "nth_rt" },
  ({ withheld }, { file, reason, go_omissions, n_go, ssrt }) => {
    const own = go_omissions / n_go > 0.2 ? "too_many_omissions" : ssrt < 50 ? "implausibly_short" : null;
    assert.equal(withheld, reason ?? own, file);
  },
);

const ROTATION = ["slope_ms_per_deg", "intercept_ms", "r_squared", "slope_se", "n_trials", "n_correct", "n_fit"];
matches("mental-rotation", 16, scoreRotation, Object.fromEntries(ROTATION.map((name) => [name, name])), (measures) =>
  assert.equal(measures.withheld, null),
);
