/** The result as plain text, taken from the page itself, so that it can never say more than the page does. */

const RIGHT_TO_LEFT_MARK = "\u200f";
// Brackets come in whole pairs or not at all, since one left outside would be mirrored.
const LATIN_RUN = /[A-Za-z−](?:\([ -'*-~]*\)|[ -'*-~−])*(?:\([ -'*-~]*\)|[A-Za-z0-9])/g;
const OTHER_LETTER = /[^\P{L}\p{Script=Latin}]/u;

/**
 * A run of Latin letters and digits is fenced off so that its order holds. A citation is one such run.
 * @param {string} line
 */
const fenced = (line) => line.replace(OTHER_LETTER.test(line) ? LATIN_RUN : /.+/, "\u2066$&\u2069");

/**
 * @param {string} text
 * @param {"ltr" | "rtl"} direction
 * @param {string} link On a line of its own and with no marks, which would be pasted along with it.
 */
export function directed(text, direction, link) {
  const lines = text
    .split("\n")
    .map((line) => (line && direction === "rtl" ? RIGHT_TO_LEFT_MARK + fenced(line) : line));
  return `${lines.join("\n")}\n${link}\n`;
}

export function printedResult() {
  const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy], .bibliography"));
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown may be copied, with its line breaks.
  const texts = [...parts].map((part) => part.innerText);
  return texts
    .map((text) => text.trim().replace(/\n\s*\n/g, "\n"))
    .filter(Boolean)
    .join("\n\n");
}
