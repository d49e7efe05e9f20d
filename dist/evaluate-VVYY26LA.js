import {
  runEval
} from "./chunk-CEDYODSD.js";
import "./chunk-6LRQQ2QP.js";
import "./chunk-ATNARCRQ.js";
import "./chunk-XIJTII6L.js";
import "./chunk-C7TLMCVR.js";
import {
  Spool,
  parseOptions
} from "./chunk-RLGKKT65.js";
import "./chunk-HXHIO6WL.js";
import {
  wholeResults
} from "./chunk-VOPSUWNH.js";
import "./chunk-3LAXFEV3.js";
import {
  wholeCase
} from "./chunk-NZQODIE6.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-IPEG3DWA.js";
import "./chunk-ZYR7PV4L.js";
import "./chunk-6W5D2YMU.js";
import "./chunk-ET2AUQGF.js";
import "./chunk-GMGESXUB.js";
import "./chunk-DU3SOC2Q.js";
import "./chunk-5C7DFFYI.js";
import "./chunk-SIAXP2PV.js";
import "./chunk-LKLB2BUO.js";
import "./chunk-GGSPYTXA.js";
import {
  optionsOf
} from "./chunk-OVG57OBN.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-GXMZW4FY.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-PLQ2SH7R.js";
import "./chunk-RTEQOSOF.js";
import "./chunk-LKFMFLFP.js";
import "./chunk-H3RNBJ6V.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  Root
} from "./chunk-2UDMXXJJ.js";
import "./chunk-MADMWEBO.js";
import "./chunk-EMFAQK4L.js";
import "./chunk-WPHBLUJC.js";
import "./chunk-YT4YHZJ5.js";
import "./chunk-SLMJW5CU.js";
import "./chunk-FCDYPBLP.js";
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
