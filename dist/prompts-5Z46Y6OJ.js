import {
  appendUsable,
  flawIn,
  refusal
} from "./chunk-R3RLO46Q.js";
import {
  behaviourOf,
  callsSeenBy
} from "./chunk-CW6ZMVJN.js";
import {
  caseListOf,
  evalSetText
} from "./chunk-LZ4ZYREN.js";
import {
  checkSupport,
  converse
} from "./chunk-XDCRRPHS.js";
import {
  Scheduler
} from "./chunk-EK6JAZ7D.js";
import "./chunk-573JF6RW.js";
import {
  checkMoney,
  openAgent,
  openModels,
  openServices
} from "./chunk-H6PKH4HZ.js";
import {
  asSeenByMetric
} from "./chunk-QEWXFSRB.js";
import "./chunk-BAS67I5L.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-JJW4AQIW.js";
import {
  configFor,
  criterionFor,
  planCase
} from "./chunk-6VZ6AJXE.js";
import {
  canBlock
} from "./chunk-U5PCJQ3F.js";
import "./chunk-37LRIESM.js";
import {
  readEvalSet,
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import {
  toSessionInput
} from "./chunk-P34SLOSW.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  parseJsonFile
} from "./chunk-NVH6INNC.js";
import "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-75IIMJOJ.js";
import {
  PERSONAS,
  argumentOf,
  blocks,
  builtInMetric,
  formatScore,
  matchUnjudged,
  matchersOf,
  pairInAnyOrder,
  responseMatch,
  rouge1,
  settingsOf,
  tokenize,
  toolTrajectory,
  valueOf
} from "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import {
  mean
} from "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import {
  faultText,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  InputError,
  isError,
  problemSchema,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  callToApprove,
  getText,
  isFrameworkCall,
  textContent
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  count,
  isObject,
  listSome,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/capture/prompts.ts
import { dirname } from "node:path";

// src/commands/capture/common-answer.ts
var LEAST_USEFUL_THRESHOLD = 0.3;
function mostTypical(answers) {
  const words = answers.map(tokenize);
  const worded = words.filter(({ length }) => length > 0);
  const likeness = words.map(
    (one) => one.length === 0 ? -1 : Math.min(...worded.map((other) => rouge1(one, other).value))
  );
  return likeness.indexOf(Math.max(...likeness));
}
function thresholdBelow(lowest) {
  const steps = Math.floor(lowest * 20);
  const threshold = (steps / 20 > lowest ? steps - 1 : steps) / 20;
  return threshold >= LEAST_USEFUL_THRESHOLD ? threshold : void 0;
}

// src/commands/capture/line-up.ts
function commonArguments(made, accepts) {
  const varying = [];
  const args = [...new Set(made.flatMap((call) => Object.keys(call.args)))].map((arg) => {
    const values = made.map((call) => argumentOf(call, arg));
    const seen = values.filter((value) => value !== void 0);
    const fitting = seen.findIndex((one) => values.every((other) => accepts(made[0].name, arg, one, other)));
    if (fitting < 0) varying.push(arg);
    return [arg, seen[Math.max(fitting, 0)]];
  });
  return { args: Object.fromEntries(args), varying };
}
var everPrecedes = (one, other) => one.positions.some((position = Infinity, run) => position < (other.positions[run] ?? -1));
function lineUpTool(name, runs, others, accepts) {
  const known = [];
  const byRun = runs.map((calls, run) => ({
    run,
    positions: [...calls.keys()].filter((position) => calls[position].name === name)
  }));
  for (const { run, positions } of byRun.toSorted((a, b) => a.positions.length - b.positions.length)) {
    const step = (positions.length + others.length + 1) ** 3;
    const fit = known.map((call, row) => {
      const before = commonArguments(call.made, accepts).varying.length;
      const sides = others.map((other) => ({
        at: other.positions[run],
        wasBefore: everPrecedes(call, other),
        wasAfter: everPrecedes(other, call)
      }));
      return positions.map((position, column) => {
        const { args, varying } = commonArguments([...call.made, runs[run][position]], accepts);
        const steady = Object.keys(args).length - varying.length;
        const swaps = sides.filter(
          ({ at, wasBefore, wasAfter }) => at !== void 0 && (at < position ? wasBefore : wasAfter)
        );
        const likeness = (before + varying.length === 0 ? 1e3 : 1) + steady;
        return likeness * step * positions.length - swaps.length * positions.length - ((row - column) / positions.length) ** 2;
      });
    });
    const pairing = pairInAnyOrder(fit);
    for (const [column, position] of positions.entries()) {
      const call = known[pairing.indexOf(column)] ?? { name, positions: runs.map(() => void 0), made: [] };
      if (call.made.length === 0) known.push(call);
      call.positions[run] = position;
      call.made.push(runs[run][position]);
    }
  }
  return known;
}
function lineUp(runs, accepts) {
  const tools = [...new Set(runs.flat().map(({ name }) => name))];
  let calls = [];
  for (const tool of [...tools, ...tools]) {
    const others = calls.filter(({ name }) => name !== tool);
    calls = [...others, ...lineUpTool(tool, runs, others, accepts)];
  }
  return calls;
}

