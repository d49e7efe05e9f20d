import {
  findResults,
  mergeResults
} from "./chunk-ND75UJQZ.js";
import {
  compareWithBaseline,
  readBaseline
} from "./chunk-H5TOSSMO.js";
import {
  report
} from "./chunk-3BNCJ6T3.js";
import {
  Draft
} from "./chunk-WQ2ADMY3.js";
import {
  failOnWeakening
} from "./chunk-UO6XSB3C.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I6LUPWDT.js";
import {
  RESULTS_FILE
} from "./chunk-YHIYA6ID.js";
import {
  InputError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/report.ts
import { join } from "node:path";
async function runReport(request, caller) {
  var _stack = [];
  try {
    const draft = __using(_stack, new Draft(caller.spool, request));
    const results = await mergeSaved(request, draft, caller).catch((error) => draft.cutShort(error));
    return report(results, draft.folder, caller);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function mergeSaved(request, draft, { root, spool }) {
  const { problems } = draft;
  stopOnErrors(problems);
  const saved = await findResults(root, request.files, spool);
  refuseToOverwrite(saved, root.show(join(request.outputDir ?? DEFAULT_OUTPUT_DIR, RESULTS_FILE)));
  const merged = mergeResults(saved);
  const header = { ...merged.header };
  if (request.baseline && !merged.hasNoVerdict) {
    const baseline = await readBaseline(root, request.baseline, spool, problems);
    header.baseline = baseline && compareWithBaseline({ ...header, cases: merged.cases }, baseline);
  } else if (!header.baseline && saved.some(({ results }) => results.baseline)) {
    problems.push(NO_SHARED_BASELINE);
  }
  if (request.failOnWeakening && !merged.hasNoVerdict) header.weakening = failOnWeakening(header.weakening);
  draft.writeTo(root, request.outputDir);
  return draft.adopt({ ...merged, header });
}
var NO_SHARED_BASELINE = {
  severity: "notice",
  message: 'The shards were not all compared with one baseline, so the report cannot show what changed. Set "baseline" for the merge.'
};
function refuseToOverwrite(saved, target) {
  const input = saved.find(({ file }) => file === target);
  if (!input || saved.length === 1 && !input.results.shard) return;
  const message = 'The merged results would replace this file. Set "output-dir" to another folder.';
  throw InputError.of(message, { file: target });
}

export {
  runReport
};
