import test from "node:test";
import { fitLine, tQuantile } from "../../static/js/core/regression.js";
import { near } from "./support.js";

test("t quantiles equal SciPy's, for odd and even degrees of freedom", () => {
  const expected = {
    1: 12.706204736,
    2: 4.30265273,
    3: 3.182446305,
    45: 2.014103389,
    46: 2.012895599,
    1000: 1.962339081,
  };
  for (const [freedom, t] of Object.entries(expected)) {
    near(tQuantile(0.975, Number(freedom)), t, 1e-8);
    near(tQuantile(0.025, Number(freedom)), -t, 1e-8);
  }
  near(tQuantile(0.5, 7), 0);
  near(tQuantile(0.75, 1), 1);
});

test("a worked falling line", () => {
  const line = fitLine([5, 3, 4, 0].map((y, x) => [x, y]));
  near(line.slope, -7 / 5);
  near(line.intercept, 5.1);
  near(line.rSquared, 0.7);
  near(line.standardError, Math.sqrt(4.2 / 2 / 5));
  near(line.low, -1.4 - 4.30265273 * Math.sqrt(0.42), 1e-8);
  near(line.high, -1.4 + 4.30265273 * Math.sqrt(0.42), 1e-8);
});

test("equal values give a flat line that explains nothing", () => {
  const line = fitLine([0, 1, 2].map((x) => [x, 7]));
  for (const name of ["slope", "rSquared", "low", "high"]) near(line[name], 0);
  near(line.intercept, 7);
});