// src/commands/capture/common-order.ts
var isInEveryRun = ({ made, positions }) => made.length === positions.length;
var alwaysPrecedes = (one, other) => everPrecedes(one, other) && !everPrecedes(other, one);
var usualPosition = ({ positions }) => mean(positions.filter((one) => one !== void 0));
function inCommonOrder(calls) {
  const waiting = calls.toSorted((a, b) => usualPosition(a) - usualPosition(b));
  const listed = [];
  while (waiting.length > 0) {
    const overtaken = waiting.map((call) => {
      const earlier = waiting.filter((other) => alwaysPrecedes(other, call));
      return isInEveryRun(call) && earlier.some(isInEveryRun) ? Infinity : earlier.length;
    });
    listed.push(...waiting.splice(overtaken.indexOf(Math.min(...overtaken)), 1));
  }
  return listed;
}
function unorderedGroups(listed) {
  const swapped = (one, other) => listed.indexOf(one) < listed.indexOf(other) ? everPrecedes(other, one) : everPrecedes(one, other);
  const groups = [];
  for (const [index, first] of listed.entries()) {
    for (const second of listed.slice(index + 1)) {
      if (!swapped(first, second) || groups.some((group2) => group2.includes(first) && group2.includes(second)))
        continue;
      const group = [first, second];
      for (const call of listed) if (group.every((member) => swapped(member, call))) group.push(call);
      groups.push(listed.filter((call) => group.includes(call)));
    }
  }
  return groups;
}

