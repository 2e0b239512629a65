import { readFileSync } from "node:fs";
import {
  CAMERA_DISTANCE,
  CAMERA_HEIGHT,
  EYE_LEVEL,
  FOCAL_LENGTH,
} from "../../static/js/engines/mountains/scene/camera.js";
import { profile } from "../../static/js/engines/mountains/scene/mountain.js";

const BANK = new URL("../../tests_app/content/tasks/four-mountains/banks/1/bank.yaml", import.meta.url);

export const SHIPPED_TEXT = readFileSync(BANK, "utf8");

const parsed = (mapping) => JSON.parse(mapping.replace(/[a-z]+/g, '"$&"'));

function sceneIn(item) {
  const [head, ...options] = item.split(/^ {2}- key: /m);
  const field = (name) => head.match(new RegExp(`^ +${name}: (.*)`, "m"))?.[1];
  return {
    part: field("part") ?? "scored",
    noise: Number(field("noise")),
    study: parsed(field("study")),
    test: parsed(field("test")),
    options: options.map((option) => ({ mountains: option.match(/\{.*\}/g).map(parsed) })),
    answer: options.findIndex((option) => option.includes("correct: true")),
  };
}

/** The scenes as the bank's file has them. */
export const SHIPPED = SHIPPED_TEXT.split(/^- key: /m)
  .slice(1)
  .map(sceneIn);
export const SCORED = SHIPPED.filter((scene) => scene.part === "scored");

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
export const answerCounts = (scenes) => [0, 1, 2, 3].map((at) => scenes.filter((it) => it.answer === at).length);

/** A mountain as a camera sees it, worked out with the built-in sine. `across` and `down` are in picture widths. */
export function seenFrom(bearing, mountain) {
  const angle = ((mountain.phase - bearing) * Math.PI) / 180;
  const aside = -mountain.magnitude * Math.sin(angle);
  const depth = CAMERA_DISTANCE - mountain.magnitude * Math.cos(angle);
  const down = (height) => EYE_LEVEL + (FOCAL_LENGTH * (CAMERA_HEIGHT - height)) / depth;
  const across = (FOCAL_LENGTH * aside) / depth;
  const outline = (at) => {
    const out = (Math.abs(at - across) * depth) / FOCAL_LENGTH / mountain.width;
    return out < 1 ? down(mountain.height * profile(out, mountain.shape)) : Infinity;
  };
  return { ...mountain, depth, across, down, outline };
}
