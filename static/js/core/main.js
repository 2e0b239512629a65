/** Where a test's page begins: it loads everything, reads the link, and only then offers Start. */

import { find } from "./dom.js";
import { checkStyles, loadMedia } from "./loader.js";
import { optionNotices } from "./option-notices.js";
import { action, readPageData, showScreen, slot } from "./page.js";
import { readRunOptions } from "./run-link.js";
import { runTest } from "./runner.js";
import { sealPage } from "./seal.js";
import { Words } from "./words.js";

/** @import { Engine } from "./page.js" */

document.documentElement.dataset.booted = "";
const page = readPageData();
const words = {
  runner: new Words(page.strings.runner, page.language),
  engine: new Words(page.strings.engine, page.language),
};

function followLink() {
  slot("notices").replaceChildren(...optionNotices(readRunOptions(location.hash, page), page, words));
  // A change of language keeps the run.
  for (const link of document.querySelectorAll("a")) {
    if (link.closest(".languages")) link.hash = location.hash;
  }
}

/**
 * A link to a place in the page would otherwise replace the run options in the fragment.
 * @param {MouseEvent} event
 */
function jumpInPlace(event) {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const target = document.getElementById(link?.getAttribute("href")?.slice(1) ?? "");
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus();
  target.scrollIntoView();
}

/** @returns {Promise<Engine>} */
async function loadEngine() {
  const parts = ["plan", "score", "view"].map((part) => import(`../engines/${page.engine.name}/${part}.js`));
  return Object.assign({}, ...(await Promise.all(parts)));
}

async function load() {
  const status = slot("loading");
  /** @param {number} loaded */
  const onProgress = (loaded) => {
    status.textContent = words.runner.say("loading_files", { loaded, total: page.media.length });
  };
  status.textContent = words.runner.say("loading");
  try {
    const [engine, media] = await Promise.all([loadEngine(), loadMedia(page.media, page.root, onProgress)]);
    checkStyles();
    await sealPage(page.root);
    const loaded = { page, engine, media, words };
    action("start").onclick = () => runTest(loaded, readRunOptions(location.hash, page));
    action("start").disabled = false;
    return loaded;
  } catch (error) {
    console.error(error);
    find('[data-notice="load"]').hidden = false;
    return null;
  } finally {
    status.hidden = true;
  }
}

document.addEventListener("click", jumpInPlace);
addEventListener("hashchange", () => {
  followLink();
  // Opening a run link from a result is a wish to run it.
  if (find("main").dataset.state === "result") showScreen("intro");
});
followLink();

/** What was loaded, or null if something could not be. The staff preview builds on it. */
export const ready = load();