// src/commands/capture/common-calls.ts
function acceptedBy(criterion) {
  const settings = settingsOf(criterion);
  return (tool, arg, expected, actual) => {
    const matcher = matchersOf(tool, settings).get(arg) ?? { type: "exact" };
    if (matcher.type === "ignore" || settings?.namesOnly?.includes(tool)) return true;
    return expected !== void 0 && actual !== void 0 && matchUnjudged({ matcher, expected, actual }).value === 1;
  };
}
function howItVaried({ made }, arg) {
  const values = made.map((call) => argumentOf(call, arg)).filter((value) => value !== void 0);
  return values.length < made.length ? `given in ${values.length} of ${made.length} runs` : `${count(new Set(values.map((value) => stringifyJson(value))).size, "value")} in ${made.length} runs`;
}
function ordersOf(group) {
  const byRun = group[0].positions.map((_, run) => group.map(({ positions }) => positions[run]));
  const together = byRun.map((positions) => positions.filter((one) => one !== void 0)).filter(({ length }) => length > 1);
  const swapped = together.filter(
    (positions) => positions.some((one, index) => one < (positions[index - 1] ?? -1))
  );
  return `made in another order in ${swapped.length} of ${byRun.length} runs`;
}
function commonRequests(runs, vary) {
  const tools = new Set(runs.flat().flatMap((call) => callToApprove(call)?.name ?? []));
  return [...tools].flatMap((tool) => {
    const byRun = runs.map((calls) => calls.filter((call) => callToApprove(call)?.name === tool));
    const fewest = byRun.reduce((a, b) => b.length < a.length ? b : a);
    const more = byRun.filter(({ length }) => length > fewest.length).length;
    if (more > 0)
      vary(
        `${fewest.length > 0 ? "a further" : "the"} request to approve ${tool} is not expected: made in ${more} of ${runs.length} runs`
      );
    return fewest;
  });
}
function commonCalls(turns, criterion) {
  const accepts = acceptedBy(criterion);
  const ignored = settingsOf(criterion)?.ignoredTools ?? [];
  const leeway = { optionalCalls: [], unorderedGroups: [], freeArgs: {} };
  const variations = [];
  const taken = new Set(turns.flat(2).flatMap(({ id, name }) => [id, name]));
  const ids = /* @__PURE__ */ new Map();
  let [required, steadyArguments] = [0, 0];
  function claimId(call) {
    let number = 1;
    while (taken.has(`${call.name}_${number}`)) number++;
    taken.add(`${call.name}_${number}`);
    ids.set(call, `${call.name}_${number}`);
  }
  const calls = turns.map((runs, turn) => {
    const vary = (kind, text) => void variations.push({ turn, kind, text });
    const compared = runs.map(
      (made) => made.filter((call) => !isFrameworkCall(call) && !ignored.includes(call.name))
    );
    const listed = inCommonOrder(lineUp(compared, accepts));
    const groups = unorderedGroups(listed);
    const expected = listed.map((call) => {
      const { args, varying } = commonArguments(call.made, accepts);
      if (isInEveryRun(call)) {
        required++;
        steadyArguments += Object.keys(args).length - varying.length;
      }
      if (isInEveryRun(call) && varying.length === 0 && !groups.flat().includes(call))
        return { ...call.made[0], args };
      claimId(call);
      const id = ids.get(call);
      if (!isInEveryRun(call)) {
        leeway.optionalCalls.push(id);
        vary("optional", `${id}: made in ${call.made.length} of ${runs.length} runs`);
      }
      if (varying.length > 0) leeway.freeArgs[id] = varying;
      for (const arg of varying) vary("free", `${arg} of ${id}: ${howItVaried(call, arg)}`);
      return { id, name: call.name, args };
    });
    for (const group of groups) {
      const members = group.map((call) => ids.get(call));
      leeway.unorderedGroups.push(members);
      vary("unordered", `${members.join(", ")}: ${ordersOf(group)}`);
    }
    return [...expected, ...commonRequests(runs, (text) => vary("approval", text))];
  });
  return { calls, leeway, variations, required, steadyArguments };
}

// src/commands/capture/rehearse.ts
function planNewCase(newCase, config) {
  const problems = [];
  const json = parseJsonFile(evalSetText("new", [newCase]), {
    ...config.json.source,
    file: "",
    path: "",
    problems
  });
  const { cases, ...set } = readEvalSet(json, PERSONAS, problems);
  const [planned] = cases.map(({ gate, ...read }) => planCase({ ...read, set }, gate, config, {}));
  return problems.find(isError)?.message ?? planned;
}
function withoutJudges(options) {
  if (!isObject(options)) return options;
  if (options.type === "semantic") return { type: "exact" };
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, withoutJudges(value)]));
}
var rehearse = (evalCase, criterion, runs) => Promise.all(
  runs.map(
    async (transcript) => builtInMetric(criterion).score(
      asSeenByMetric({
        criterion: { ...criterion, options: withoutJudges(criterion.options) },
        evalCase,
        transcript,
        models: {
          ask: () => Promise.reject(new Error(`${criterion.name} asked a judge during a capture.`))
        },
        signal: new AbortController().signal
      })
    )
  )
);

