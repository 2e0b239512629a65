/** Asks before a run is lost, whether to Quit, the Back button, a swipe or a closed tab. */

import { find } from "./dom.js";
import { action } from "./page.js";

/** @import { Clock } from "./clock.js" */

const MARK = "running";

/**
 * @param {Clock} clock
 * @param {AbortSignal} signal Ends the guard.
 * @returns {Promise<void>} Settles if the visitor confirms that they want to quit.
 */
export function guardRun(clock, signal) {
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  const ask = () => {
    clock.set("paused", true);
    if (!dialog.open) dialog.showModal();
  };
  // Phones ignore beforeunload. With an entry of our own in the history, going back lands here instead.
  // The entry outlives the run, so that one stray swipe cannot lose the result either.
  const mark = () => history.state === MARK || history.pushState(MARK, "");
  mark();
  addEventListener("popstate", ask, { signal });
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  action("quit").addEventListener("click", ask, { signal });
  action("continue").addEventListener("click", () => dialog.close(), { signal });
  const goOn = () => {
    mark();
    clock.set("paused", false);
  };
  dialog.addEventListener("close", goOn, { signal });
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    const quit = () => {
      // With nothing left to lose, one step back must leave the page.
      if (history.state === MARK) history.back();
      resolve();
    };
    action("confirm-quit").addEventListener("click", quit, { signal });
  });
}
