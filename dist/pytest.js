import {
  addFlags,
  callerWith,
  readFlags
} from "./chunk-XO7YVR72.js";
import "./chunk-TUIRSZJQ.js";
import {
  runEval
} from "./chunk-3QQ6CFXU.js";
import "./chunk-5LKMJLJX.js";
import "./chunk-K6GKFTVW.js";
import "./chunk-27LJ422V.js";
import "./chunk-WIMRWZT3.js";
import "./chunk-FUFHGW3U.js";
import "./chunk-BMNNUNTI.js";
import "./chunk-WKLPNC4N.js";
import "./chunk-ZBAP4E5T.js";
import "./chunk-KCJHG4FP.js";
import "./chunk-27MHHMLA.js";
import "./chunk-H5TOAMQ6.js";
import {
  findAgent,
  pythonAgent
} from "./chunk-AQ4M4WU6.js";
import "./chunk-GMGESXUB.js";
import "./chunk-VH3OIQHD.js";
import "./chunk-GKGF3GIE.js";
import "./chunk-T4R7B3IT.js";
import "./chunk-SY3QJES4.js";
import "./chunk-A7SOU2N2.js";
import "./chunk-LRPAQ5WA.js";
import "./chunk-HXHIO6WL.js";
import {
  outcomesOf,
  reportOf
} from "./chunk-PJV5B3KR.js";
import "./chunk-AEEMZV2C.js";
import "./chunk-CMZGTRDA.js";
import "./chunk-GLG3VNWT.js";
import "./chunk-GSHFY35S.js";
import {
  Channel
} from "./chunk-EM5IYGOB.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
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
import "./chunk-ITQTUAJP.js";
import "./chunk-3ZNNZKFQ.js";
import "./chunk-EITQWV47.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I2KIPTQX.js";
import {
  renderProblems
} from "./chunk-6RDEVCCW.js";
import {
  refOf
} from "./chunk-4PFZ7SMK.js";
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
import {
  collectProblems
} from "./chunk-5EVCSDSC.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import "./chunk-TM753NIR.js";
import {
  messageOf
} from "./chunk-HB6LXUBY.js";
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
