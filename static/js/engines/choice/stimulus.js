/** Shows what an item is about: a clip or a video with its controls, a picture, or nothing. */

import { html, svg } from "../../core/dom.js";
import { Viewing } from "../../core/viewing.js";
import { clipPlayer } from "./clip/player.js";
import { videoPlayer } from "./video-player.js";

/** @import { Item, Media, Option, Run } from "../../core/page.js" */
/** @import { Player, State } from "../../core/viewing.js" */

const PLAY = "M4 2l11 7-11 7z";
/** @type {Record<State, [string, string]>} The string and the icon of the button. */
const BUTTON = {
  ready: ["play", PLAY],
  playing: ["pause", "M3 2h4v14H3zM11 2h4v14h-4z"],
  paused: ["play", PLAY],
  ended: ["replay", "M9 0v3a7 7 0 1 1-7 7h2.2A4.8 4.8 0 1 0 9 5.2V8L4 4z"],
};

/** @param {Item} item */
export const needsWatching = (item) => Boolean(item.data.clip) || item.media?.kind === "video";

/** @param {Media} media @param {Run<Item[]>} run */
const picture = (media, run) => html("img", { src: run.address(media), alt: media.alt, draggable: "false" });

/** @param {Option} option @param {Run<Item[]>} run */
export const optionFace = ({ media, text }, run) => html("span", {}, media ? picture(media, run) : "", text);

/** @param {Item} item @param {Run<Item[]>} run @returns {Player} */
function playerOf({ data, media }, run) {
  const speed = Number(run.settings.speed);
  const player = media ? videoPlayer(run.address(media), speed) : clipPlayer(data.clip, run.clock, speed);
  if (!media) player.element.setAttribute("role", "img");
  player.element.setAttribute("aria-label", media?.alt ?? run.words.say("clip"));
  return player;
}

/**
 * @param {Item} item
 * @param {Run<Item[]>} run
 * @param {boolean} watched
 * @param {{completed?: () => void, voided?: () => void}} [events]
 * @returns {{element?: HTMLElement, viewing?: Viewing}}
 */
export function stimulusOf(item, run, watched, events = {}) {
  if (!needsWatching(item)) {
    return item.media ? { element: html("div", { class: "stimulus" }, picture(item.media, run)) } : {};
  }
  const player = playerOf(item, run);
  const button = html("button", { type: "button", class: "button quiet" });
  const bar = html("progress", { value: 0, "aria-hidden": "true" });
  /** @param {State} state */
  const changed = (state) => {
    const [name, d] = BUTTON[state];
    button.dataset.action = name;
    const icon = svg("svg", { viewBox: "0 0 18 18", "aria-hidden": "true" }, svg("path", { d }));
    button.replaceChildren(icon, run.words.say(name));
  };
  /** @param {number} share */
  const progressed = (share) => {
    bar.value = share;
  };
  const viewing = new Viewing(player, run.clock, { ...events, changed, progressed }, watched);
  button.onclick = () => (viewing.state === "playing" ? viewing.pause() : viewing.play());
  changed(viewing.state);
  const element = html("div", { class: "stimulus" }, player.element, html("div", { class: "playback" }, bar, button));
  return { element, viewing };
}
