import {
  HOLDS_MASK,
  callsSeenBy
} from "./chunk-CW6ZMVJN.js";
import {
  configFor,
  hasPartner,
  planCase,
  readPlanFile
} from "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import "./chunk-37LRIESM.js";
import {
  Revision,
  applyEdits,
  editsOf,
  keep,
  layoutOf,
  readEvalSet,
  secretsAround,
  withFields
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  parseJsonFile
} from "./chunk-NVH6INNC.js";
import {
  writeText
} from "./chunk-YGFORSRB.js";
import "./chunk-DVQH7PRT.js";
import {
  bySet
} from "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import {
  PERSONAS,
  argumentOf,
  blocks,
  builtInMetric,
  hasLeeway,
  isNamed,
  leewaySchema,
  matchUnjudged,
  matchersOf,
  pairInAnyOrder,
  pairWithLeeway,
  valueOf,
  withLeeway
} from "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import {
  Mask,
  holdsMask
} from "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-Q4ZTR7KJ.js";
import {
  comparedArguments,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  collectProblems,
  isError
} from "./chunk-I4S5G36R.js";
import {
  approvalsAskedIn,
  callToApprove,
  callsAndRequestsIn,
  callsIn,
  getAllToolCallsWithResponses,
  getText,
  isFrameworkCall
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  jsonEquals,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/update/update.ts
import { dirname } from "node:path";
import { createTwoFilesPatch } from "./vendor/diff.js";

// src/commands/update/call-checks.ts
var isSameSpot = (one, other) => one?.line === other?.line && one?.column === other?.column;
function judgedToFit(score, call, arg) {
  if (!score || !("value" in score)) return void 0;
  if (!score.calls) return true;
  const compared = score.calls.find(({ place }) => isSameSpot(place, call.place));
  if (compared?.outcome === "as expected") return true;
  return compared?.differences?.every(({ place }) => !isSameSpot(place, call.argPlaces[arg]));
}
function callCheckOf({ code, options }, score) {
  const { matchType, ignoreArgs, argsMatcher, trajectory } = code ? { matchType: "EXACT" } : options;
  function mismatches(wanted, made, isOnly) {
    const { name, args } = wanted;
    if (!args || ignoreArgs || trajectory?.namesOnly?.includes(name)) return [];
    const ofTool = matchersOf(name, trajectory);
    const matchers = new Map([...Object.entries(argsMatcher?.perArgMatchers ?? {}), ...ofTool]);
    const compared = comparedArguments({ name, args: argsMatcher ? args : { ...args, ...made.args } });
    const { freeArgs } = withLeeway(wanted, trajectory);
    return Object.keys(compared).flatMap((arg) => {
      if (ofTool.get(arg)?.type === "ignore" || freeArgs.includes(arg)) return [];
      const [expected, actual] = [argumentOf(wanted, arg), argumentOf(made, arg)];
      if (expected === void 0 || actual === void 0) return { arg };
      const matcher = matchers.get(arg) ?? argsMatcher?.defaultMatcher ?? { type: "exact" };
      if (matchUnjudged({ matcher, expected, actual }).value === 1) return [];
      if (matcher.type !== "semantic") return { arg };
      const fits = judgedToFit(score, wanted, arg);
      return fits && isOnly ? [] : { arg, unjudged: fits !== false };
    });
  }
  return {
    matchType,
    ignoredTools: trajectory?.ignoredTools ?? [],
    leeway: trajectory,
    byParameter: Boolean(argsMatcher),
    mismatches
  };
}

// src/commands/update/pair-despite-leeway.ts
function pairDespiteLeeway(table, calls, inOrder) {
  const size = calls.length + 1;
  const fit = table.map(
    (cells, row) => cells.map((mismatches) => {
      if (!mismatches) return 0;
      if (mismatches.length > 0) return calls[row].optional ? 0 : Math.ceil(size / mismatches.length);
      return size ** (calls[row].optional ? 2 : 3);
    })
  );
  const free = pairInAnyOrder(fit);
  if (!inOrder) return { pairing: free, standing: free };
  const matches = (row, column = -1) => table[row][column]?.length === 0;
  const isSpokenFor = (row, column) => matches(row, free[row]) || free.includes(column) && matches(free.indexOf(column), column);
  const standing = pairWithLeeway(
    calls,
    fit.map(
      (cells, row) => cells.map((cell, column) => matches(row, column) || !isSpokenFor(row, column) ? cell : 0)
    )
  );
  const moved = pairInAnyOrder(
    fit.map(
      (cells, row) => cells.map((cell, column) => standing[row] !== void 0 || standing.includes(column) ? 0 : cell)
    )
  );
  return { pairing: standing.map((column, row) => column ?? moved[row]), standing };
}
function ranksOf(pairing, standing) {
  const ranks = pairing.map(
    (column, row) => standing[row] === void 0 ? column : Math.max(...standing.slice(0, row + 1).map((one = -1) => one))
  );
  const passesOnlyStanding = pairing.every(
    (column = 0, row) => Array.from({ length: (ranks[row] ?? 0) - column }, (_, step) => column + step).every(
      (one) => standing.includes(one)
    )
  );
  return passesOnlyStanding ? ranks : pairing;
}

// src/commands/update/pair-with-made.ts
import { diffArrays } from "./vendor/diff.js";
function pairWithMade(table, made, inOrder) {
  const standing = /* @__PURE__ */ new Map();
  const fewest = (cells) => Math.min(...cells.map((cell) => cell?.length ?? Infinity));
  const [ofRow, ofColumn] = [
    table.map(fewest),
    made.map((_, column) => fewest(table.map((row2) => row2[column])))
  ];
  const comparator = (row2, column) => inOrder && table[row2][column]?.length === Math.min(ofRow[row2], ofColumn[column]);
  let row = 0;
  for (const { added, removed, value } of diffArrays([...table.keys()], [...made.keys()], { comparator })) {
    if (!added && !removed) value.forEach((column, step) => standing.set(row + step, column));
    if (!added) row += value.length;
  }
  const taken = new Set(standing.values());
  const size = table.length + made.length;
  const fit = table.map(
    (cells, index) => cells.map((mismatches, column) => {
      if (!mismatches || standing.has(index) || taken.has(column)) return 0;
      const distance = ((index - column) / size) ** 2;
      return (mismatches.length === 0 ? size : 0) + 1 + 1 / (1 + mismatches.length + distance);
    })
  );
  return pairInAnyOrder(fit).map((column, index) => standing.get(index) ?? column);
}

// src/commands/update/next-calls.ts
var NO_LEEWAY = { optional: false, groups: [], freeArgs: [] };
var toolOf = (call) => {
  const asked = callToApprove(call);
  return asked ? `approval of ${asked.name}` : call.name;
};
function listedIn({ invocation, toolLists, calls }) {
  const expected = [...calls];
  return (toolLists?.toolUses ?? callsAndRequestsIn(invocation)).map((call, index) => ({
    index,
    call,
    expected: isFrameworkCall({ name: call.name, args: call.args }) ? void 0 : expected.shift()
  }));
}
function withArguments({ index, call }, made, mismatches) {
  if (mismatches.length === 0) return { index };
  const changed = mismatches.map(({ arg }) => arg);
  const gone = changed.filter((arg) => argumentOf(made, arg) === void 0);
  const args = Object.entries(call.args).filter(([arg]) => !gone.includes(arg));
  const taken = Object.entries(made.args).filter(
    ([arg]) => changed.includes(arg) || gone.length > 0 && argumentOf(call, arg) === void 0
  );
  return { index, args: Object.fromEntries([...args, ...taken]) };
}
function nextCalls(turn, allMade, checks) {
  const checksOf = ({ name }) => checks.filter(({ ignoredTools }) => !ignoredTools.includes(name));
  const isChecked = (call) => isFrameworkCall(call) ? callToApprove(call) !== void 0 : checksOf(call).length > 0;
  const [listed, made] = [listedIn(turn), allMade.filter(isChecked)];
  const table = listed.map(({ call, expected }) => {
    const alike = made.filter((one) => toolOf(one) === toolOf(call));
    return made.map(
      (one) => alike.includes(one) ? checksOf(call).flatMap(
        (check) => expected ? check.mismatches(expected, one, alike.length === 1) : []
      ) : void 0
    );
  });
  const inOrder = checks.some(({ matchType }) => matchType !== "ANY_ORDER");
  const settings = checks.find((check) => check.leeway)?.leeway;
  const leeway = listed.map(({ expected }) => expected ? withLeeway(expected, settings) : NO_LEEWAY);
  const { pairing, standing } = leeway.some(hasLeeway) ? pairDespiteLeeway(table, leeway, inOrder) : { pairing: pairWithMade(table, made, inOrder), standing: [] };
  const ranks = ranksOf(pairing, standing);
  const next = [];
  let losesCall = false;
  for (const one of listed) {
    const column = pairing[one.index];
    const rankOfPrevious = next.at(-1)?.rank ?? -1;
    if (column === void 0) {
      if (isChecked(one.call) && !leeway[one.index].optional) losesCall = true;
      else next.push({ call: { index: one.index }, rank: rankOfPrevious });
      continue;
    }
    const mismatches = table[one.index][column];
    const open = mismatches.find(
      ({ arg }) => mismatches.every((other) => other.arg !== arg || other.unjudged)
    );
    if (open) return `the run does not tell whether the judge accepts "${open.arg}" of ${one.call.name}`;
    next.push({
      call: withArguments(one, made[column], mismatches),
      rank: inOrder && one.expected ? ranks[one.index] : rankOfPrevious
    });
  }
  const isExact = checks.some(({ matchType }) => matchType === "EXACT");
  if (losesCall && made.length === 0 && !checks.some(({ matchType, byParameter }) => matchType === "EXACT" && !byParameter)) {
    return "the agent made no call, and a turn that lists none would let any call pass";
  }
  const listsAll = isExact || losesCall || !listed.some(({ call, expected }) => expected && isChecked(call));
  const pairsByName = checks.some(({ matchType, byParameter }) => byParameter && matchType === "IN_ORDER");
  for (const [column, { name, args }] of made.entries()) {
    const wouldBeTaken = pairsByName && listed.some(({ call, index }) => call.name === name && column < pairing[index]);
    if (!pairing.includes(column) && (listsAll || wouldBeTaken))
      next.push({ call: { name, args }, rank: column });
  }
  const calls = next.toSorted((a, b) => a.rank - b.rank).map(({ call }) => call);
  const isAsListed = calls.every((call, index) => "index" in call && call.index === index && !call.args);
  return isAsListed && !losesCall ? void 0 : calls;
}

// src/commands/update/next-expectation.ts
var reads = (criterion, part) => (builtInMetric(criterion) ?? { compares: part }).compares === part;
function objects(score, turn, isUnwritten) {
  if (!score || !blocks(score)) return false;
  const own = score.turns[turn];
  const verdict = !own || own.status === "NOT_APPLICABLE" && score.status === "NOT_EVALUATED" ? score : own;
  if (verdict.status !== "NOT_EVALUATED") return verdict.status === "FAILED";
  return (isUnwritten || own?.status === "NOT_APPLICABLE") && verdict.fault.cause === "missing evidence";
}
function unaskedTool({ invocation }, turn) {
  const times = (calls, tool) => calls.filter(({ name }) => name === tool).length;
  const expected = approvalsAskedIn(invocation);
  return expected.find(
    ({ name }) => times(approvalsAskedIn(turn), name) < Math.min(times(expected, name), times(callsIn(turn), name))
  )?.name;
}
function nextExpectation({ turns, criteria }, index, { transcript, scores }, canListCalls) {
  const [expected, actual] = [turns[index], transcript.turns[index]];
  const [reference, answer] = [getText(expected.invocation.finalResponse), getText(actual.finalResponse)];
  const objecting = (part, isUnwritten) => criteria.filter(
    (criterion) => reads(criterion, part) && objects(scores[criterion.name], index, isUnwritten)
  );
  const toAnswer = objecting("answer", !reference.trim());
  const toCalls = canListCalls ? objecting("calls", expected.calls.length === 0) : [];
  const unasked = toAnswer.length + toCalls.length > 0 && unaskedTool(expected, actual);
  if (unasked)
    return `the agent no longer asks for approval of ${unasked}. If that is meant, remove the request by hand`;
  const changesAnswer = toAnswer.length > 0 && answer !== reference;
  if (changesAnswer && reference.trim() && !answer.trim())
    return "the agent gave no answer where one is expected";
  const expectation = { answer: changesAnswer ? answer : void 0 };
  if (!toCalls[0] || transcript.callsUnseen) return expectation;
  const scoreOf = ({ name }) => scores[name]?.turns[index];
  const matching = criteria.filter((criterion) => {
    const score = scoreOf(criterion);
    return !criterion.code && reads(criterion, "calls") && score && valueOf(score) === 1;
  });
  const checks = [...toCalls, ...matching].map((criterion) => callCheckOf(criterion, scoreOf(criterion)));
  const calls = nextCalls(expected, callsSeenBy(toCalls[0], expected.invocation, actual), checks);
  return typeof calls === "string" ? calls : { ...expectation, calls };
}

// src/commands/update/next-run.ts
function misleadingMock(before, after, { turns }) {
  const exchanges = turns.flatMap(({ intermediateData }) => getAllToolCallsWithResponses(intermediateData));
  const isOld = ({ name, args, outcomes }) => before.mocks?.tools.some((old) => jsonEquals([old.name, old.args, old.outcomes], [name, args, outcomes]));
  const misleads = ({ name, args, outcomes }) => exchanges.filter(([call]) => call.name === name && jsonEquals(withoutCredentials(call.args), args)).some(
    ([, got], index) => !jsonEquals(outcomes[index] ?? outcomes.at(-1), { response: got?.response ?? null })
  );
  return after.mocks?.tools.find((mock) => !isOld(mock) && misleads(mock));
}
function obstacleToNextRun(before, after, transcript) {
  for (const criterion of after.criteria) {
    const metric = builtInMetric(criterion);
    const why = metric?.compares && metric.obstacle?.(after, criterion);
    if (why) return `${criterion.name} could not pass afterwards, as ${why}`;
  }
  const mock = misleadingMock(before, after, transcript);
  return mock && `a recorded response of ${mock.name} would mock a call that it was not recorded for`;
}

// src/commands/update/stale-names.ts
var namesCalls = ({ gate }) => Object.keys(leewaySchema.shape).some((key) => gate?.get("trajectory")?.get(key));
var textOf = (node) => node.value();
var listOf = (list, items) => items.length > 0 ? [new Revision(list, items.map(keep))] : [];
function withoutStaleNames({ gate }, turns) {
  const settings = gate.nearest("trajectory");
  const named = (written) => turns.flatMap(({ calls }) => calls).filter((call) => isNamed(call, written));
  const [optional, groups, free] = ["optionalCalls", "unorderedGroups", "freeArgs"].map(
    (key) => settings.get(key)
  );
  const liveGroups = groups?.items().flatMap((group) => {
    const names = group.items();
    return listOf(
      group,
      names.filter((name) => hasPartner(textOf(name), names.map(textOf), turns))
    );
  });
  const liveArguments = free?.entries().flatMap(([written, list]) => {
    if (list.kind !== "array") return [[written, keep(list)]];
    const isListed = (arg) => named(written).some(({ args = {} }) => Object.hasOwn(args, textOf(arg)));
    return listOf(list, list.items().filter(isListed)).map((args) => [written, args]);
  });
  return editsOf(
    withFields(settings, {
      optionalCalls: optional?.items().filter((name) => named(textOf(name)).length > 0).map(keep),
      unorderedGroups: liveGroups,
      freeArgs: liveArguments && Object.fromEntries(liveArguments)
    })
  );
}

// src/commands/update/update.ts
var NOTHING_TO_UPDATE = "it fails a metric that has no expected call, answer or state to update";
var FILE_CHANGED = "its file changed during the run";
function updateEvalSets(root, { agent, cases }) {
  const update = { accepted: 0, diff: "", problems: [] };
  for (const { set, cases: blocked } of bySet(cases.filter(({ status }) => status !== "PASSED"))) {
    const config = blocked.flatMap(({ metrics }) => metrics).find(({ place }) => place)?.place?.file;
    const setup = { root, agentFolder: folderOfAgent(root, agent), options: { config } };
    collectProblems(
      update.problems,
      () => updateFile(root, set.file, blocked, configFor(dirname(root.resolve(set.file)), setup, []), update)
    );
  }
  const folder = folderOfAgent(root, agent);
  return {
    ...update,
    diff: new Mask(secretsAround(root, folder, readEnvironment(root, folder))).all(update.diff)
  };
}
function updateFile(root, file, blocked, config, update) {
  const warn = ({ id, place }, what) => {
    update.problems.push({ severity: "warning", message: `Case "${id}" ${what}.`, place });
    return [];
  };
  const json = readPlanFile(root, file, []);
  const before = json.span.text;
  const planned = plannedIn(json, config);
  const naming = readEvalSet(json, PERSONAS, []).cases.filter(namesCalls);
  const proposed = blocked.flatMap((result) => {
    const ofTurns = obstacleIn(result) ?? editsFor(result, json, planned);
    const named = naming.find(({ id }) => id === result.id);
    const edits = named && typeof ofTurns !== "string" ? withGateEdits(ofTurns, named, json, config) : ofTurns;
    return typeof edits === "string" ? warn(result, `was not updated: ${edits}`) : { result, edits };
  });
  if (proposed.length === 0) return;
  const textWith = (changes) => applyEdits(
    before,
    changes.flatMap(({ edits }) => edits)
  );
  const replanned = plannedIn(parseJsonFile(textWith(proposed), { ...json.source, problems: [] }), config);
  const accepted = proposed.flatMap((change) => {
    const { id } = change.result;
    const [was, is] = [planned, replanned].map((cases) => cases.find((evalCase) => evalCase.id === id));
    const why = is ? obstacleToNextRun(was, is, runToAccept(change.result).transcript) : "its file would have errors afterwards";
    if (why) return warn(change.result, `was not updated: ${why}`);
    const rest = beyondUpdate(change.result, json).map(({ name }) => name);
    if (rest.length > 0) warn(change.result, `was updated, but that does not make it pass ${rest.join(", ")}`);
    return change;
  });
  if (accepted.length === 0) return;
  const after = textWith(accepted);
  writeText(root, file, after);
  update.accepted += accepted.length;
  const patch = createTwoFilesPatch(file, file, before, after, "", "", { context: 2, stripTrailingCr: true });
  update.diff += patch.slice(patch.indexOf("--- "));
}
function plannedIn(json, config) {
  const { problems } = json.source;
  const { id, file, cases } = readEvalSet(json, PERSONAS, problems);
  const planned = cases.flatMap(
    ({ gate, ...read }) => config ? planCase({ ...read, set: { id, file } }, gate, config, {}) : []
  );
  return problems.some(isError) ? [] : planned;
}
function withGateEdits(edits, read, json, config) {
  const edited = (all2) => parseJsonFile(applyEdits(json.span.text, all2), { ...json.source, problems: [] });
  const next = readEvalSet(edited(edits), PERSONAS, []).cases.find(({ id }) => id === read.id);
  const all = [...edits, ...withoutStaleNames(read, next?.turns ?? read.turns)];
  const after = edited(all);
  plannedIn(after, config);
  const error = after.source.problems.find(isError);
  return error ? `its "gate" would no longer fit its calls. ${error.message.replace(/\.$/, "")}` : all;
}
function runToAccept({ runs, metrics }) {
  const passing = metrics.filter(({ score }) => score.status === "PASSED");
  const hasSlip = ({ scores }) => passing.some(({ name }) => scores[name]?.status === "FAILED");
  return runs.find((run) => !hasSlip(run.read()))?.read();
}
function obstacleIn(result) {
  const { status, scenario, runs, metrics } = result;
  if (scenario) return "a simulated conversation has no expected turns";
  if (runs.length === 0 || runs.some((run) => run.read().transcript.crash)) return "a run crashed";
  if (runs.some((run) => run.status === "PASSED"))
    return "some of its runs passed, so the agent is not consistent";
  if (!runToAccept(result))
    return "each run also fails a metric that others pass, so the agent is not consistent";
  const lacksExpectations = metrics.every(
    ({ score }) => score.status !== "NOT_EVALUATED" || score.fault.cause === "missing evidence"
  );
  if (status !== "FAILED" && !lacksExpectations) return "it could not be scored, so nothing shows it wrong";
  return metrics.some((metric) => reads(metric, "answer") || reads(metric, "calls")) ? void 0 : NOTHING_TO_UPDATE;
}
function editsFor(result, json, cases) {
  const caseIndex = cases.findIndex(({ id }) => id === result.id);
  const evalCase = cases[caseIndex];
  if (!evalCase) return FILE_CHANGED;
  const run = runToAccept(result);
  const { turns, callsUnseen } = run.transcript;
  const prompts = (all) => stringifyJson(all.map((turn) => getText(turn.userContent)));
  if (prompts(turns) !== prompts(evalCase.turns.map(({ invocation }) => invocation))) {
    return holdsMask(prompts(turns)) ? HOLDS_MASK : FILE_CHANGED;
  }
  const layout = layoutOf(json);
  const edits = [];
  for (const turnIndex of turns.keys()) {
    const expectation = nextExpectation(evalCase, turnIndex, run, !layout.lacksCalls);
    if (typeof expectation === "string")
      return turns.length > 1 ? `in turn ${turnIndex + 1}, ${expectation}` : expectation;
    if (holdsMask(expectation)) return HOLDS_MASK;
    edits.push(...layout.accept(json, { caseIndex, turnIndex }, expectation));
  }
  if (edits.length > 0) return edits;
  const missesCalls = callsUnseen && evalCase.criteria.some(({ textOnly }) => !textOnly);
  return missesCalls ? "the agent does not tell which tools it calls" : NOTHING_TO_UPDATE;
}
function beyondUpdate({ metrics, runs }, json) {
  const takesCalls = !layoutOf(json).lacksCalls && !runs[0].read().transcript.callsUnseen;
  return metrics.filter(
    (metric) => blocks(metric.score) && !reads(metric, "answer") && !(takesCalls && reads(metric, "calls"))
  );
}
export {
  updateEvalSets
};
