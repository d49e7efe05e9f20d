import {
  METRICS
} from "./chunk-LNLC6BHV.js";
import {
  changesBetween,
  describeChange
} from "./chunk-5235OBWG.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";

// src/plan/settings/by-metric.ts
function checkMetricName(name, node, criteria) {
  const brought = METRICS.filter(({ unlisted, byDefault }) => unlisted ?? byDefault);
  const names = [...new Set([...criteria, ...brought].map((one) => one.name))];
  if (!names.includes(name))
    node.error(`"${name}" is not among the config's criteria. ${suggestion(name, names)}`);
}
var entryFor = (name, values = {}) => Object.hasOwn(values, name) ? values[name] : void 0;
var adjustEach = ({ criteria }, adjust) => ({
  criteria: criteria.map((criterion) => ({ ...criterion, ...adjust(criterion) }))
});
var canBlock = ({ threshold }) => threshold !== null;
var compareEach = (before, after, compare) => before.criteria.filter(canBlock).flatMap((was) => {
  const is = after.criteria.find((criterion) => criterion.name === was.name && canBlock(criterion));
  return is ? compare(was, is).map((loosening) => ({ ...loosening, place: is.place })) : [];
});
var changeOfMetric = (name, change, effect) => effect === "harmless" ? [] : [{ kind: effect, message: `${name}: ${describeChange(change)}` }];
var changesOfOption = (option, was, is) => was.code || is.code ? [] : changesBetween(
  was.options[option],
  is.options[option],
  [option]
);

export {
  checkMetricName,
  entryFor,
  adjustEach,
  canBlock,
  compareEach,
  changeOfMetric,
  changesOfOption
};
