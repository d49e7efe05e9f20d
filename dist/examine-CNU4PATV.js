import {
  runAudit
} from "./chunk-HO5CQKLL.js";
import "./chunk-RQTG2WXB.js";
import {
  runCalibrate
} from "./chunk-7TEKRM3G.js";
import "./chunk-PSBP7UMC.js";
import "./chunk-5Y2Y5PK2.js";
import "./chunk-2LCYANCN.js";
import "./chunk-UB54DGPH.js";
import "./chunk-ENBHZH7K.js";
import "./chunk-EI5JJPG3.js";
import "./chunk-CUQIXLSM.js";
import "./chunk-34XXR7UU.js";
import "./chunk-XTAVZGPR.js";
import "./chunk-6MP4DL2H.js";
import "./chunk-DGRHGJWI.js";
import "./chunk-VVMGKPSL.js";
import "./chunk-WQ2ADMY3.js";
import "./chunk-XDCRRPHS.js";
import "./chunk-EK6JAZ7D.js";
import "./chunk-573JF6RW.js";
import "./chunk-H6PKH4HZ.js";
import "./chunk-QEWXFSRB.js";
import "./chunk-BAS67I5L.js";
import "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import {
  listOf,
  readOptions
} from "./chunk-4MNZNXMW.js";
import "./chunk-R435K43X.js";
import "./chunk-YZUMRROZ.js";
import "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import "./chunk-37LRIESM.js";
import "./chunk-ZFOSZISH.js";
import "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import "./chunk-JS5V4P5G.js";
import "./chunk-NVH6INNC.js";
import "./chunk-NL2X6JDZ.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import {
  optionsOf
} from "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-52JZU4FW.js";
import "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/library/examine.ts
async function quietly(command, signal = new AbortController().signal) {
  var _stack = [];
  try {
    const spool = __using(_stack, new Spool());
    const { found, bulletin } = await command({ root: new Root("."), signal, spool, audience: {} });
    return { verdict: bulletin.verdict, problems: bulletin.problems, found };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function auditQuietly({
  results,
  evalset,
  signal,
  ...rest
}) {
  const options = readOptions(optionsOf("audit"), rest, ["results", "evalset", "signal"]);
  if (!results)
    options.mistakes.push({ severity: "error", message: 'Set "results" to the results.json of a run.' });
  return quietly(
    (caller) => runAudit({ ...options, saved: results, evalsets: listOf(evalset) }, caller),
    signal
  );
}
function calibrateQuietly(given) {
  const { labels, results, judgeModel, agent, signal, ...rest } = given;
  const options = readOptions(optionsOf("calibrate"), rest, [
    "labels",
    "results",
    "judgeModel",
    "agent",
    "signal"
  ]);
  const request = {
    ...options,
    files: [labels, results].flatMap(listOf),
    judgeModels: listOf(judgeModel),
    agent
  };
  return quietly((caller) => runCalibrate(request, caller), signal);
}
export {
  auditQuietly,
  calibrateQuietly
};
