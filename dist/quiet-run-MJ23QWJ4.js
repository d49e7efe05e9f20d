import {
  doJob
} from "./chunk-2WJ5V2R7.js";
import "./chunk-PSPOXQEH.js";
import {
  evaluateAndReview
} from "./chunk-PHVAR2SI.js";
import "./chunk-KDMGGBBE.js";
import "./chunk-UJMHDRHD.js";
import "./chunk-O46M6DFL.js";
import "./chunk-FLCER3BQ.js";
import "./chunk-YKP4N2YD.js";
import "./chunk-O3UHUGS4.js";
import "./chunk-R5TSEVKG.js";
import {
  OPTIONS,
  parseOptions
} from "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import "./chunk-CEQBYYKN.js";
import "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-EURPQ7PY.js";
import "./chunk-A6ZO225J.js";
import "./chunk-4Y2AZZ3U.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-6QQ653QC.js";
import {
  suggestion
} from "./chunk-TDPI6PXG.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-TPFAUJZM.js";
import "./chunk-JH5XPA4X.js";
import {
  InputError
} from "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/quiet-run.ts
var { printDetailedResults: _, ...QUIET_OPTIONS } = OPTIONS;
async function runQuietly({ signal, onCase, ...options }) {
  const callerFailed = new AbortController();
  const { results } = await doJob(
    {
      agent: options.agent ?? "",
      outputDir: typeof options.outputDir === "string" ? options.outputDir : void 0,
      produce: (watching) => evaluateAndReview({ ...toEvaluation(options), ...watching })
    },
    {
      signal: AbortSignal.any([callerFailed.signal, ...signal ? [signal] : []]),
      onCase(result) {
        try {
          if (!callerFailed.signal.aborted) onCase?.(result);
        } catch (error) {
          callerFailed.abort(error);
        }
      }
    }
  );
  callerFailed.signal.throwIfAborted();
  return results;
}
function toEvaluation({ agent, evalset, ...rest }) {
  const given = new Map(Object.entries(rest));
  const known = ["agent", "evalset", "signal", "onCase", ...Object.keys(QUIET_OPTIONS)];
  const unknown = [...given.keys()].find((name) => !known.includes(name));
  if (unknown) throw InputError.of(`There is no option "${unknown}". ${suggestion(unknown, known)}`);
  if (!agent) throw InputError.of('No agent is named. Set "agent" to its folder, file or URL.');
  return {
    ...parseOptions(
      QUIET_OPTIONS,
      (name) => given.get(name),
      (name) => name
    ),
    agent,
    evalsets: [evalset ?? []].flat()
  };
}
export {
  runQuietly
};
