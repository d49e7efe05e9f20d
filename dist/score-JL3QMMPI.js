import {
  planSaved
} from "./chunk-RQTG2WXB.js";
import {
  openJudges,
  readSavedRuns,
  savedTranscript
} from "./chunk-2LCYANCN.js";
import {
  restampShard,
  reviewJudges
} from "./chunk-X3PRXV3W.js";
import "./chunk-CUQIXLSM.js";
import "./chunk-FUFHGW3U.js";
import {
  report
} from "./chunk-3BNCJ6T3.js";
import {
  checkPlan,
  decideCases,
  decideRun
} from "./chunk-XTAVZGPR.js";
import "./chunk-6MP4DL2H.js";
import "./chunk-DGRHGJWI.js";
import {
  Scorer,
  allStarted
} from "./chunk-VVMGKPSL.js";
import {
  Draft
} from "./chunk-WQ2ADMY3.js";
import {
  Scheduler
} from "./chunk-EK6JAZ7D.js";
import "./chunk-573JF6RW.js";
import {
  checkMoney,
  openLimits,
  openServices
} from "./chunk-H6PKH4HZ.js";
import "./chunk-QEWXFSRB.js";
import "./chunk-BAS67I5L.js";
import {
  leaveAll
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import {
  allShards
} from "./chunk-GIRMUGPK.js";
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
import "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import {
  addUp
} from "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import {
  watchSaved
} from "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/score.ts
async function runScore(request, caller) {
  var _stack = [];
  try {
    const draft = __using(_stack, new Draft(caller.spool, request));
    const results = await scoreAgain(request, draft, caller).catch((error) => draft.cutShort(error));
    return report(results, draft.folder, caller);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function scoreAgain(request, draft, caller) {
  var _stack = [];
  try {
    const { root, signal, spool, audience } = caller;
    const { problems } = draft;
    draft.writeTo(root, request.outputDir);
    stopOnErrors(problems);
    const saved = await readSavedRuns(root, request.saved, spool);
    const { setup, env, secrets, current, cases, plan, partial } = planSaved(saved, request, draft, root);
    const limits = openLimits(audience, secrets, request);
    const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems, limits), true);
    problems.push(...await checkPlan(cases, services), ...await checkMoney(void 0, cases, services));
    stopOnErrors(problems);
    const { carried } = saved;
    const [scorer, models] = await allStarted([
      Scorer.open(cases, services),
      openJudges(carried, cases, services, problems)
    ]);
    stopOnErrors(problems);
    const shard = carried.shard && await restampShard(carried.shard, setup, current, scorer.files);
    const calibration = reviewJudges(current, setup, problems);
    const warnings = await draft.begin(
      { ...carried, plan, partial, shard, calibration, metricFiles: scorer.files },
      cases
    );
    audience.planned?.(cases.length, warnings);
    const { recordings } = services;
    const merged = carried.trackRecord?.shards;
    await decideCases(cases, {
      scheduler: new Scheduler(1),
      context: scorer,
      draft,
      audience,
      shards: merged ? allShards(cases, merged) : shard && [cases],
      stepsOf(evalCase) {
        const transcripts = saved.runsOf(evalCase);
        return {
          atLeast: transcripts.length,
          transcript: (index) => savedTranscript(transcripts[index]?.(), evalCase, carried.inventory),
          async score(transcript, index) {
            var _stack2 = [];
            try {
              watchSaved(secrets.forRun(evalCase), transcript);
              const tab = __using(_stack2, await services.ledger.open(evalCase), true);
              const scored = await scorer.score(evalCase, index, transcript, {
                inventory: carried.inventory,
                models,
                tab
              });
              const onConversation = saved.spentOn(evalCase, index).filter(({ role }) => role !== "judge");
              const spent = addUp([...onConversation, ...tab.rows]);
              return draft.keepRun({ ...decideRun(evalCase, scored), spent });
            } catch (_2) {
              var _error2 = _2, _hasError2 = true;
            } finally {
              var _promise2 = __callDispose(_stack2, _error2, _hasError2);
              _promise2 && await _promise2;
            }
          }
        };
      },
      close: (evalCase, result) => recordings?.close(evalCase, result, { agentRan: false })
    });
    problems.push(...services.launcher.memory.notices);
    return draft.finish({
      faults: [...await scorer.faults(), ...await leaveAll(services), ...recordings?.faults() ?? []],
      recordings: recordings?.summary(),
      spent: services.ledger.rows
    });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
export {
  runScore
};
