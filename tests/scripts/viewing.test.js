import assert from "node:assert/strict";
import test from "node:test";
import { Clock } from "../../static/js/core/clock.js";
import { Viewing } from "../../static/js/core/viewing.js";
import { fakeTab } from "./support.js";

/** A viewing of something that lasts one second. */
function setUp({ watched = false } = {}) {
  const tab = fakeTab();
  const clock = new Clock();
  const heard = [];
  const player = {
    at: 0,
    pause() {},
    rewind() {
      player.at = 0;
    },
    play: (_onProgress, onEnd) =>
      new Promise((_resolve, reject) => {
        player.fail = reject;
        player.pause = clock.everyFrame((ms) => {
          player.at += ms;
          if (player.at < 1000) return;
          player.pause();
          onEnd();
        });
      }),
  };
  const listener = {
    changed() {},
    progressed() {},
    completed: () => heard.push("completed"),
    voided: () => heard.push("voided"),
  };
  const hideFor = (ms) => {
    tab.setHidden(true);
    tab.pass(ms);
    tab.setHidden(false);
  };
  return { tab, clock, player, heard, hideFor, viewing: new Viewing(player, clock, listener, watched) };
}
const settle = () => new Promise(setImmediate);

test("only the end makes a clip watched, and a replay starts over", () => {
  const { tab, viewing, player, heard } = setUp();
  viewing.play();
  tab.pass(1000);
  assert.deepEqual([viewing.watched, heard], [false, []]);
  tab.pass(20);
  assert.deepEqual([viewing.watched, viewing.state, heard], [true, "ended", ["completed"]]);
  viewing.play();
  assert.deepEqual([viewing.state, player.at], ["playing", 0]);
});

test("hiding the tab voids a first showing, which starts again on return", () => {
  const { tab, viewing, player, heard, hideFor } = setUp();
  viewing.play();
  tab.pass(900);
  hideFor(5000);
  assert.deepEqual([viewing.state, player.at, heard], ["playing", 0, ["voided"]]);
  tab.pass(1020);
  assert.deepEqual(heard, ["voided", "completed"]);
});

test("hiding the tab only pauses a replay", () => {
  const { tab, viewing, player, heard, hideFor } = setUp({ watched: true });
  viewing.play();
  tab.pass(520);
  hideFor(5000);
  assert.deepEqual([viewing.state, player.at, heard], ["playing", 500, []]);
});

test("hiding the tab before the clip begins voids nothing and takes no reading time", () => {
  const { tab, viewing, heard, hideFor } = setUp();
  viewing.playAfter(200);
  tab.pass(100);
  hideFor(5000);
  tab.pass(100);
  assert.deepEqual([viewing.state, heard], ["ready", []]);
  tab.pass(100);
  assert.equal(viewing.state, "playing");
});

test("the Quit dialog pauses a showing and does not void it", () => {
  const { tab, clock, viewing, player, heard } = setUp();
  viewing.play();
  tab.pass(520);
  clock.set("paused", true);
  tab.pass(5000);
  clock.set("paused", false);
  assert.deepEqual([viewing.state, player.at, heard], ["playing", 500, []]);
});

test("what the visitor paused does not start by itself", () => {
  const { tab, viewing, hideFor } = setUp({ watched: true });
  viewing.playAfter(200);
  viewing.play();
  viewing.pause();
  hideFor(100);
  tab.pass(1000);
  assert.equal(viewing.state, "paused");
});

test("a refusal to play leaves the clip ready and unwatched", async () => {
  const { tab, viewing, player } = setUp();
  viewing.play();
  player.fail(new Error("Not allowed"));
  await settle();
  tab.pass(5000);
  assert.deepEqual([viewing.state, viewing.watched], ["ready", false]);
});

test("a late refusal of an earlier attempt does not stop the present one", async () => {
  const { viewing, player } = setUp();
  viewing.play();
  const failFirst = player.fail;
  viewing.pause();
  viewing.play();
  failFirst(new Error("Interrupted"));
  await settle();
  assert.equal(viewing.state, "playing");
});

test("a closed viewing neither starts, ends nor is voided", () => {
  for (const begin of [(viewing) => viewing.play(), (viewing) => viewing.playAfter(200)]) {
    const { tab, viewing, heard, hideFor } = setUp();
    begin(viewing);
    viewing.close();
    hideFor(100);
    tab.pass(5000);
    assert.deepEqual(heard, []);
  }
});
