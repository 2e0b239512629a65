/** An item's pictures, for the admin. */

import { storedRecipe } from "./scene/stored.js";
import { Studio } from "./studio.js";

/** @type {Studio | undefined} */
let studio;

/**
 * All calls share one worker, and are served in order. If it fails they are rejected, and the next call starts another.
 * @param {import("../../core/page.js").Item} item
 * @param {string} worker The address of the bundled worker.
 * @returns {Promise<{stimulus: Node, options: Node[]}>}
 */
export async function sketch(item, worker) {
  if (!studio || studio.hasFailed) studio = new Studio(worker);
  const [stimulus, ...options] = (await studio.order(storedRecipe(item)).done).canvases;
  return { stimulus, options };
}
