/** Curves and easing: how a move gets from where it starts to where it ends. */

/** @import { Point } from "./forms.js" */

const SAMPLES_PER_LEG = 16;
const CRUISE_RAMP = 0.15;

/** @param {number} t */
function cruise(t) {
  const speed = 1 / (1 - CRUISE_RAMP);
  if (t < CRUISE_RAMP) return (speed * t * t) / (2 * CRUISE_RAMP);
  if (t > 1 - CRUISE_RAMP) return 1 - (speed * (1 - t) ** 2) / (2 * CRUISE_RAMP);
  return speed * (t - CRUISE_RAMP / 2);
}

/**
 * Share of the time gone to share of the way gone.
 * @type {Record<string, (t: number) => number>}
 */
export const EASINGS = {
  smooth: (t) => (1 - Math.cos(Math.PI * t)) / 2,
  cruise,
  steady: (t) => t,
  in: (t) => t * t,
  out: (t) => 1 - (1 - t) ** 2,
  snap: (t) => 1 - (1 - t) ** 4,
};

/**
 * A Catmull-Rom spline between `b` and `c`.
 * @param {number} a @param {number} b @param {number} c @param {number} d @param {number} t
 */
function spline(a, b, c, d, t) {
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}

/**
 * A smooth curve through the points, walked by distance so that the easing alone sets the speed.
 * @param {Point[]} points
 * @returns {(share: number) => Point}
 */
export function curveThrough(points) {
  /** @param {number} index */
  const point = (index) => points[Math.max(0, Math.min(points.length - 1, index))];
  const samples = [points[0]];
  const distances = [0];
  for (let leg = 0; leg < points.length - 1; leg++) {
    const [a, b, c, d] = [point(leg - 1), point(leg), point(leg + 1), point(leg + 2)];
    for (let step = 1; step <= SAMPLES_PER_LEG; step++) {
      const t = step / SAMPLES_PER_LEG;
      const x = spline(a[0], b[0], c[0], d[0], t);
      const y = spline(a[1], b[1], c[1], d[1], t);
      const [lastX, lastY] = samples[samples.length - 1];
      distances.push(distances[distances.length - 1] + Math.hypot(x - lastX, y - lastY));
      samples.push([x, y]);
    }
  }
  return (share) => {
    const distance = Math.min(1, share) * distances[distances.length - 1];
    const next = distances.findIndex((gone, index) => index > 0 && gone >= distance);
    const t = (distance - distances[next - 1]) / (distances[next] - distances[next - 1] || 1);
    const [from, to] = [samples[next - 1], samples[next]];
    return [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t];
  };
}
