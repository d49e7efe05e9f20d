import {
  decideRun
} from "./chunk-XTAVZGPR.js";
import {
  Scorer,
  allStarted
} from "./chunk-VVMGKPSL.js";
import {
  checkSupport,
  converse
} from "./chunk-XDCRRPHS.js";
import {
  checkMoney,
  modelSetupOf
} from "./chunk-H6PKH4HZ.js";
import {
  lateErrorWarning,
  leaveAll
} from "./chunk-LJ7OS5DW.js";
import {
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  checkMetricsAgainst
} from "./chunk-LNLC6BHV.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/engine/live-runs.ts
function liveRuns(loaded) {
  const { agent, scorer, models, services, draft, revise } = loaded;
  return {
    context: scorer,
    draft,
    stepsOf(evalCase) {
      const tabs = [];
      return {
        async transcript(index) {
          const tab = tabs[index] = await services.ledger.open(evalCase);
          return converse(agent, evalCase, index, { ...services, models, tab, revise });
        },
        async score(transcript, index) {
          var _stack = [];
          try {
            const tab = __using(_stack, tabs[index], true);
            const scored = await scorer.score(evalCase, index, transcript, {
              inventory: agent.inventory,
              models,
              tab
            });
            return draft.keepRun({ ...decideRun(evalCase, scored), spent: tab.rows });
          } catch (_) {
            var _error = _, _hasError = true;
          } finally {
            var _promise = __callDispose(_stack, _error, _hasError);
            _promise && await _promise;
          }
        }
      };
    },
    close: (evalCase, result) => services.recordings?.close(evalCase, result, { agentRan: true })
  };
}
async function endLiveRuns({ agent, scorer, services, draft }) {
  const { root, launcher, recordings } = services;
  draft.problems.push(...launcher.lateErrors.map((error) => lateErrorWarning(root, error)));
  draft.problems.push(...launcher.memory.notices);
  return {
    faults: [
      ...agent.faults(),
      ...await scorer.faults(),
      ...await leaveAll(services),
      ...recordings?.faults() ?? []
    ],
    recordings: recordings?.summary(),
    spent: services.ledger.rows
  };
}

// src/engine/load-agent.ts
async function loadAgent(opening, cases, services, problems) {
  const [agent, scorer] = await allStarted([opening, Scorer.open(cases, services)]);
  problems.push(
    ...checkSupport(agent, cases, services.options),
    ...checkMetricsAgainst(agent, cases),
    ...await checkMoney(agent, cases, services)
  );
  return { agent, scorer };
}
var headerOf = ({ cases, selectedFrom }, { agent, scorer, services }) => ({
  inventory: agent.inventory,
  modelSetup: modelSetupOf(agent, services),
  metricFiles: scorer.files,
  plan: cases.map(refOf),
  selectedFrom: selectedFrom.length > 0 ? selectedFrom : void 0
});

export {
  liveRuns,
  endLiveRuns,
  loadAgent,
  headerOf
};
