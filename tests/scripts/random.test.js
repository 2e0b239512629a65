import assert from "node:assert/strict";
import test from "node:test";
import { newSeed, seeded, shuffled } from "../../static/js/core/random.js";

const draw = (random, count) => Array.from({ length: count }, random);

test("a seed gives the numbers that it always gave, or old run links would change", () => {
  const whole = draw(seeded("12345", "items"), 3).map((value) => value * 2 ** 32);
  assert.deepEqual(whole, [4231335371, 688100234, 1897304890]);
});

test("another seed or another purpose gives another stream", () => {
  const streams = [seeded("1"), seeded("2"), seeded("12"), seeded("21"), seeded("1", "2")];
  assert.equal(new Set(streams.flatMap((random) => draw(random, 10))).size, 50);
});

test("numbers spread evenly from 0 up to 1", () => {
  const tenths = Array(10).fill(0);
  for (const value of draw(seeded("even"), 20000)) tenths[Math.floor(value * 10)]++;
  assert.equal(tenths.length, 10);
  for (const count of tenths) assert.ok(Math.abs(count - 2000) < 170, String(tenths));
});

test("neighbouring seeds give every order about equally often, and leave the list alone", () => {
  const list = Object.freeze(["a", "b", "c"]);
  const counts = {};
  for (let seed = 0; seed < 24000; seed++) {
    const order = shuffled(list, seeded(String(seed))).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  assert.deepEqual(Object.keys(counts).sort(), ["abc", "acb", "bac", "bca", "cab", "cba"]);
  for (const count of Object.values(counts)) assert.ok(Math.abs(count - 4000) < 230, JSON.stringify(counts));
});

test("new seeds are digits and differ", () => {
  const seeds = draw(newSeed, 3);
  for (const seed of seeds) assert.match(seed, /^\d+$/);
  assert.ok(new Set(seeds).size > 1);
});