// src/commands/capture/common-case.ts
var comparesCalls = (criterion) => builtInMetric(criterion)?.compares === "calls";
var comparesWords = (criterion) => builtInMetric(criterion) === responseMatch;
function filled(fields) {
  const entries = Object.entries(fields).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  return entries.length > 0 ? Object.fromEntries(entries.map(([key, value]) => [snakeCase(key), value])) : void 0;
}
async function answerSettings(planned, runs) {
  const criterion = planned.criteria.find(comparesWords);
  const scores = criterion ? await rehearse(planned, criterion, runs) : [];
  if (!criterion || !scores.some(blocks)) return {};
  const { name } = criterion;
  const lowest = Math.min(...scores.map((score) => valueOf(score) ?? 0));
  const threshold = thresholdBelow(lowest);
  const why = `one of the ${runs.length} captured runs scored ${formatScore(lowest)}`;
  return threshold === void 0 ? {
    skip: [{ metric: name, reason: `The answers have too few words in common: ${why}.` }],
    remark: `The case skips ${name}, since ${why}. A judge, such as final_response_match_v2, can compare what answers mean.`
  } : {
    thresholds: { [name]: threshold },
    remark: `The case lowers the threshold of ${name} from ${criterion.threshold} to ${threshold}, since ${why}.`
  };
}
async function firstFailure(planned, criteria, runs) {
  for (const criterion of criteria) {
    const scores = await rehearse(planned, criterion, runs);
    const run = scores.findIndex(blocks);
    if (run < 0) continue;
    const score = scores[run].turns.find(blocks) ?? scores[run];
    const why = score.status === "NOT_EVALUATED" ? faultText(score.fault) : "reason" in score ? score.reason : "";
    return `run ${run + 1} of ${runs.length} would not pass ${criterion.name}. ${why}`;
  }
  return void 0;
}
async function commonCase(asked, runs, config) {
  const callMetric = asked.criteria.find(comparesCalls) ?? criterionFor(toolTrajectory, 1);
  const callsUnseen = runs.some((run) => run.callsUnseen);
  const byTurn = asked.turns.map((_, turn) => runs.map(({ turns: turns2 }) => turns2[turn]));
  const made = byTurn.map(
    (ofRuns) => ofRuns.map((one) => callsUnseen ? [] : callsSeenBy(callMetric, void 0, one))
  );
  const { calls, leeway, variations, required, steadyArguments } = commonCalls(made, callMetric);
  if (required === 0 && leeway.optionalCalls.length > 0) {
    const varied = variations.filter(({ kind }) => kind === "optional").map(({ text }) => text.replace(/_\d+: (.*)/, " ($1)"));
    return `no call was made in all ${runs.length} runs, so an agent that calls nothing would pass. These varied: ${listSome(varied, 5)}. Make the prompt more specific, or write the case by hand with rules or a judge.`;
  }
  const turns = byTurn.map((ofRuns, turn) => {
    const answers = ofRuns.map(({ finalResponse }) => getText(finalResponse));
    const [kept, different] = [mostTypical(answers), new Set(answers).size];
    if (different > 1)
      variations.push({
        turn,
        kind: "answer",
        text: `kept the most typical: ${different} wordings in ${runs.length} runs`
      });
    return {
      message: ofRuns[0].userContent,
      answer: answers[kept],
      calls: callsUnseen ? void 0 : calls[turn]
    };
  });
  const trajectory = filled(leeway);
  const planned = planNewCase({ turns, gate: filled({ trajectory }) }, config);
  if (typeof planned === "string") return `the case would have an error. ${planned}`;
  const { remark, ...ofAnswers } = await answerSettings(planned, runs);
  const newCase = { turns, gate: filled({ trajectory, ...ofAnswers }) };
  const final = planNewCase(newCase, config);
  if (typeof final === "string") return `the case would have an error. ${final}`;
  const blocking = final.criteria.filter(canBlock);
  const allArgumentsAreFree = steadyArguments === 0 && Object.keys(leeway.freeArgs).length > 0;
  if (ofAnswers.skip && (required === 0 || allArgumentsAreFree) && blocking.every(comparesCalls)) {
    const left = required === 0 ? "nothing else" : "since every argument varied too, only the names of tools";
    return `the answers of the ${runs.length} runs have too few words in common for ${responseMatch.name}, and ${left} would be checked. Make the prompt more specific, or add a rule or a judge to the config.`;
  }
  const rehearsed = blocking.filter(
    (criterion) => comparesWords(criterion) || comparesCalls(criterion) && !callsUnseen
  );
  const failure = await firstFailure(final, rehearsed, runs);
  if (failure) return failure;
  const untried = blocking.filter((criterion) => !rehearsed.includes(criterion)).map(({ name }) => name);
  const remarks = [remark, untried.length > 0 && `The runs were not scored by ${untried.join(", ")}.`];
  return { ...newCase, variations, remarks: remarks.filter((one) => typeof one === "string") };
}

