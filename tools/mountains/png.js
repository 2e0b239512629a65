/** Writes pictures as PNG. */

import { deflateSync } from "node:zlib";

/** @typedef {{ width: number, height: number, pixels: Uint8ClampedArray }} Bitmap RGBA. */

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
const REMAINDERS = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

/** @param {number} value */
const fourBytes = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** @param {ArrayLike<number>[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @type {(name: string, data: ArrayLike<number>) => Uint8Array} */
function chunk(name, data) {
  const body = joined([new TextEncoder().encode(name), data]);
  const check = body.reduce((value, byte) => REMAINDERS[(value ^ byte) & 255] ^ (value >>> 8), -1);
  return joined([fourBytes(data.length), body, fourBytes(~check)]);
}

/** @param {Bitmap} bitmap */
export function pngOf({ width, height, pixels }) {
  const lines = Array.from({ length: height }, (_, y) => [[0], pixels.subarray(4 * width * y, 4 * width * (y + 1))]);
  return joined([
    SIGNATURE,
    chunk("IHDR", [...fourBytes(width), ...fourBytes(height), ...EIGHT_BIT_RGBA]),
    chunk("IDAT", deflateSync(joined(lines.flat()))),
    chunk("IEND", []),
  ]);
}
