/** Writes scenes as a bank in the catalogue's format. */

import { seeded } from "../../static/js/core/random.js";

/** @typedef {import("./bank.js").Scene} Scene */

const LETTERS = "bcdfghjkmnpqrstvwxz";
const HEAD = `note: The first version.
originality: >-
  The scenes were drawn at random by this site's own generator. None is taken or adapted from a published test.
items:
`;

/** @type {(value: unknown) => string} */
const inline = (value) => JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ");

/** @type {(part: string, scene: Scene, newKey: () => string) => string[]} */
function linesOf(part, { noise, study, test, options, answer }, newKey) {
  return [
    `- key: ${newKey()}`,
    ...(part === "scored" ? [] : [`  part: ${part}`]),
    "  data:",
    ...Object.entries({ noise, study, test }).map(([name, value]) => `    ${name}: ${inline(value)}`),
    "  options:",
    ...options.flatMap(({ mountains }, index) => [
      `  - key: ${newKey()}`,
      ...(index === answer ? ["    correct: true"] : []),
      "    data:",
      "      mountains:",
      ...mountains.map((mountain) => `      - ${inline(mountain)}`),
    ]),
  ];
}

/** @param {Record<string, Scene[]>} parts */
export function bankText(parts) {
  const random = seeded("bank 1", "keys");
  const newKey = () => Array.from({ length: 8 }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join("");
  const lines = Object.entries(parts).flatMap(([part, scenes]) => scenes.flatMap((it) => linesOf(part, it, newKey)));
  return `${HEAD}${lines.join("\n")}\n`;
}
