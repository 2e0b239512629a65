/**
 * Lets a visited page reload offline.
 *
 * It has no version and no list of files, so it never goes out of date. A page comes from the network
 * whenever there is one. Its copy is stored only after every file that it names, and those files are named
 * by their content, so no stored page can meet a script of another version.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Two exports in different folders of one host share the browser's caches.
const CACHE = `abilitybench ${ROOT}`;
const NAMED_BY_CONTENT = /(?:assets\/[0-9a-f]{12}\/[\w./-]+|media\/[0-9a-f]{20}\.\w+)(?=")/g;

/**
 * Pages being stored. One at a time, so that tidying after one cannot remove the files of the next.
 * @type {Promise<unknown>}
 */
let storing = Promise.resolve();

/** @param {string} url */
const isNamedByContent = (url) => url.startsWith(`${ROOT}assets/`) || url.startsWith(`${ROOT}media/`);

/**
 * Without the fragment, which may hold a participant's label.
 * @param {string} url
 */
const pageKey = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/** @param {Response} page */
async function filesOf(page) {
  return [...new Set((await page.text()).match(NAMED_BY_CONTENT))].map((path) => ROOT + path);
}

/** @param {Cache} cache */
async function dropUnusedFiles(cache) {
  const urls = (await cache.keys()).map((request) => request.url);
  const used = new Set();
  for (const url of urls.filter((it) => !isNamedByContent(it))) {
    const page = await cache.match(url);
    for (const file of page ? await filesOf(page) : []) used.add(file);
  }
  await Promise.all(urls.filter((url) => isNamedByContent(url) && !used.has(url)).map((url) => cache.delete(url)));
}

/** @param {Response} response */
const isHtml = (response) => response.headers.get("Content-Type")?.includes("html");

/**
 * A network's login page, kept under a name that never changes, would break the test for good.
 * @param {Cache} cache
 * @param {string} url
 */
async function storeFile(cache, url) {
  if (await cache.match(url, { ignoreVary: true })) return;
  const file = await fetch(url);
  if (!file.ok || isHtml(file)) throw new Error(`${url} did not arrive`);
  await cache.put(url, file);
}

/** @param {string} key @param {Response} page */
async function store(key, page) {
  const cache = await caches.open(CACHE);
  if (page.status === 404 || page.status === 410) await cache.delete(key);
  if (!page.ok || page.redirected || !isHtml(page)) return;
  const files = await filesOf(page.clone());
  await Promise.all(files.map((file) => storeFile(cache, file)));
  await cache.put(key, page);
  await dropUnusedFiles(cache);
}

/**
 * If a file cannot be had, the older copy stays, and it is whole.
 * @param {() => Promise<unknown>} work
 */
function enqueue(work) {
  storing = storing.then(work).catch(() => {});
  return storing;
}

/** @param {string} key */
const stored = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });

/** @param {FetchEvent} event */
async function openPage(event) {
  const key = pageKey(event.request.url);
  try {
    const page = await fetch(event.request, { cache: "no-cache" });
    if (page.status >= 500) return (await stored(key)) ?? page;
    const copy = page.clone();
    event.waitUntil(enqueue(() => store(key, copy)));
    return page;
  } catch {
    return (await stored(key)) ?? Response.error();
  }
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (isNamedByContent(url)) event.respondWith(stored(url).then((file) => file ?? fetch(event.request)));
  else if (mode === "navigate") event.respondWith(openPage(event));
});

// A first visit began before this worker existed, so the page asks to be stored. It waits for the answer,
// so that no request is still under way at Start.
worker.addEventListener("message", (event) => {
  const key = pageKey(/** @type {Client} */ (event.source).url);
  const work = async () => event.data.seen || store(key, await fetch(key, { cache: "no-cache" }));
  event.waitUntil(enqueue(work).then(() => event.ports[0].postMessage(null)));
});
