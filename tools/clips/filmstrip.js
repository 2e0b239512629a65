/** Lays a clip out as sheets of stills, drawn by the site's own player. */

import { html, svg } from "../../static/js/core/dom.js";
import { COLOURS, drawStage } from "../../static/js/engines/choice/clip/draw.js";
import { bodiesOf, film, frameAt } from "../../static/js/engines/choice/clip/motion.js";

/** @import { Clip, Frame } from "../../static/js/engines/choice/clip/motion.js" */

const STILLS_PER_SHEET = 16;
const TRAIL_POINTS = 30;
// Uneven, so that the echoes of a regular tremble or hop do not all fall on one pose.
const ECHOES = [0.09, 0.22, 0.42];

/**
 * A still with the motion since the one before: faint earlier poses, and each body's track.
 * @param {Clip} clip @param {Frame[]} frames @param {number} seconds @param {number} step
 */
function still(clip, frames, seconds, step) {
  const stage = drawStage(clip);
  stage.show(frameAt(frames, seconds));
  const echoes = ECHOES.map((share) => {
    const echo = drawStage(clip);
    echo.show(frameAt(frames, seconds - share * step));
    return svg("g", { opacity: 0.2 }, ...echo.element.querySelectorAll(":scope > g"));
  });
  const tracks = bodiesOf(clip).map((body) => {
    const points = Array.from({ length: TRAIL_POINTS + 1 }, (_, index) => {
      const { x, y } = frameAt(frames, seconds - (step * index) / TRAIL_POINTS)[body.name];
      return `${x},${y}`;
    });
    const stroke = body.kind === "actor" ? COLOURS[body.colour] : "#777";
    return svg("polyline", { points: points.join(" "), fill: "none", stroke, "stroke-width": 0.8 });
  });
  stage.element.firstElementChild?.after(...echoes, ...tracks);
  return html("figure", {}, html("figcaption", {}, `${seconds.toFixed(1)} s`), stage.element);
}

/**
 * Replaces the page's body with one `section` for each sheet.
 * @param {Clip} clip
 * @param {number} step Seconds between stills.
 */
export function showFilmstrip(clip, step) {
  const frames = film(clip);
  const stills = Array.from({ length: Math.ceil(clip.seconds / step - 1e-9) }, (_, index) =>
    still(clip, frames, Math.min(clip.seconds, (index + 1) * step), step),
  );
  document.body.replaceChildren();
  for (let first = 0; first < stills.length; first += STILLS_PER_SHEET) {
    document.body.append(html("section", {}, ...stills.slice(first, first + STILLS_PER_SHEET)));
  }
}
