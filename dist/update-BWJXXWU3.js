import {
  bySet
} from "./chunk-XD2J5K75.js";
import {
  HOLDS_MASK,
  behaviourOf
} from "./chunk-M5IFFP74.js";
import {
  holdsMask
} from "./chunk-WKY5DZWE.js";
import {
  PERSONAS,
  builtInMetric,
  readPlanFile
} from "./chunk-GRHGBICP.js";
import {
  applyEdits,
  layoutOf,
  readEvalSet
} from "./chunk-VZW7SHXE.js";
import "./chunk-M3SOLSSF.js";
import "./chunk-AMH6EAHL.js";
import {
  writeText
} from "./chunk-274ZTVML.js";
import "./chunk-SS6BTOLM.js";
import {
  blocks
} from "./chunk-3F3K6RSG.js";
import {
  formatCall
} from "./chunk-T5KAO4ZJ.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-TM753NIR.js";
import "./chunk-MSUHZR7J.js";
import "./chunk-ZT6MZSCY.js";
import {
  collectProblems,
  isError
} from "./chunk-HUGNIJ7T.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import {
  getText,
  stringifyJson
} from "./chunk-ACCO7OKI.js";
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
  const { answer, calls } = behaviourOf(actual, expected?.invocation);
  const before = expected && behaviourOf(expected.invocation);
  return {
    answer: answer === before?.answer ? void 0 : answer,
    calls: callsUnseen || stringifyJson(calls.map(formatCall)) === stringifyJson(before?.calls.map(formatCall)) ? void 0 : calls
  };
}
export {
  updateEvalSets
};
