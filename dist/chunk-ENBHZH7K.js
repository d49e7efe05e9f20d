import {
  exactMean,
  mean
} from "./chunk-NXGP77QA.js";

// src/lib/statistics/interval.ts
import jStat2 from "./vendor/jstat.js";

// src/lib/statistics/moments.ts
import jStat from "./vendor/jstat.js";
var ascending = (values) => values.toSorted((a, b) => a - b);
function spreadOf(values) {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}
var varianceOf = (values) => spreadOf(values) * values.length / Math.max(1, values.length - 1);
var largestSize = (values) => values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
var isRounding = (difference, size) => Math.abs(difference) <= 1e-12 * size;
var deviationsFor = (chance) => -jStat.normal.inv(chance / 2, 0, 1);

// src/lib/statistics/interval.ts
var MISSES = 0.05;
var UNBOUNDED = [-Infinity, Infinity];
function boundAbove(floor, values, chance) {
  const width = values.at(-1) - floor;
  if (width <= 0) return floor;
  const shares = [0, ...values.map((value) => (value - floor) / width)];
  const centre = mean(shares);
  const weight = (shares.length + 1) * centre * (1 - centre) / spreadOf(shares) - 1;
  return floor + width * jStat2.beta.inv(chance, centre * weight, (1 - centre) * weight);
}
function lowEnd(values, floor, chance, scale) {
  const [least, centre, cases] = [values[0], mean(values), values.length];
  if (Number.isFinite(floor)) return boundAbove(Math.min(floor, least), values, chance);
  const span = values.at(-1) - least;
  if (isRounding(span, scale)) return boundAbove(least - scale, values, chance);
  const student = centre + jStat2.studentt.inv(chance, cases - 1) * Math.sqrt(varianceOf(values) / cases);
  return Math.min(student, boundAbove(least - (centre - least), values, chance));
}
var scaleOf = (values, [floor, ceiling]) => Number.isFinite(ceiling - floor) ? ceiling - floor : largestSize(values) || 1;
function meanWithin(values, [floor, ceiling], level, scale) {
  const sorted = ascending(values);
  const value = exactMean(sorted);
  const low = lowEnd(sorted, floor, level / 2, scale);
  const high = 0 - lowEnd(sorted.map((one) => -one).toReversed(), -ceiling, level / 2, scale);
  return { value, low: Math.min(low, value), high: Math.max(high, value) };
}
function estimateOf(sample, range = UNBOUNDED) {
  const means = sample.map(mean);
  return meanWithin(means, range, MISSES, scaleOf(means, range));
}

export {
  varianceOf,
  largestSize,
  isRounding,
  deviationsFor,
  UNBOUNDED,
  scaleOf,
  meanWithin,
  estimateOf
};
