/** Watches a page from outside its library: when each stimulus was presented, and when each key went down. */

const page = /** @type {any} */ (window);
/** @type {number[]} */
const presented = [];
/** @type {number[]} */
const pressed = [];
let onPresented = () => {};

new PerformanceObserver((list) => {
  presented.push(...list.getEntries().map((entry) => /** @type {any} */ (entry).renderTime));
  onPresented();
}).observe({ type: "element" });
addEventListener("keydown", (event) => pressed.push(event.timeStamp), { capture: true });

/** Tasks of 5 to 30 ms, for about half of the time. */
function keepBusy() {
  for (const end = performance.now() + 5 + 25 * Math.random(); performance.now() < end; );
  setTimeout(keepBusy, 35 * Math.random());
}

page.probe = {
  keepBusy,
  /** @param {number} count */
  presented: (count) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Stimulus ${count} was never presented.`)), 30_000);
      onPresented = () => presented.length >= count && resolve(null);
      onPresented();
    }),
  /** What each response time should be. */
  truths: () => pressed.map((time, index) => time - presented[index]),
};
