/** A straight line fitted by least squares, and how sure its slope is. Pure. */

import { sum } from "./stats.js";

/**
 * The share of Student's t distribution within ±t, by the finite series that whole degrees of freedom allow.
 * @param {number} angle The arctangent of t over the root of the degrees of freedom.
 * @param {number} freedom
 */
function centralShare(angle, freedom) {
  const odd = freedom % 2;
  const cos = Math.cos(angle);
  let series = 0;
  for (let power = odd, term = odd ? cos : 1; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

/**
 * The value below which this share of Student's t distribution lies.
 * @param {number} share Between 0 and 1.
 * @param {number} freedom Degrees of freedom, a whole number from 1.
 */
export function tQuantile(share, freedom) {
  const central = Math.abs(2 * share - 1);
  let angle = Math.PI / 4;
  for (let step = angle / 2; step > Number.EPSILON; step /= 2) {
    angle += centralShare(angle, freedom) < central ? step : -step;
  }
  return Math.sign(share - 0.5) * Math.sqrt(freedom) * Math.tan(angle);
}

/**
 * `low` and `high` bound the slope's 95% interval.
 * @param {readonly (readonly [number, number])[]} points At least three of [x, y], and not all at one x.
 */
export function fitLine(points) {
  const meanX = sum(points.map(([x]) => x)) / points.length;
  const meanY = sum(points.map(([, y]) => y)) / points.length;
  const centred = points.map(([x, y]) => [x - meanX, y - meanY]);
  const spreadX = sum(centred.map(([x]) => x * x));
  const spreadY = sum(centred.map(([, y]) => y * y));
  const slope = sum(centred.map(([x, y]) => x * y)) / spreadX;
  const unexplained = sum(centred.map(([x, y]) => (y - slope * x) ** 2));
  const freedom = points.length - 2;
  const standardError = Math.sqrt(unexplained / freedom / spreadX);
  const margin = tQuantile(0.975, freedom) * standardError;
  return {
    slope,
    intercept: meanY - slope * meanX,
    rSquared: spreadY > 0 ? (slope * slope * spreadX) / spreadY : 0,
    standardError,
    low: slope - margin,
    high: slope + margin,
  };
}
