/** Plays a frozen page under Node, once for each made-up person, and prints their results as JSON. */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { JSDOM } from "jsdom";
import { Sitting } from "./sitting.js";
import { World } from "./world.js";

const OWN_GLOBALS = new Set(["globalThis", "undefined", "constructor", "toString", "valueOf"]);

const { page, count, fragment, truth, hz } = JSON.parse(process.argv[2]);
const { window } = new JSDOM(readFileSync(page), { url: "http://localhost/" });
const { document } = window;
const people = await import(`./people/${JSON.parse(document.getElementById("run-data").text).engine.name}.js`);
const pause = () => new Promise((resolve) => setTimeout(resolve, 1));

window.addEventListener("error", ({ error }) => {
  console.error(error);
  process.exit(1);
});
const world = new World(window);
people.install?.(world);
// jsdom has no layout, and loads no styles.
window.scrollTo = () => {};
window.HTMLDialogElement.prototype.close = () => {};
for (const link of document.querySelectorAll("link")) link.remove();
const script = readFileSync(join(dirname(page), document.querySelector("[type=module]").getAttribute("src")), "utf8");
// As arguments, the window's globals are several times quicker to reach than in a context of their own.
const names = [...new Set(script.match(/\w+/g))].filter((name) => name in window && !OWN_GLOBALS.has(name));
new Function("globalThis", ...names, script)(window, ...names.map((name) => window[name]));
while (document.querySelector('[data-action="start"]').disabled) {
  if (!document.querySelector('[data-notice="load"]').hidden) throw new Error("The page did not load.");
  await pause();
}

const results = [];
for (let number = 0; number < count; number++) {
  window.location.hash = `seed=${number}${fragment && `&${fragment}`}`;
  await new Promise((resolve) => window.addEventListener("hashchange", resolve, { once: true }));
  results.push(await new Sitting(world, people, { number, truth, hz }).play());
}
window.close();
console.log(JSON.stringify(results));
