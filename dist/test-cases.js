import {
  toRequest
} from "./chunk-4MNZNXMW.js";
import {
  listTests
} from "./chunk-VESWEVFG.js";
import "./chunk-GIRMUGPK.js";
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
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-WZW34PB3.js";
import "./chunk-NJEFH3IL.js";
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

// src/library/test-cases/main.ts
import { once } from "node:events";
import { createInterface } from "node:readline";
var abandoned = new AbortController();
var lines = createInterface({ input: process.stdin }).on("close", () => abandoned.abort());
var [line] = await once(lines, "line");
async function answer({ options, chosen }) {
  var _stack = [];
  try {
    const [request, root] = [toRequest(options), new Root(".")];
    if (!chosen) return listTests(request, root);
    const { runEval } = await import("./eval-YIIUSJEF.js");
    const { outcomesOf } = await import("./outcomes-LBX567IQ.js");
    const interruption = __using(_stack, catchInterruption());
    const signal = AbortSignal.any([abandoned.signal, interruption.signal]);
    const caller = { root, signal, spool: new Spool(), audience: {} };
    return outcomesOf((await runEval({ ...request, chosen }, caller)).results, chosen);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
process.stdout.on("error", () => {
});
process.stdout.write(`
${JSON.stringify(await answer(JSON.parse(line)))}`);
process.stdin.destroy();
