import assert from "node:assert/strict";
import test from "node:test";
import { readRunOptions, runFragment } from "../../static/js/core/run-link.js";
import { PAGE } from "./support.js";

const read = (fragment) => readRunOptions(fragment, PAGE);
const USUAL = {
  seed: null,
  participant: "",
  review: true,
  settings: { trials: 14, speed: 1, go_back: true, hand: "left" },
  complaints: [],
};

test("no fragment, or a place in the page, changes nothing", () => {
  for (const fragment of ["", "#", "#main"]) assert.deepEqual(read(fragment), USUAL);
});

test("every kind of option is read as its own type", () => {
  assert.deepEqual(read("#seed=007&participant=P.1&review=off&trials=1&speed=.75&go_back=OFF&hand=right"), {
    seed: "007",
    participant: "P.1",
    review: false,
    settings: { trials: 1, speed: 0.75, go_back: false, hand: "right" },
    complaints: [],
  });
});

const BAD = {
  trials: ["0", "15", "2.5", "1e1", "0x2", "", "٣"],
  speed: ["0,75", "0.49", "NaN", "Infinity"],
  go_back: ["maybe", "constructor"],
  hand: ["both"],
  review: ["no thanks"],
  seed: ["", "a b", "x".repeat(65)],
  participant: ["=SUM(A1)", "-1", "../up", "P1\n"],
};
for (const [name, values] of Object.entries(BAD)) {
  test(`a bad value of ${name} is named and ignored`, () => {
    for (const given of values) {
      const complaints = [{ kind: "invalid", name, given }];
      assert.deepEqual(read(`#${name}=${encodeURIComponent(given)}`), { ...USUAL, complaints });
    }
  });
}

test("an unknown option is named and ignored", () => {
  for (const name of ["trails", "__proto__"]) {
    assert.deepEqual(read(`#${name}=1`), { ...USUAL, complaints: [{ kind: "unknown", name, given: "1" }] });
  }
});

test("another engine or bank is noticed", () => {
  assert.deepEqual(read("#engine=2&bank=ffffffff").complaints, [
    { kind: "other_version", name: "engine", given: "2" },
    { kind: "other_version", name: "bank", given: "ffffffff" },
  ]);
});

test("a written link holds every setting and both versions, leaves out the participant, and reads back", () => {
  const options = read("#speed=0.75&review=off&participant=P1");
  const fragment = runFragment("9", options, PAGE);
  assert.equal(fragment, "#seed=9&trials=14&speed=0.75&go_back=on&hand=left&review=off&engine=1&bank=0a1b2c3d");
  assert.deepEqual(read(fragment), { ...options, seed: "9", participant: "" });
});

test("a test without a bank names only its engine", () => {
  assert.match(runFragment("9", USUAL, { ...PAGE, bank: null }), /&engine=1$/);
});
