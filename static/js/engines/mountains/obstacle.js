/** Says before Start that the bank cannot give the run, and offers generated scenes. */

import { shortage } from "./plan.js";
import { RUN_LENGTH } from "./scene/format.js";

/** @type {NonNullable<import("../../core/page.js").Engine["obstacle"]>} */
export function obstacle(settings, items, words) {
  const fault = shortage(settings, items);
  if (!fault) return null;
  const values = {
    trials: Number(settings.trials),
    run: Number(settings.run),
    length: RUN_LENGTH,
    stored: items.filter((item) => item.part === "scored").length,
  };
  return { text: words.say(fault, values), offer: words.say("offer_generation"), option: "generate=on" };
}
