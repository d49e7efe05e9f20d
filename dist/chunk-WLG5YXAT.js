import {
  headerBlocks
} from "./chunk-UO6XSB3C.js";
import {
  outlineOf
} from "./chunk-3SFKEFDZ.js";
import {
  renderCase,
  renderTerminal
} from "./chunk-WZW34PB3.js";
import {
  caseKey,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  secondsOfCase
} from "./chunk-3QT2SQOP.js";
import {
  printable,
  withoutCommands
} from "./chunk-FYRELAWK.js";

// src/commands/as-tests/outcomes.ts
var PLAIN = { color: false, detailed: false, width: 100 };
var reportOf = (results, { detailed = false } = {}) => [...renderTerminal(outlineOf(results), { ...PLAIN, detailed })].join("");
function outcomesOf(results, chosen) {
  const byKey = new Map(results.cases.map((result) => [caseKey(result), result]));
  const blocksAll = results.verdict === "error" || results.faults.length > 0 || headerBlocks(results);
  const report = blocksAll ? reportOf(results) : void 0;
  const isOnRecord = results.trackRecord !== void 0;
  return chosen.map(({ file, id }) => {
    const result = byKey.get(refKey({ file, id }));
    if (!result)
      return {
        file,
        id,
        isOnRecord,
        seconds: 0,
        failure: report ?? `${file} no longer has the case "${id}".`
      };
    const outcome = { file, id, isOnRecord, seconds: secondsOfCase(result) };
    if (result.status === "PASSED") return { ...outcome, failure: report };
    const printed = printable(result.runs.map((run) => run.read().transcript.printed).join(""));
    const failure = renderCase(outlineOf(results), result, PLAIN).replace(/^.*\n/, "").replaceAll(/^ {2}/gm, "");
    return { ...outcome, failure, printed: withoutCommands(printed) };
  });
}

export {
  reportOf,
  outcomesOf
};
