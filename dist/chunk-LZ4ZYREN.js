import {
  appendTo,
  applyEdits,
  currentLayout,
  evalSetSchema,
  formatJson,
  layoutOf
} from "./chunk-ZFOSZISH.js";
import {
  EVAL_SET,
  readJsonFile,
  refuseOtherKind
} from "./chunk-NVH6INNC.js";
import {
  writeText
} from "./chunk-YGFORSRB.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  InputError,
  isError,
  tidyProblems
} from "./chunk-I4S5G36R.js";
import {
  getText,
  textContent
} from "./chunk-TVEOR53E.js";
import {
  snakeCase
} from "./chunk-NUTUI7WN.js";

// src/formats/eval-sets/append.ts
import { existsSync } from "node:fs";
import { basename } from "node:path";
var ID_LENGTH = 40;
var caseJson = (evalId, { turns, session, gate }) => ({
  ...recase(
    {
      evalId,
      conversation: turns.map(({ message, answer, calls }) => ({
        userContent: message,
        finalResponse: answer ? textContent("model", answer) : void 0,
        intermediateData: calls && { toolUses: calls }
      })),
      sessionInput: session
    },
    snakeCase
  ),
  gate
});
function claimId({ turns }, taken) {
  const words = getText(turns[0]?.message).toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["case"];
  const whole = Array.from(words.join("_"));
  const stem = whole.length > ID_LENGTH ? whole.slice(0, ID_LENGTH).join("").replace(/_[^_]*$/, "") : whole.join("");
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}_${copy}`;
  taken.add(id);
  return id;
}
function evalSetText(path, cases, ids = claimIds(cases, [])) {
  const id = basename(path).replace(/(\.(evalset|test))?\.json$/i, "").replaceAll(/\W/g, "_");
  return formatJson({ eval_set_id: id, eval_cases: casesJson(cases, ids) });
}
function claimIds(cases, written) {
  const taken = new Set(written.map((node) => node.get("evalId")?.value()));
  return cases.map((one) => claimId(one, taken));
}
var casesJson = (cases, ids) => cases.map((one, index) => caseJson(ids[index] ?? "", one));
function caseListOf(root, path) {
  if (!existsSync(root.resolve(path))) return void 0;
  const problems = [];
  const json = readJsonFile(root, path, problems);
  if (!refuseOtherKind(json, EVAL_SET, "Name an eval set, or a new file.")) {
    const layout = layoutOf(json);
    if (layout === currentLayout) parseNode(json, evalSetSchema);
    else json.error(`Cases cannot be added to this kind of file (${layout.kind}). Name a new file.`);
  }
  if (problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)));
  return json.get("evalCases");
}
function appendCases(root, path, cases) {
  const list = caseListOf(root, path);
  const ids = claimIds(cases, list?.items() ?? []);
  writeText(
    root,
    path,
    list ? applyEdits(list.span.text, appendTo(list, casesJson(cases, ids))) : evalSetText(path, cases, ids)
  );
  return ids;
}

export {
  evalSetText,
  caseListOf,
  appendCases
};
