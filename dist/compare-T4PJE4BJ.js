import {
  compareRequest
} from "./chunk-HIQ5I3HQ.js";
import {
  runCompare
} from "./chunk-HYOKBXZX.js";
import "./chunk-YBSVKA43.js";
import "./chunk-27LJ422V.js";
import "./chunk-WIMRWZT3.js";
import "./chunk-FUFHGW3U.js";
import "./chunk-BMNNUNTI.js";
import "./chunk-WKLPNC4N.js";
import "./chunk-ZBAP4E5T.js";
import "./chunk-KCJHG4FP.js";
import "./chunk-27MHHMLA.js";
import "./chunk-H5TOAMQ6.js";
import "./chunk-AQ4M4WU6.js";
import "./chunk-GMGESXUB.js";
import "./chunk-VH3OIQHD.js";
import "./chunk-GKGF3GIE.js";
import "./chunk-SY3QJES4.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-AEEMZV2C.js";
import "./chunk-CMZGTRDA.js";
import "./chunk-GLG3VNWT.js";
import "./chunk-GSHFY35S.js";
import "./chunk-EM5IYGOB.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import {
  readOptions
} from "./chunk-GBG64BTP.js";
import "./chunk-C6QGOO4B.js";
import "./chunk-XXCKIZAF.js";
import "./chunk-S5FUG4EV.js";
import "./chunk-AYXYLCP2.js";
import "./chunk-DVVWMF4T.js";
import "./chunk-QB46ZOO3.js";
import "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-ZOILXS3N.js";
import "./chunk-NUTRMPHW.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import "./chunk-EITQWV47.js";
import {
  optionsOf
} from "./chunk-I2KIPTQX.js";
import "./chunk-4PFZ7SMK.js";
import "./chunk-GW6MKQNH.js";
import "./chunk-2NGY4JSD.js";
import "./chunk-FYRELAWK.js";
import "./chunk-QTZP3JEH.js";
import "./chunk-2K7OIVZV.js";
import "./chunk-NFYV7DNE.js";
import "./chunk-7Y7TVDFB.js";
import "./chunk-N7F3RT6L.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-HJA3BJCU.js";
import "./chunk-NXGP77QA.js";
import "./chunk-AS6QAKNA.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-S3NH4ES5.js";
import "./chunk-QGPO4W2D.js";
import "./chunk-QD2M6V7M.js";
import "./chunk-PT355FPT.js";
import "./chunk-HZC7RDCH.js";
import "./chunk-OQWVO2GS.js";
import "./chunk-5EVCSDSC.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import "./chunk-TM753NIR.js";
import "./chunk-HB6LXUBY.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/library/compare.ts
var listOf = (given = []) => [given].flat();
async function compareQuietly(options) {
  var _stack = [];
  try {
    const { agent, evalset, model, ref, results, signal = new AbortController().signal, ...rest } = options;
    const request = compareRequest(
      readOptions(optionsOf("compare"), rest, ["agent", "evalset", "model", "ref", "results", "signal"]),
      {
        agent: listOf(agent),
        evalset: listOf(evalset),
        model: listOf(model),
        ref: listOf(ref),
        results: listOf(results)
      }
    );
    const spool = __using(_stack, new Spool());
    const { outline } = await runCompare(request, { root: new Root("."), signal, spool, audience: {} });
    return { ...outline.comparison, problems: outline.problems };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
export {
  compareQuietly
};
