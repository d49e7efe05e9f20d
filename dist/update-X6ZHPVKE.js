import {
  bySet
} from "./chunk-BZWVT4GG.js";
import {
  HOLDS_MASK,
  behaviourOf
} from "./chunk-JB3LTWDM.js";
import {
  holdsMask
} from "./chunk-BU45SW4A.js";
import {
  PERSONAS,
  builtInMetric,
  readPlanFile
} from "./chunk-TWGL3WH2.js";
import {
  applyEdits,
  layoutOf,
  readEvalSet
} from "./chunk-XCJDMKTF.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-6R25II7E.js";
import {
  writeText
} from "./chunk-4XQVHMLG.js";
import {
  blocks
} from "./chunk-VMSSEZOK.js";
import "./chunk-A3EVADOZ.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-TM753NIR.js";
import "./chunk-EMMXFB3I.js";
import "./chunk-HX7IB6B4.js";
import {
  collectProblems,
  isError
} from "./chunk-46UC4TEA.js";
import {
  getText,
  stringifyJson
} from "./chunk-ZTRPPWWT.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/update.ts
import { createTwoFilesPatch } from "./vendor/diff.js";
function updateEvalSets(root, { cases }) {
  const update = { accepted: 0, diff: "", problems: [] };
  for (const { set, cases: blocked } of bySet(cases.filter(({ status }) => status !== "PASSED"))) {
    collectProblems(update.problems, () => updateFile(root, set.file, blocked, update));
  }
  return update;
}
function updateFile(root, file, blocked, update) {
  const problems = [];
  const json = readPlanFile(root, file, problems);
  const { cases } = readEvalSet(json, PERSONAS, problems);
  const editsByCase = blocked.flatMap((result) => {
    const edits = obstacleIn(result) ?? editsFor(result, json, problems.some(isError) ? [] : cases);
    if (typeof edits !== "string") return [edits];
    const message = `Case "${result.id}" was not updated: ${edits}.`;
    update.problems.push({ severity: "warning", message, place: result.place });
    return [];
  });
  if (editsByCase.length === 0) return;
  const before = json.span.text;
  const after = applyEdits(before, editsByCase.flat());
  writeText(root, file, after);
  update.accepted += editsByCase.length;
  const patch = createTwoFilesPatch(file, file, before, after, "", "", { context: 2, stripTrailingCr: true });
  update.diff += patch.slice(patch.indexOf("--- "));
}
function obstacleIn({ status, scenario, runs, metrics }) {
  if (scenario) return "a simulated conversation has no expected turns";
  if (runs.length === 0 || runs.some((run) => run.read().transcript.crash)) return "a run crashed";
  if (runs.some((run) => run.status === "PASSED"))
    return "some of its runs passed, so the agent is not consistent";
  const lacksExpectations = metrics.every(
    ({ score }) => score.status !== "NOT_EVALUATED" || score.fault.cause === "missing evidence"
  );
  return status === "FAILED" || lacksExpectations ? void 0 : "it could not be scored, so nothing shows it wrong";
}
function editsFor({ id, runs }, json, cases) {
  const caseIndex = cases.findIndex((evalCase) => evalCase.id === id);
  const written = cases[caseIndex]?.turns ?? [];
  const { transcript, scores } = runs[0].read();
  const { turns, callsUnseen } = transcript;
  const prompts = (all) => stringifyJson(all.map((turn) => getText(turn.userContent)));
  if (prompts(turns) !== prompts(written.map(({ invocation }) => invocation))) {
    return holdsMask(prompts(turns)) ? HOLDS_MASK : "its file changed during the run";
  }
  const changes = turns.map((turn, index) => {
    const { answer, calls } = changeTo(turn, written[index], callsUnseen);
    const blocked = (part) => blockedOn(part, index, scores);
    return { answer: blocked("answer") ? answer : void 0, calls: blocked("calls") ? calls : void 0 };
  });
  if (holdsMask(changes)) return HOLDS_MASK;
  const layout = layoutOf(json);
  const edits = changes.flatMap((change, turnIndex) => layout.accept(json, { caseIndex, turnIndex }, change));
  return edits.length > 0 ? edits : "it fails a metric that has no expected call, answer or state to update";
}
var blockedOn = (part, turn, scores) => Object.entries(scores).some(
  ([name, score]) => blocks(score) && score.turns[turn]?.status !== "PASSED" && (!builtInMetric({ name }) || builtInMetric({ name })?.compares === part)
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
