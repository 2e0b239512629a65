/** An item's pictures, for the admin: the figure at each angle, and its mirror image. */

import { drawFigure } from "./figure.js";
import { ANGLES } from "./pairs.js";

/** @param {import("../../core/page.js").Item} item */
export function sketch({ data }) {
  const views = [...ANGLES.map((angle) => ({ angle, mirrored: false })), { angle: 0, mirrored: true }];
  return { stimulus: views.map((view) => drawFigure(data, view)), options: [] };
}
