import {
  runEval
} from "./chunk-MBGB6FHD.js";
import "./chunk-V73ATWCN.js";
import "./chunk-Y5Q3B44G.js";
import "./chunk-ZNNI5E4E.js";
import "./chunk-ISRH2DE5.js";
import {
  Spool,
  parseOptions
} from "./chunk-RLGKKT65.js";
import "./chunk-HXHIO6WL.js";
import {
  wholeResults
} from "./chunk-TFYGIYCN.js";
import "./chunk-4KUPBCSR.js";
import {
  wholeCase
} from "./chunk-QNNLT2W4.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-MMFK2SAU.js";
import "./chunk-LURBMEAR.js";
import "./chunk-XNQYOE7G.js";
import "./chunk-DBAYEIZN.js";
import "./chunk-INQE5H6T.js";
import "./chunk-GMGESXUB.js";
import "./chunk-OX7SOGWU.js";
import "./chunk-4EY2ZSOS.js";
import "./chunk-JUX6V4AI.js";
import "./chunk-FJMJLQKA.js";
import "./chunk-F3ZOQ7L6.js";
import {
  optionsOf
} from "./chunk-57OKZKNK.js";
import "./chunk-LKFMFLFP.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-K6MM2IKY.js";
import "./chunk-ZXSSYAQV.js";
import {
  Root
} from "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-PLQ2SH7R.js";
import "./chunk-H3RNBJ6V.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import "./chunk-HAWOVTXK.js";
import "./chunk-C6XTZ7RL.js";
import "./chunk-YM7FFXDC.js";
import "./chunk-WPHBLUJC.js";
import "./chunk-YT4YHZJ5.js";
import "./chunk-SLMJW5CU.js";
import "./chunk-DMTCWR2K.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";

// src/library/evaluate.ts
async function evaluateQuietly({ signal, onCase, ...options }) {
  const callerFailed = new AbortController();
  function decided(result) {
    try {
      if (!callerFailed.signal.aborted) onCase?.(wholeCase(result));
    } catch (error) {
      callerFailed.abort(error);
    }
  }
  const { results } = await runEval(toRequest(options), {
    root: new Root("."),
    signal: AbortSignal.any([callerFailed.signal, ...signal ? [signal] : []]),
    // The caller gets every conversation, so there is nothing to gain from the disk.
    spool: new Spool(Infinity),
    audience: { decided }
  });
  callerFailed.signal.throwIfAborted();
  return wholeResults(results);
}
function toRequest({ agent, evalset, ...rest }) {
  const specs = optionsOf("library");
  const given = new Map(Object.entries(rest));
  const known = ["agent", "evalset", "signal", "onCase", ...Object.keys(specs)];
  const messages = [
    ...[...given.keys()].filter((name) => !known.includes(name)).map((name) => `There is no option "${name}". ${suggestion(name, known)}`),
    ...agent ? [] : ['No agent is named. Set "agent" to its folder, file or URL.']
  ];
  const mistakes = messages.map((message) => ({ severity: "error", message }));
  const options = parseOptions(
    specs,
    (name) => given.get(name),
    mistakes,
    (name) => name
  );
  return { ...options, agent: agent ?? "", evalsets: [evalset ?? []].flat(), mistakes };
}
export {
  evaluateQuietly
};
