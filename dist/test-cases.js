import {
  toRequest
} from "./chunk-GBG64BTP.js";
import {
  listTests
} from "./chunk-FGE3OSOA.js";
import "./chunk-2RIWP6UY.js";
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
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import "./chunk-EITQWV47.js";
import "./chunk-I2KIPTQX.js";
import "./chunk-6RDEVCCW.js";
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
    const { runEval } = await import("./eval-6SS5H5GM.js");
    const { outcomesOf } = await import("./outcomes-RMMWBMUF.js");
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
