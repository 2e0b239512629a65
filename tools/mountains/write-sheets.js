/** Writes a PNG for each trial and prints the answers: node tools/mountains/write-sheets.js FOLDER WHICH [COUNT] */

import { mkdirSync, writeFileSync } from "node:fs";
import { argv, exit } from "node:process";
import { RUN_LENGTH } from "../../static/js/engines/mountains/scene/format.js";
import { scenesOf } from "../../static/js/engines/mountains/scene/generate.js";
import { bankParts } from "./bank.js";
import { pngOf } from "./png.js";
import { sheetOf } from "./sheet.js";

const USAGE = `Usage: node tools/mountains/write-sheets.js FOLDER WHICH [COUNT]
WHICH is a run from 1 to 5, example, practice, reserve or seed=TEXT. COUNT is ${RUN_LENGTH} at most, unless given.`;

/** @type {(which: string, count: number) => import("./bank.js").Scene[]} */
function scenesNamed(which, count) {
  if (which.startsWith("seed=")) return scenesOf(which.slice("seed=".length), count);
  const { scored, ...others } = bankParts();
  const run = /^[1-9]$/.test(which) ? scored.slice((Number(which) - 1) * RUN_LENGTH, Number(which) * RUN_LENGTH) : [];
  return (new Map(Object.entries(others)).get(which) ?? run).slice(0, count);
}

const [folder, which, count = String(RUN_LENGTH)] = argv.slice(2);
const scenes = which && /^\d+$/.test(count) ? scenesNamed(which, Number(count)) : [];
if (scenes.length === 0) {
  console.error(USAGE);
  exit(2);
}
mkdirSync(folder, { recursive: true });
for (const [index, scene] of scenes.entries()) {
  const name = `trial-${String(index + 1).padStart(2, "0")}.png`;
  writeFileSync(`${folder}/${name}`, pngOf(sheetOf(scene)));
  console.log(`${name} ${scene.answer + 1}`);
}
