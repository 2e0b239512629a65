import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "../../static/js/core/random.js";
import { plan } from "../../static/js/engines/rotation/plan.js";
import { score } from "../../static/js/engines/rotation/score.js";
import { simulate } from "../../static/js/engines/rotation/simulate.js";

const part = (name, count) => Array.from({ length: count }, (_, index) => ({ key: `${name}-${index}`, part: name }));
const bank = (scored, practice) => [...part("scored", scored), ...part("practice", practice), ...part("example", 1)];
const SHIPPED = bank(12, 4);
const DEFAULTS = { trials: 96, blocks: 3, practice_trials: 8 };
const KINDS = [
  [4, ({ angle }) => angle],
  [2, ({ same }) => same],
  [8, ({ angle, same }) => `${angle} ${same}`],
];

function counts(pairs, kindOf) {
  const kinds = pairs.map(kindOf);
  return [...new Set(kinds)].map((kind) => kinds.filter((it) => it === kind).length);
}

function assertBalanced(pairs, name) {
  for (const [kinds, kindOf] of KINDS) {
    const found = counts(pairs, kindOf);
    assert.ok(Math.max(...found) - (found.length < kinds ? 0 : Math.min(...found)) <= 1, name);
  }
}

function assertNoFigureTwiceRunning(pairs, name) {
  assert.ok(
    pairs.every(({ item }, index) => item !== pairs[index - 1]?.item),
    name,
  );
}

test("by default each block has each kind of pair four times, and each figure gives each kind once", () => {
  const { blocks } = plan("1", DEFAULTS, SHIPPED);
  assert.deepEqual(
    blocks.map((block) => counts(block, KINDS[2][1])),
    Array(3).fill(Array(8).fill(4)),
  );
  assert.equal(new Set(blocks.flat().map(({ item, angle, same }) => [item.key, angle, same].join())).size, 96);
  assert.deepEqual(
    blocks.flat().map(({ trial }) => trial - 1),
    [...Array(96).keys()],
  );
});

test("at every length and number of blocks, each block and the run are balanced, and no figure follows itself", () => {
  const banks = [bank(8, 2), bank(9, 3), SHIPPED, bank(50, 9)];
  let runs = 0;
  for (let trials = 32; trials <= 384; trials++) {
    for (let count = 1; count <= 10; count++) {
      const name = `${trials} in ${count}`;
      const { blocks } = plan(name, { trials, blocks: count, practice_trials: 0 }, banks[(runs++ + trials) % 4]);
      assert.deepEqual([blocks.length, blocks.flat().length], [count, trials]);
      for (const pairs of [...blocks, blocks.flat()]) assertBalanced(pairs, name);
      assertNoFigureTwiceRunning(blocks.flat(), name);
    }
  }
  assert.equal(runs, 3530);
});

test("practice of any length is balanced too, and keeps to figures of its own", () => {
  for (let count = 0; count <= 40; count++) {
    for (const figures of [2, 3, 4, 9]) {
      const { example, practice, blocks } = plan("1", { ...DEFAULTS, practice_trials: count }, bank(8, figures));
      assert.deepEqual(
        [example, ...[...practice, ...blocks.flat()].map(({ item }) => item)].map((item) => item.part),
        ["example", ...Array(count).fill("practice"), ...Array(96).fill("scored")],
      );
      assertBalanced(practice, `${count} of ${figures}`);
      assertNoFigureTwiceRunning(practice, `${count} of ${figures}`);
    }
  }
});

test("in a default run each picture stands in as many same as mirrored pairs", () => {
  const pairs = plan("2", DEFAULTS, SHIPPED).blocks.flat();
  for (const side of ["base", "turned"]) {
    const pictures = (same) =>
      pairs.filter((pair) => pair.same === same).map((pair) => JSON.stringify([pair.item.key, pair[side]]));
    assert.equal(pictures(true).length, 48);
    assert.deepEqual(pictures(true).sort(), pictures(false).sort());
  }
});

test("a seed gives one run, and over seeds any pair can come first, in either hand", () => {
  assert.deepEqual(plan("7", DEFAULTS, SHIPPED), plan("7", DEFAULTS, SHIPPED));
  const firsts = Array.from({ length: 200 }, (_, seed) => plan(String(seed), DEFAULTS, SHIPPED).blocks[0][0]);
  assert.equal(new Set(firsts.map(({ angle, same, turned }) => [angle, same, turned.mirrored].join())).size, 16);
  assert.equal(new Set(firsts.map(({ item }) => item)).size, 12);
});

test("the preview's made-up run gives a line", () => {
  const result = score(simulate(plan("1", DEFAULTS, SHIPPED), seeded("1")));
  assert.deepEqual([result.n_trials, result.withheld], [96, null]);
  assert.ok(result.slope_low > 0);
});
