/** Draws the set of each seed that it is sent, and answers with the time taken and each picture's hash. */

import { PICTURES, rendererOf } from "../../static/js/engines/mountains/render/pictures.js";
import { sceneOf } from "../../static/js/engines/mountains/scene/generate.js";

/** @param {import("../../static/js/engines/mountains/render/pictures.js").Picture} picture */
async function hashOf({ pixels }) {
  const digest = new DataView(await crypto.subtle.digest("SHA-256", pixels));
  return digest.getBigUint64(0).toString(16).padStart(16, "0");
}

addEventListener("message", async ({ data: seed }) => {
  const start = performance.now();
  const pictures = PICTURES.map(rendererOf(sceneOf(seed)));
  const seconds = (performance.now() - start) / 1000;
  postMessage({ seconds, hashes: await Promise.all(pictures.map(hashOf)) });
});
