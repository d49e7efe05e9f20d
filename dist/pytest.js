import {
  addFlags,
  callerWith,
  readFlags
} from "./chunk-COIPSYBM.js";
import "./chunk-4VEKLLK6.js";
import {
  runEval
} from "./chunk-EZQKYLJR.js";
import "./chunk-X3PRXV3W.js";
import "./chunk-A7SRRP36.js";
import "./chunk-DU7AHFUZ.js";
import "./chunk-H5TOSSMO.js";
import "./chunk-EI5JJPG3.js";
import "./chunk-CUQIXLSM.js";
import "./chunk-PVQZ5ZNP.js";
import "./chunk-FUFHGW3U.js";
import "./chunk-3BNCJ6T3.js";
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
import {
  findAgent,
  pythonAgent
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-NSAZJECF.js";
import "./chunk-Q3BFFFWW.js";
import {
  outcomesOf,
  reportOf
} from "./chunk-WLG5YXAT.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import {
  Channel
} from "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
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
import "./chunk-ITQTUAJP.js";
import "./chunk-3ZNNZKFQ.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import {
  renderProblems
} from "./chunk-WZW34PB3.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import {
  refOf
} from "./chunk-YHIYA6ID.js";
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
import {
  collectProblems
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  messageOf
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/cli/pytest/main.ts
import { Duplex } from "node:stream";

// src/cli/pytest/evaluate.ts
import { join } from "node:path";

// src/cli/pytest/request.ts
import { Command } from "./vendor/commander.js";
function toRequest({ agent, evalsets, options, args }) {
  const command = addFlags(new Command(), "library").exitOverride(({ message }) => {
    throw new Error(
      `--adk-args takes the flags of "adk-gate eval", except those for a terminal, such as --watch and --update. ${message.replace(/^error: /, "It has: ")}`
    );
  }).configureOutput({ outputError: () => {
  } });
  const typed = command.parse(args, { from: "user" }).opts();
  if (typed.python)
    throw new Error("Under pytest, the agent runs on the Python of the tests. Leave --python out.");
  if (typed.shard) throw new Error("Under pytest, pytest selects the tests. Leave --shard out.");
  const flags = readFlags("library", { ...options, ...typed }, `${DEFAULT_OUTPUT_DIR}/pytest`);
  return { ...flags, agent, evalsets };
}

// src/cli/pytest/evaluate.ts
async function evaluateForTest(evaluation, test, signal) {
  const { name, chosen, defaultRuns, lends } = evaluation;
  const request = toRequest(evaluation);
  request.mistakes.push(...outOfReach(evaluation));
  const { results, outputDir } = await runEval(
    { ...request, outputDir: join(request.outputDir, name), chosen, defaultRuns },
    { ...callerWith(signal, {}), lender: lends && lenderAt(test, lends === "itself") }
  );
  const warnings = results.problems.filter(({ severity }) => severity === "warning");
  const reports = results.cases.length > 0 ? outputDir : void 0;
  return {
    passed: results.verdict === "passed",
    report: reportOf(results),
    notes: renderProblems(warnings, { color: false }) + (reports ? `Reports are in ${reports}
` : ""),
    outcomes: outcomesOf(results, chosen ?? results.cases.map(refOf)),
    outputDir: reports
  };
}
function outOfReach({ agent, needsPython }) {
  const found = collectProblems([], () => findAgent(new Root("."), agent));
  if (!needsPython || !found || found.kind === pythonAgent) return [];
  const message = `${needsPython} cannot be in force in this agent, which runs outside Python's process and would reach the real service. Set variables in a fixture of the session's scope, or use "gate.setup" or "gate.mocks".`;
  return [{ severity: "error", message }];
}
function lenderAt(test, inPlace) {
  let next = 0;
  return {
    inPlace,
    lend(loan) {
      const worker = next++;
      const started = test.request({ method: "lend", params: { worker, ...loan } });
      const ended = test.request({ method: "waitForExit", params: { worker } });
      const isGone = test.closed.then(() => "lost the test that started it");
      return {
        pid: started.then((pid) => pid ?? void 0),
        exit: Promise.race([ended, isGone]),
        end: () => test.send({ method: "end", params: { worker } })
      };
    }
  };
}

// src/cli/pytest/main.ts
var testIsGone = new AbortController();
var pipes = Duplex.from({ readable: process.stdin, writable: process.stdout });
pipes.on("end", () => pipes.destroy()).on("close", () => testIsGone.abort());
var channel = new Channel(pipes, {
  handle: ({ method, params }) => method === "list" ? listTests(toRequest(params), new Root(".")) : evaluateForTest(params, channel, testIsGone.signal),
  describe: (error) => ({ message: messageOf(error) })
});
