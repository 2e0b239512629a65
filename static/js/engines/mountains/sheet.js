/** Pictures as files. */

import { html } from "../../core/dom.js";
import { release } from "./studio.js";

const GAP = 16;
const JPEG_QUALITY = 0.92;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @returns {Promise<Blob>}
 */
export function fileOf(canvas, type) {
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The canvas gave no file."))), type, JPEG_QUALITY);
  });
}

/**
 * A PNG with the study picture at the left and the options in two rows, all unscaled and unmarked. It frees them.
 * @param {HTMLCanvasElement[]} canvases
 */
export async function sheetOf(canvases) {
  const [study, ...options] = canvases;
  const [across, down] = [study.width + GAP, study.height + GAP];
  const sheet = html("canvas", { width: 3 * across - GAP, height: 2 * down - GAP });
  const context = sheet.getContext("2d");
  context?.drawImage(study, 0, down / 2);
  for (const [index, option] of options.entries()) {
    context?.drawImage(option, (1 + (index % 2)) * across, Math.floor(index / 2) * down);
  }
  const file = await fileOf(sheet, "image/png");
  release([sheet, ...canvases]);
  return file;
}
