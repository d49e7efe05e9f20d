import {
  runEval
} from "./chunk-F4IU4SMW.js";
import "./chunk-CR5GP5OS.js";
import "./chunk-IUOXUNST.js";
import "./chunk-SG5XJHFJ.js";
import "./chunk-LQOSIIJJ.js";
import {
  Spool,
  parseOptions
} from "./chunk-RLGKKT65.js";
import "./chunk-HXHIO6WL.js";
import {
  wholeResults
} from "./chunk-ZULR632G.js";
import "./chunk-ARF6JICI.js";
import {
  wholeCase
} from "./chunk-BZWVT4GG.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-Y3GQ5YS4.js";
import "./chunk-UFF36AU7.js";
import "./chunk-TD4HXGGZ.js";
import "./chunk-46UZEGOV.js";
import "./chunk-BU45SW4A.js";
import "./chunk-GMGESXUB.js";
import "./chunk-ZLLZ5JQK.js";
import "./chunk-TWGL3WH2.js";
import "./chunk-XCJDMKTF.js";
import "./chunk-6FUXANGD.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-6R25II7E.js";
import {
  optionsOf
} from "./chunk-OHPUSPSA.js";
import "./chunk-4XQVHMLG.js";
import "./chunk-WEOLCVZK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-VMSSEZOK.js";
import "./chunk-A3EVADOZ.js";
import "./chunk-VDJ4ECNP.js";
import {
  Root
} from "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-DO7QSGCU.js";
import "./chunk-MPQALHWR.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-24QGHNDE.js";
import "./chunk-EMMXFB3I.js";
import "./chunk-HX7IB6B4.js";
import "./chunk-46UC4TEA.js";
import "./chunk-ZTRPPWWT.js";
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
