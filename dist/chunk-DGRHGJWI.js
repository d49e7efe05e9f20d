import {
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/formats/labels/question.ts
var rubricsAskedWith = ({ turns }, { turn, metric }) => Object.entries(turns[turn - 1]?.rubrics ?? {}).find(([name]) => name === metric)?.[1];
var rubricOf = (conversation, subject) => rubricsAskedWith(conversation, subject)?.find(({ id }) => id === subject.rubric);
function questionOf(conversation, subject) {
  const { scenario, history, turns } = conversation;
  const soFar = turns.slice(0, subject.turn).map(({ agents, user, steps, answer, expected }) => [agents, user, steps, answer, expected]);
  return stringifyJson([subject.metric, rubricOf(conversation, subject)?.text, scenario, history, soFar]);
}

export {
  rubricsAskedWith,
  rubricOf,
  questionOf
};
