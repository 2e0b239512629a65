/** A trial on one sheet: the study picture on top, and the four numbered options beneath. It shows no answer. */

import { PICTURES, rendererOf } from "../../static/js/engines/mountains/render/pictures.js";

/** @typedef {import("./png.js").Bitmap} Bitmap */

const GAP = 16;
const DOT = 5;
const LABEL = 7 * DOT + GAP;
const DIGITS = [
  "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
  ".###. #...# ....# ...#. ..#.. .#... #####",
  "####. ....# ....# .###. ....# ....# ####.",
  "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
];

/** @type {(width: number, height: number, isLit: (x: number, y: number) => boolean) => Bitmap} */
function stencil(width, height, isLit) {
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    if (!isLit(at % width, Math.floor(at / width))) pixels.fill(0, 4 * at, 4 * at + 3);
  }
  return { width, height, pixels };
}

/** @param {number} index */
const digit = (index) =>
  stencil(5 * DOT, 7 * DOT, (x, y) => DIGITS[index][6 * Math.floor(y / DOT) + Math.floor(x / DOT)] === "#");

/** @type {(sheet: Bitmap, part: Bitmap, left: number, top: number) => void} */
function paste(sheet, { width, height, pixels }, left, top) {
  for (let y = 0; y < height; y++) {
    sheet.pixels.set(pixels.subarray(4 * width * y, 4 * width * (y + 1)), 4 * ((top + y) * sheet.width + left));
  }
}

/** @param {import("./bank.js").Scene} scene */
export function sheetOf(scene) {
  const [study, ...options] = PICTURES.map(rendererOf(scene));
  const { width, height } = study;
  const sheet = stencil(2 * width + 3 * GAP, 3 * height + 2 * LABEL + 2 * GAP, () => false);
  paste(sheet, study, (sheet.width - width) / 2, GAP);
  for (const [index, option] of options.entries()) {
    const left = GAP + (index % 2) * (width + GAP);
    const top = GAP + (1 + Math.floor(index / 2)) * (height + LABEL);
    paste(sheet, digit(index), left, top - LABEL + GAP / 2);
    paste(sheet, option, left, top);
  }
  return sheet;
}
