/** Finishes the page's strings in the tab, with its language's own digits. */

import { html } from "./dom.js";

/** @import { Language } from "./page.js" */

export class Words {
  /** @param {Record<string, string>} strings @param {Language} language */
  constructor(strings, language) {
    this.strings = strings;
    this.language = language;
  }

  /**
   * Not Intl, which lacks many of the site's languages and differs between browsers.
   * @param {number} value
   * @param {number} [decimals] At most so many.
   */
  number(value, decimals = 2) {
    return String(Number(value.toFixed(decimals)))
      .replace(/\d/g, (digit) => this.language.digits[Number(digit)])
      .replace(".", this.language.decimal)
      .replace("-", "−");
  }

  /**
   * A string with its {placeholders} filled, as a list of nodes.
   * @param {string} key
   * @param {Record<string, Node | string | number>} [values]
   * @returns {(Node | string)[]}
   */
  nodes(key, values = {}) {
    if (!(key in this.strings)) throw new Error(`The page has no string ${key}`);
    return this.strings[key].split(/\{(\w+)\}/).map((part, index) => {
      const value = index % 2 ? values[part] : part;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** @param {string} key @param {Record<string, string | number>} [values] */
  say(key, values) {
    return this.nodes(key, values).join("");
  }

  /**
   * A printed number, marked up for people who automate a test.
   * @param {string} name
   * @param {number} value
   * @param {{decimals?: number, leads?: boolean}} [options]
   */
  measure(name, value, { decimals, leads } = {}) {
    const attributes = { "data-measure": name, "data-value": value, class: leads && "lead-number" };
    // A minus sign stays in front of its digits in right-to-left text.
    return html("span", { ...attributes, dir: "ltr" }, this.number(value, decimals));
  }
}