// src/commands/capture/prompts.ts
async function capturePrompts(request, conversations, { root, signal }) {
  caseListOf(root, request.file);
  const found = findAgent(root, request.agent);
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
  const env = readEnvironment(root, setup.agentFolder);
  const secrets = secretsAround(root, setup.agentFolder, env);
  const mask = new Mask(secrets);
  try {
    var _stack = [];
    try {
      const problems = [];
      const config = configFor(dirname(root.resolve(request.file)), setup, problems);
      stopOnErrors(problems);
      const cases = conversations.map(
        (prompts, index) => planCase(caseOfPrompts(root.show(request.file), index, prompts), void 0, config, request)
      );
      stopOnErrors(problems);
      const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems), true);
      const agent = await openAgent(found, cases, services);
      const unjudged = cases.map((evalCase) => ({ ...evalCase, criteria: [] }));
      stopOnErrors([...checkSupport(agent, cases, request), ...await checkMoney(agent, unjudged, services)]);
      const models = await openModels(agent, [], services, problems);
      const scheduler = new Scheduler(request.parallelism ?? config.parallelism);
      const runsOf = (evalCase) => Array.from(
        { length: request.numRuns ?? 1 },
        (_2, index) => scheduler.converse(async () => {
          var _stack2 = [];
          try {
            const tab = __using(_stack2, await services.ledger.open(evalCase), true);
            return await converse(agent, evalCase, index, { ...services, models, tab });
          } catch (_3) {
            var _error2 = _3, _hasError2 = true;
          } finally {
            var _promise2 = __callDispose(_stack2, _error2, _hasError2);
            _promise2 && await _promise2;
          }
        })
      );
      const runs = await Promise.all(cases.map((evalCase) => Promise.all(runsOf(evalCase))));
      const outcomes = cases.map((evalCase, index) => outcomeOf(evalCase, runs[index], config, mask));
      const captured = appendUsable(root, request.file, await Promise.all(outcomes));
      return {
        ...captured,
        problems: [...captured.problems, ...services.launcher.memory.notices],
        spent: services.ledger.rows
      };
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  } catch (error) {
    const problems = problemsOf(error);
    secrets.noteData(problems);
    throw new InputError(problems.map((problem) => mask.freeTextIn(problemSchema, problem)));
  }
}
async function outcomeOf(evalCase, runs, config, mask) {
  const candidates = runs.map((run) => candidateOf(evalCase, run));
  const [first] = candidates;
  const flaw = flawIn(candidates, mask);
  if (flaw || runs.length === 1) return flaw ?? first;
  const common = await commonCase(evalCase, runs, config);
  if (typeof common === "string") return refusal(first, common, mask);
  return flawIn([{ turns: common.turns }], mask) ?? common;
}
function caseOfPrompts(file, index, prompts) {
  const place = { file };
  const turns = prompts.map((prompt) => ({
    invocation: {
      invocationId: "",
      userContent: textContent("user", prompt),
      intermediateData: { invocationEvents: [] }
    },
    calls: [],
    rubrics: [],
    places: { turn: place, answer: place, calls: place }
  }));
  return {
    set: { id: "", file },
    id: `prompt ${index + 1}`,
    place,
    turns,
    session: toSessionInput(),
    rubrics: []
  };
}
var candidateOf = (evalCase, { turns, crash, callsUnseen }) => ({
  turns: crash ? evalCase.turns.map(({ invocation }) => ({ message: invocation.userContent })) : turns.map((turn) => ({
    message: turn.userContent,
    ...behaviourOf(turn),
    ...callsUnseen && { calls: void 0 }
  })),
  crash
});
export {
  capturePrompts
};
