import {
  HOLDS_MASK,
  behaviourOf,
  holdsMask
} from "./chunk-HLZCHBPX.js";
import "./chunk-YKP4N2YD.js";
import {
  PERSONAS,
  applyEdits,
  builtInMetric,
  layoutOf,
  readEvalSet,
  readJsonFile
} from "./chunk-R5TSEVKG.js";
import {
  writeText
} from "./chunk-QAK6XZIC.js";
import "./chunk-CEQBYYKN.js";
import {
  bySet
} from "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-4Y2AZZ3U.js";
import {
  blocks
} from "./chunk-UAUXNGVX.js";
import "./chunk-TDPI6PXG.js";
import "./chunk-JH5XPA4X.js";
import {
  collectProblems,
  isError
} from "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import {
  getText,
  stringifyJson
} from "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/update.ts
import { createTwoFilesPatch } from "./vendor/diff.js";
function updateEvalSets({ cases }) {
  const update = { accepted: 0, diff: "", problems: [] };
  for (const { set, cases: blocked } of bySet(cases.filter(({ status }) => status !== "PASSED"))) {
    collectProblems(update.problems, () => updateFile(set.file, blocked, update));
  }
  return update;
}
function updateFile(file, blocked, update) {
  const problems = [];
  const root = readJsonFile(file, problems);
  const { cases } = readEvalSet(root, PERSONAS, problems);
  const editsByCase = blocked.flatMap((result) => {
    const edits = obstacleIn(result) ?? editsFor(result, root, problems.some(isError) ? [] : cases);
    if (typeof edits !== "string") return [edits];
    const message = `Case "${result.id}" was not updated: ${edits}.`;
    update.problems.push({ severity: "warning", message, place: result.place });
    return [];
  });
  if (editsByCase.length === 0) return;
  const before = root.span.text;
  const after = applyEdits(before, editsByCase.flat());
  writeText(file, after);
  update.accepted += editsByCase.length;
  const patch = createTwoFilesPatch(file, file, before, after, "", "", { context: 2, stripTrailingCr: true });
  update.diff += patch.slice(patch.indexOf("--- "));
}
function obstacleIn({ status, scenario, runs, metrics }) {
  if (scenario) return "a simulated conversation has no expected turns";
  if (runs.length === 0 || runs.some(({ transcript }) => transcript.crash)) return "a run crashed";
  if (runs.some((run) => run.status === "PASSED"))
    return "some of its runs passed, so the agent is not consistent";
  const lacksExpectations = metrics.every(
    ({ score }) => score.status !== "NOT_EVALUATED" || score.fault.cause === "missing evidence"
  );
  return status === "FAILED" || lacksExpectations ? void 0 : "it could not be scored, so nothing shows it wrong";
}
function editsFor({ id, runs }, root, cases) {
  const caseIndex = cases.findIndex((evalCase) => evalCase.id === id);
  const written = cases[caseIndex]?.turns ?? [];
  const { turns = [], callsUnseen } = runs[0]?.transcript ?? {};
  const prompts = (all) => stringifyJson(all.map((turn) => getText(turn.userContent)));
  if (prompts(turns) !== prompts(written.map(({ invocation }) => invocation))) {
    return holdsMask(prompts(turns)) ? HOLDS_MASK : "its file changed during the run";
  }
  const changes = turns.map((turn, index) => {
    const { answer, calls } = changeTo(turn, written[index], callsUnseen);
    const blocked = (part) => blockedOn(part, index, runs[0]?.scores ?? {});
    return { answer: blocked("answer") ? answer : void 0, calls: blocked("calls") ? calls : void 0 };
  });
  if (holdsMask(changes)) return HOLDS_MASK;
  const layout = layoutOf(root);
  const edits = changes.flatMap((change, turnIndex) => layout.accept(root, { caseIndex, turnIndex }, change));
  return edits.length > 0 ? edits : "what blocks it is no expectation that its file holds";
}
var READERS = {
  answer: ["response_match_score", "final_response_match_v2"],
  calls: ["tool_trajectory_avg_score", "tool_parameter_match"]
};
var blockedOn = (part, turn, scores) => Object.entries(scores).some(
  ([name, score]) => blocks(score) && score.turns[turn]?.status !== "PASSED" && (READERS[part].includes(name) || !builtInMetric({ name }))
);
function changeTo(actual, expected, callsUnseen) {
  const { answer, calls } = behaviourOf(actual);
  const before = expected && behaviourOf(expected.invocation);
  return {
    answer: answer === before?.answer ? void 0 : answer,
    calls: callsUnseen || stringifyJson(calls) === stringifyJson(before?.calls) ? void 0 : calls
  };
}
export {
  updateEvalSets
};
