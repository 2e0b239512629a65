/** Plays each clip on the page with the visitors' own drawing, and a scrubber. */

/** @typedef {typeof import("../../../../static/js/engines/choice/clip/scrubber.js")} Scrubber */

/** @param {string} siteScripts The address of the site's own scripts. */
export async function showClips(siteScripts) {
  const holders = document.querySelectorAll("[data-clip]");
  if (holders.length === 0) return;
  /** @type {Scrubber} */
  const { addScrubber } = await import(`${siteScripts}engines/choice/clip/scrubber.js`);
  for (const holder of holders) addScrubber(holder, { play: "Play", pause: "Pause", time: "Time in the clip" });
}
