import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";

const ROOT = new URL("../../static/js/", import.meta.url);
const FILES = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith(".js"));
const ENGINES = readdirSync(new URL("engines/", ROOT));
const PAGE_GLOBALS = /(?<![.\w])(document|window|navigator|location|history|globalThis|fetch|localStorage|Intl)\b/;
const CLOCKS =
  /\b(performance|Date|requestAnimationFrame|requestIdleCallback|set(Timeout|Interval)|timeline|timeStamp|AudioContext)\b/;
const RUNNERS_OWN =
  /\b(ANTICIPATION_MS|whyDropped|Desk|Session\(|visibilitychange)|\.(clock|record)\b|document\.hidden/;

const codeOf = (file) => readFileSync(new URL(file, ROOT), "utf8").replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, "");

function importsOf(file) {
  const targets = [...codeOf(file).matchAll(/\b(?:from|import)\s*\(?["'`]([^"'`]+)["'`]/g)].map((match) => match[1]);
  return targets.map((target) => (target.startsWith(".") ? posix.join(posix.dirname(file), target) : target));
}

function reachedFrom(file) {
  const reached = new Set([file]);
  for (const next of reached) for (const target of importsOf(next)) reached.add(target);
  return [...reached];
}

function filesIn(folder) {
  const files = FILES.filter((file) => file.startsWith(folder));
  assert.ok(files.length >= 3, folder);
  return files;
}

function importsLeaving(folder, ...allowed) {
  const isAllowed = (target) => [folder, ...allowed].some((it) => target.startsWith(it));
  return filesIn(folder).flatMap((file) => importsOf(file).flatMap((it) => (isAllowed(it) ? [] : [[file, it]])));
}

test("the core names no engine", () => assert.deepEqual(importsLeaving("core/"), []));

test("the engines are found", () => assert.ok(ENGINES.includes("choice")));

for (const engine of ENGINES) {
  const folder = `engines/${engine}/`;

  test(`${engine} imports only its own files and the core`, () => {
    assert.deepEqual(importsLeaving(folder, "core/"), []);
  });

  test(`${engine} reads no clock and throws no dice of its own`, () => {
    for (const file of filesIn(folder)) {
      assert.doesNotMatch(codeOf(file), CLOCKS, file);
      assert.doesNotMatch(codeOf(file), /Math\.random|\bcrypto\b/, file);
    }
  });

  if (reachedFrom(`${folder}view.js`).includes("core/timed/session.js")) {
    test(`${engine} is timed, and leaves it to the runner to judge and record a trial`, () => {
      assert.match(codeOf(`${folder}view.js`), /export const play = timed\(/);
      for (const file of filesIn(folder)) assert.doesNotMatch(codeOf(file), RUNNERS_OWN, file);
    });
  }

  for (const part of ["plan", "score"]) {
    test(`${engine}'s ${part} loads under Node, and nothing that it imports touches the page`, async () => {
      const entry = `${folder}${part}.js`;
      assert.equal(typeof (await import(new URL(entry, ROOT)))[part], "function");
      for (const file of reachedFrom(entry)) {
        assert.doesNotMatch(codeOf(file), PAGE_GLOBALS, file);
        assert.doesNotMatch(codeOf(file), CLOCKS, file);
      }
    });
  }
}

test("the search for what touches the page follows imports", () => {
  const touching = reachedFrom("engines/choice/view.js").filter((file) => PAGE_GLOBALS.test(codeOf(file)));
  assert.ok(touching.includes("core/dom.js"));
});
