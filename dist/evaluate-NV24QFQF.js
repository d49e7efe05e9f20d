import {
  runEval
} from "./chunk-ZWS536KS.js";
import "./chunk-6FKZW3FN.js";
import "./chunk-WQGX62HH.js";
import "./chunk-4MYT4VAY.js";
import "./chunk-PIGZFP22.js";
import {
  Spool,
  parseOptions
} from "./chunk-RLGKKT65.js";
import "./chunk-HXHIO6WL.js";
import {
  wholeResults
} from "./chunk-5VIIP7F7.js";
import "./chunk-YDD5F7DH.js";
import {
  wholeCase
} from "./chunk-XD2J5K75.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-BE4S6EHA.js";
import "./chunk-HFLH5OZN.js";
import "./chunk-ALGZX3CE.js";
import "./chunk-DXFFYC4E.js";
import "./chunk-WKY5DZWE.js";
import "./chunk-GMGESXUB.js";
import "./chunk-PUDQUCCX.js";
import "./chunk-GRHGBICP.js";
import "./chunk-VZW7SHXE.js";
import "./chunk-6FUXANGD.js";
import "./chunk-M3SOLSSF.js";
import "./chunk-AMH6EAHL.js";
import {
  optionsOf
} from "./chunk-HHCQ6XBF.js";
import "./chunk-274ZTVML.js";
import "./chunk-WX7UPXDX.js";
import "./chunk-SS6BTOLM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-3F3K6RSG.js";
import "./chunk-T5KAO4ZJ.js";
import "./chunk-2YCCTTA4.js";
import "./chunk-ZXSSYAQV.js";
import {
  Root
} from "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-DO7QSGCU.js";
import "./chunk-MPQALHWR.js";
import "./chunk-JI4ORJYK.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-OXH7LLKX.js";
import "./chunk-MSUHZR7J.js";
import "./chunk-ZT6MZSCY.js";
import "./chunk-HUGNIJ7T.js";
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
