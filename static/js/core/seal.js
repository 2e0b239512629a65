/** Finishes all traffic before Start, and then forbids any more. */

import { html } from "./dom.js";

// Offline use is a convenience, and must not keep anyone from the test.
const PATIENCE_MS = 8000;

/** @param {string} root */
async function storeForOffline(root) {
  const registration = await navigator.serviceWorker.register(`${root}sw.js`);
  // Asked for now, the browser's own check for a new worker does not fall in the middle of the run.
  const seen = navigator.serviceWorker.controller !== null;
  if (seen) await registration.update().catch(() => {});
  const { active } = await navigator.serviceWorker.ready;
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    active?.postMessage({ seen }, [port2]);
  });
}

/** @param {string} root */
export async function sealPage(root) {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  }
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // There is no service worker on plain HTTP or in some private windows.
  await Promise.race([storeForOffline(root).catch(() => {}), patience]);
  // A page's policies add up, and none can be taken back.
  const content = "default-src 'none'; img-src blob:; media-src blob:";
  document.head.append(html("meta", { "http-equiv": "Content-Security-Policy", content }));
}
