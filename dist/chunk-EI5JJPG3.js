import {
  canBlock
} from "./chunk-U5PCJQ3F.js";
import {
  answerCheck,
  builtInMetric,
  callCheck,
  isCallRule,
  rules,
  rulesOf
} from "./chunk-LNLC6BHV.js";
import {
  fromTo
} from "./chunk-5235OBWG.js";

// src/review/weakening/dilution.ts
function averagingOf(criterion) {
  const metric = builtInMetric(criterion);
  return {
    forgives: !metric || Boolean(metric.lowerIsBetter) || criterion.threshold !== metric.range[1],
    turnByTurn: Boolean(metric?.scoresTurnsAlone),
    rubricType: metric?.rubricType
  };
}
var blocking = ({ criteria }) => criteria.filter(canBlock);
var added = (before, after) => after.filter(({ rubricId }) => !before.some((rubric) => rubric.rubricId === rubricId));
var rubricsOf = (criterion) => criterion?.options?.rubrics ?? [];
var diluted = (change, by, place) => by.length === 0 ? [] : [
  {
    kind: "diluted score",
    message: `${change}, which can make up for a failure in ${by.map(({ name }) => name).join(", ")}.`,
    place
  }
];
var dilutionByConfig = (before, after) => blocking(before).flatMap((was) => {
  const { forgives, rubricType } = averagingOf(was);
  const is = after.criteria.find(({ name }) => name === was.name);
  if (!forgives || !rubricType) return [];
  return added(rubricsOf(was), rubricsOf(is)).flatMap(
    ({ rubricId }) => diluted(`The rubric "${rubricId}" is new`, [was], is?.place)
  );
});
var SIMULATED_TURNS = 100;
function turnsWithRules(evalCase, turns) {
  const held = rulesOf(evalCase).flatMap((rule) => {
    const { scope } = isCallRule(rule) ? callCheck(rule, []) : answerCheck(rule);
    return rule.turn ?? (scope === "turn" ? [...Array.from({ length: turns }).keys()] : turns - 1);
  });
  return new Set(held).size;
}
function dilutionByRules(before, after) {
  const forgiving = blocking(before).filter(
    (was) => builtInMetric(was) === rules && averagingOf(was).forgives
  );
  const turns = after.scenario ? SIMULATED_TURNS : after.turns.length;
  if (forgiving.length === 0 || turnsWithRules(after, turns) <= turnsWithRules(before, turns)) return [];
  return diluted("More turns have rules", forgiving, rulesOf(after).at(-1)?.place);
}
function dilutionByCase(before, after) {
  const where = (holds) => blocking(before).filter((criterion) => holds(averagingOf(criterion)));
  const rubrics = [
    ...added(before.rubrics, after.rubrics),
    ...before.turns.flatMap((turn, index) => added(turn.rubrics, after.turns[index]?.rubrics ?? []))
  ];
  const ofRubrics = rubrics.flatMap(
    ({ rubricId, type, place }) => diluted(
      `The rubric "${rubricId}" is new`,
      where(
        ({ forgives, rubricType }) => forgives && rubricType !== void 0 && rubricType === (type ?? rubricType)
      ),
      place
    )
  );
  const firstNewTurn = after.turns[before.turns.length];
  if (!firstNewTurn) return ofRubrics;
  const change = `The number of turns rose ${fromTo(before.turns.length, after.turns.length)}`;
  const swayed = where(({ forgives, turnByTurn }) => forgives || !turnByTurn);
  return [...diluted(change, swayed, firstNewTurn.places.turn), ...ofRubrics];
}

export {
  dilutionByConfig,
  dilutionByRules,
  dilutionByCase
};
