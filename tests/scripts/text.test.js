import assert from "node:assert/strict";
import test from "node:test";
import { directed } from "../../static/js/core/plain-text.js";
import { Words } from "../../static/js/core/words.js";

const LINK = "https://example.org/he/quiz/#seed=1";
const german = new Words({ share: "{total}: {count}", twice: "{a}{a}" }, { digits: "0123456789", decimal: "," });
const arabic = new Words({ share: "{count} من {total}" }, { digits: "٠١٢٣٤٥٦٧٨٩", decimal: "٫" });

test("left-to-right text is copied without marks", () => {
  assert.equal(directed("Score: 3\n\nLink:", "ltr", LINK), `Score: 3\n\nLink:\n${LINK}\n`);
});

test("right-to-left lines are marked, Latin runs are fenced, and the link stays bare", () => {
  assert.deepEqual(directed("ציון P-07 ציון\n\n−12 ציון", "rtl", LINK).split("\n"), [
    "\u200fציון \u2066P-07\u2069 ציון",
    "",
    "\u200f\u2066−12\u2069 ציון",
    LINK,
    "",
  ]);
});

test("a citation's brackets and full stop stay inside its fence", () => {
  const citation = "Heider, F. (1944). An experimental study (2nd ed.).";
  assert.equal(directed(citation, "rtl", LINK).split("\n")[0], `\u200f\u2066${citation}\u2069`);
  assert.equal(directed("ציון Heider (1944).", "rtl", LINK).split("\n")[0], "\u200fציון \u2066Heider (1944)\u2069.");
  assert.equal(directed("ציון (Heider, 1944).", "rtl", LINK).split("\n")[0], "\u200fציון (\u2066Heider, 1944\u2069).");
});

test("numbers take the language's digits and separator", () => {
  assert.deepEqual([german.number(3.5), arabic.number(3.5), arabic.number(-120)], ["3,5", "٣٫٥", "−١٢٠"]);
});

test("numbers are rounded, with no trailing zeros and no negative zero", () => {
  assert.deepEqual([german.number(2 / 3), german.number(2), german.number(-0.001)], ["0,67", "2", "0"]);
  assert.equal(german.number(0.125, 6), "0,125");
});

test("placeholders are filled in the translation's own order", () => {
  assert.equal(german.say("share", { count: 0, total: 14 }), "14: 0");
  assert.equal(arabic.say("share", { count: 3, total: 14 }), "٣ من ١٤");
});

test("a value is never read as a placeholder or a pattern", () => {
  assert.equal(german.say("twice", { a: "{a}$&" }), "{a}$&{a}$&");
});

test("a missing string is an error and not a blank", () => {
  assert.throws(() => german.say("absent"), /no string absent/);
});
