import {
  chosenModel
} from "./chunk-H6PKH4HZ.js";
import {
  SHARED_PROMPTS,
  builtInMetric
} from "./chunk-LNLC6BHV.js";
import {
  canonicalText,
  changesBetween,
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";

// src/review/calibration/judged-metrics.ts
var isJudged = (criterion) => builtInMetric(criterion)?.judging !== void 0;
var judgeKey = ({ name, place }) => `${place?.file} ${name}`;
var NO_SETTINGS = ["rubrics", "judgeModelOptions.judgeModel", "judgeModelOptions.parallelismLimit"];
function digestOfSettings(criterion) {
  const chosen = changesBetween(builtInMetric(criterion).options.parse({}), criterion.options).map(({ path, after }) => [path.join("."), after]).filter(([name]) => !NO_SETTINGS.includes(name));
  return shortDigestOf(canonicalText(Object.fromEntries(chosen)));
}
var rubricsAt = (evalCase, criterion, turn) => (builtInMetric(criterion)?.judging?.rubricsAt?.(evalCase, criterion, turn) ?? []).map(({ id, text }) => ({
  id,
  text
}));
var digestsOf = (rubrics) => distinct(rubrics).map(({ id, text }) => ({ id, digest: shortDigestOf(text) }));
var commonestFirst = (values) => groupBy(values, String).sort((a, b) => b.length - a.length).map(([value]) => value);
var judgedUsesIn = (cases) => groupBy(
  cases.flatMap(
    (evalCase) => evalCase.criteria.filter(isJudged).map((criterion) => ({ evalCase, criterion }))
  ),
  ({ criterion }) => judgeKey(criterion)
);
function judgedMetricsOf(cases, judgeModel) {
  return judgedUsesIn(cases).map((alike) => {
    const [{ criterion: first }] = alike;
    const metric = builtInMetric(first);
    const rubrics = alike.flatMap(
      ({ evalCase, criterion }) => [0, ...evalCase.turns.keys()].flatMap((turn) => rubricsAt(evalCase, criterion, turn))
    );
    return {
      metric: first.name,
      place: first.place,
      model: chosenModel({ role: "judge", model: metric.judges(first.options)[0] }, judgeModel),
      setup: {
        prompt: shortDigestOf(JSON.stringify([metric.judging.prompts, SHARED_PROMPTS])),
        settings: digestOfSettings(first),
        thresholds: commonestFirst(alike.flatMap(({ criterion }) => criterion.threshold ?? [])),
        rubrics: digestsOf(rubrics)
      }
    };
  });
}

export {
  isJudged,
  judgeKey,
  rubricsAt,
  digestsOf,
  judgedUsesIn,
  judgedMetricsOf
};
