import {
  flakiness
} from "./chunk-UJMHDRHD.js";
import {
  evaluate,
  folderOf,
  locate,
  makePlan,
  readResults,
  substanceOf,
  withEnvFile
} from "./chunk-O46M6DFL.js";
import {
  maskFor
} from "./chunk-YKP4N2YD.js";
import {
  findEvalSets,
  splitSelector
} from "./chunk-O3UHUGS4.js";
import {
  builtInMetric,
  responseMatch,
  toolParameters,
  toolTrajectory
} from "./chunk-R5TSEVKG.js";
import {
  WEAKENINGS,
  caseKey
} from "./chunk-H7TP4COP.js";
import {
  formatCall,
  withoutCredentials
} from "./chunk-V25AUE6G.js";
import {
  shownPath
} from "./chunk-4Y2AZZ3U.js";
import {
  clip,
  listSome,
  valueOf
} from "./chunk-UAUXNGVX.js";
import {
  snakeCase
} from "./chunk-JH5XPA4X.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  isError
} from "./chunk-VVQQBEUN.js";
import {
  messageOf
} from "./chunk-BM3HLIFE.js";
import {
  getText,
  isObject,
  parseJson,
  stringifyJson
} from "./chunk-HBPPZM4O.js";

// src/app/review/baseline.ts
import { statSync } from "node:fs";
import { join } from "node:path";

// src/verdict/baseline.ts
var MOST_MOVES = 3;
var standingOf = ({ status, runs }) => ({
  passed: status === "PASSED",
  passedRuns: runs.filter((run) => run.status === "PASSED").length,
  runs: runs.length
});
function caseChange(kind, before, after) {
  const { set, id } = after ?? before;
  return {
    kind,
    file: set.file,
    id,
    before: before && standingOf(before),
    after: after && standingOf(after),
    wasFlaky: before && flakiness(before) && true
  };
}
function changeOf(before, after) {
  const passedBefore = before.status === "PASSED";
  if (after.status === "PASSED") return passedBefore ? [] : [caseChange("newly passing", before, after)];
  return [caseChange(passedBefore ? "newly failing" : "still failing", before, after)];
}
function metricChangesOf(before, after) {
  const earlier = [...before.metrics, ...before.crossRun];
  return [...after.metrics, ...after.crossRun].flatMap(({ name, method, score }) => {
    const counterpart = earlier.find((metric) => metric.name === name && metric.method === method);
    const [was, is] = [counterpart ? valueOf(counterpart.score) : null, valueOf(score)];
    if (was === null || is === null) return [];
    const values = { before: was, after: is };
    const moves = was === is ? [] : [{ file: after.set.file, id: after.id, ...values }];
    return { name, cases: 1, ...values, informs: score.status === "INFORMATIONAL", moves };
  });
}
function pool(changes) {
  const distance = ({ before, after }) => Math.abs(after - before);
  return [...new Set(changes.map(({ name }) => name))].map((name) => {
    const parts = changes.filter((change) => change.name === name);
    const cases = parts.reduce((sum, part) => sum + part.cases, 0);
    const mean = (side) => parts.reduce((sum, part) => sum + part[side] * part.cases, 0) / cases;
    const moves = parts.flatMap((part) => part.moves).sort((a, b) => distance(b) - distance(a));
    const informs = parts.every((part) => part.informs);
    return {
      name,
      cases,
      before: mean("before"),
      after: mean("after"),
      informs,
      moves: moves.slice(0, MOST_MOVES)
    };
  });
}
function compareWithBaseline(results, planned, baseline) {
  const earlier = new Map(baseline.cases.map((result) => [caseKey(result), result]));
  const plannedThen = baseline.partial ? void 0 : new Set(baseline.shard?.cases ?? earlier.keys());
  const plannedNow = results.partial ? void 0 : new Set(planned);
  const pairs = results.cases.flatMap((after) => {
    const before = earlier.get(caseKey(after));
    return before ? [{ before, after }] : [];
  });
  const added2 = results.cases.filter((result) => plannedThen && !plannedThen.has(caseKey(result)));
  const removed = baseline.cases.filter((result) => plannedNow && !plannedNow.has(caseKey(result)));
  return {
    startedAt: baseline.startedAt,
    cases: [
      ...pairs.flatMap(({ before, after }) => changeOf(before, after)),
      ...added2.map((result) => caseChange("added", void 0, result)),
      ...removed.map((result) => caseChange("removed", result))
    ],
    metrics: pool(pairs.flatMap(({ before, after }) => metricChangesOf(before, after)))
  };
}
function mergeBaselineComparisons(parts) {
  if (!parts[0]) return void 0;
  const cases = new Map(parts.flatMap((part) => part.cases).map((one) => [`${one.file}:${one.id}`, one]));
  const metrics = pool(parts.flatMap((part) => part.metrics));
  return { startedAt: parts[0].startedAt, cases: [...cases.values()], metrics };
}

// src/app/review/baseline.ts
var UNUSED = "so the report cannot show what changed.";
function readBaseline(path) {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, "results.json") : path;
  if (!statSync(file, { throwIfNoEntry: false })) {
    const message = `There is no baseline at ${file}, ${UNUSED} A run on the base branch makes one.`;
    return { severity: "notice", message };
  }
  const errors = [];
  const baseline = collectProblems(errors, () => readResults(file));
  if (!baseline)
    return {
      severity: "warning",
      message: `The baseline ${file} cannot be read, ${UNUSED} ${errors[0]?.message}`
    };
  if (baseline.cases.length > 0) return baseline;
  return { severity: "notice", message: `The baseline ${file} has no cases, ${UNUSED}` };
}
function withBaseline(results, baseline, mask, planned = results.shard?.cases ?? results.cases.map(caseKey)) {
  if (!("cases" in baseline)) return { ...results, problems: [...results.problems, mask(baseline)] };
  return { ...results, baseline: mask(compareWithBaseline(results, planned, baseline)) };
}

// src/app/review/git.ts
import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { promisify } from "node:util";
async function git(args, signal) {
  const { stdout } = await promisify(execFile)("git", args, {
    encoding: "buffer",
    maxBuffer: Infinity,
    signal
  });
  return stdout;
}
var askGit = (...args) => git(args).then(
  (output) => output.toString().trim(),
  () => void 0
);
var openWithGit = async (ref, signal) => {
  const root = await git(["rev-parse", "--show-toplevel"], signal).catch((error) => {
    throw new Error(
      `git finds no repository here (${messageOf(error).trim().split("\n").at(-1)}). Run in a checkout.`
    );
  });
  const tip = await askGit("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!tip) throw new Error("This checkout does not have that commit. Fetch it first, or check its spelling.");
  const commit = await askGit("merge-base", tip, "HEAD") ?? tip;
  const listing = await git(["ls-tree", "-r", "-z", "--full-tree", commit], signal);
  const entries = [...listing.toString().matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, type, id, path]) => ({
      type,
      id,
      path
    })
  );
  return {
    root: realpathSync(root.toString().trim()),
    files: new Map(entries.filter(({ type }) => type === "blob").map(({ path, id }) => [path, id])),
    submodules: entries.filter(({ type }) => type === "commit").map(({ path }) => path),
    read: (blobId) => git(["cat-file", "blob", blobId], signal)
  };
};

// src/app/review/shard-origin.ts
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var SOURCE = ["py", "ts", "mts", "cts", "js", "mjs", "cjs"];
var digestOf = (text) => createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 12);
async function noteOrigin({ judgeModel, agentName, mode = "live" }, agentFolder) {
  const commit = await askGit("rev-parse", "HEAD") ?? process.env.GITHUB_SHA;
  const sources = SOURCE.map((ending) => join2(agentFolder, `*.${ending}`));
  const edits = await askGit("diff-index", "--patch", "--full-index", "HEAD", "--", ...sources);
  const origin = {
    ...commit && { commit },
    ...edits !== void 0 && { "uncommitted edits to the agent's code": edits ? digestOf(edits) : "none" },
    "judge-model": judgeModel ?? "not set",
    "agent-name": agentName ?? "not set",
    mode
  };
  return (results) => {
    const { shard, metricFiles = [] } = results;
    const metrics = metricFiles.map((file) => [`content of ${file}`, digestOf(readFileSync(file, "utf8"))]);
    return { ...results, shard: shard && { ...shard, origin: { ...origin, ...Object.fromEntries(metrics) } } };
  };
}

// src/verdict/weakening/changes.ts
var LONGEST_VALUE = 120;
var same = (a, b) => a === b || substanceOf(a) === substanceOf(b);
function changesBetween(before, after, path = []) {
  if (same(before, after)) return [];
  if (!isObject(before) || !isObject(after) || before.type !== after.type) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).filter((key) => !same({ [key]: before[key] }, { [key]: after[key] })).flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}
function show(value) {
  const text = value === void 0 ? "nothing" : typeof value === "string" ? JSON.stringify(value) : spell(value);
  return clip(text, LONGEST_VALUE);
}
var spell = (value) => isObject(value) || Array.isArray(value) ? substanceOf(value) : stringifyJson(value);
var missingFrom = (list, items) => items.filter((item) => !list.some((other) => same(item, other)));
function fromTo(before, after) {
  if (Array.isArray(before) && Array.isArray(after)) {
    const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)];
    const parts = [lost.length > 0 && `losing ${show(lost)}`, gained.length > 0 && `gaining ${show(gained)}`];
    return `by ${parts.filter(Boolean).join(" and ") || "reordering"}`;
  }
  if (typeof before !== "string" || typeof after !== "string") {
    return show(before) === show(after) ? "in its details" : `from ${show(before)} to ${show(after)}`;
  }
  let alike = 0;
  while (alike < before.length && before[alike] === after[alike]) alike++;
  const start = alike < LONGEST_VALUE * 0.75 ? 0 : before.lastIndexOf(" ", alike - LONGEST_VALUE / 4) + 1;
  const [was, is] = [before, after].map((text) => show(start > 0 ? `\u2026${text.slice(start)}` : text));
  return `from ${was} to ${is}`;
}
var describe = ({ path, before, after }) => `${path.map(snakeCase).join(".")} changed ${fromTo(before, after)}.`;
function onlyGrew(before, after) {
  return Array.isArray(before) && Array.isArray(after) && missingFrom(after, before).length === 0;
}
var rose = ({ before, after }) => typeof before === "number" && typeof after === "number" && after > before;

// src/verdict/weakening/expectations.ts
var edited = (message, place) => ({
  kind: "edited expectation",
  message,
  place
});
function* rubricSigns(before, after, place) {
  for (const { rubricId, rubricContent, type } of before) {
    const now = after.find((rubric) => rubric.rubricId === rubricId);
    const [was, is] = [rubricContent.textProperty, now?.rubricContent.textProperty];
    const subject = `The rubric "${rubricId}"`;
    if (!now) yield { kind: "removed rubric", message: `${subject} is gone: ${show(was)}.`, place };
    else if (is !== was) yield edited(`${subject} changed ${fromTo(was, is)}.`, now.place ?? place);
    else if (now.type !== type)
      yield edited(`${subject} changed its type ${fromTo(type, now.type)}.`, now.place ?? place);
  }
}
var callOf = ({ name, args }) => ({ name, args: args && withoutCredentials(args) });
function* callSigns(before, after, turn) {
  const length = Math.max(before.calls.length, after.calls.length);
  const pairs = Array.from({ length }, (_, index) => [before.calls[index], after.calls[index]]);
  const [was, is] = pairs.find(([a, b]) => !same(a && callOf(a), b && callOf(b))) ?? [];
  if (!was && !is) return;
  if (was && is && was.name === is.name && was.args && is.args) {
    const [old2, now2] = [withoutCredentials(was.args), withoutCredentials(is.args)];
    for (const arg of Object.keys({ ...old2, ...now2 })) {
      if (same({ args: old2[arg] }, { args: now2[arg] })) continue;
      const message = `${turn}: ${arg} in the expected call of ${is.name} changed ${fromTo(old2[arg], now2[arg])}.`;
      yield edited(message, is.argPlaces[arg] ?? is.place);
    }
    const position = before.calls.indexOf(was) + 1;
    const [restBefore, restAfter] = [before, after].map((one) => ({
      ...one,
      calls: one.calls.slice(position)
    }));
    return yield* callSigns(restBefore, restAfter, turn);
  }
  const [old, now] = [was, is].map((call) => call && formatCall(call));
  yield edited(`${turn}: the expected calls changed ${fromTo(old, now)}.`, is?.place ?? after.places.calls);
}
var stepsOf = ({ invocation }) => invocation.intermediateData.invocationEvents.flatMap(({ content }) => content?.parts ?? []).flatMap(({ text, thought, functionResponse: result }) => {
  if (result) return [{ name: result.name, response: result.response }];
  return text && !thought ? [text] : [];
});
function* turnSigns(before, after, turn) {
  const [was, is] = [before.invocation, after.invocation];
  if (!same(was.userContent.parts, is.userContent.parts)) {
    const [old2, now2] = [getText(was.userContent), getText(is.userContent)];
    const how = old2 === now2 ? "in what it attaches" : fromTo(old2, now2);
    yield edited(`${turn}: the user's message changed ${how}.`, after.places.turn);
  }
  const [old, now] = [was, is].map(({ finalResponse }) => getText(finalResponse) || void 0);
  if (old !== now)
    yield edited(`${turn}: the expected answer changed ${fromTo(old, now)}.`, after.places.answer);
  yield* callSigns(before, after, turn);
  if (!same(stepsOf(before), stepsOf(after))) {
    yield edited(`${turn}: the recorded tool results or intermediate answers changed.`, after.places.calls);
  }
  yield* rubricSigns(before.rubrics, after.rubrics, after.places.turn);
}
var setUpOf = ({ scenario, session: { stateJson, ...session } }) => ({
  conversationScenario: scenario,
  sessionInput: { ...session, state: parseJson(stateJson) }
});
function* expectationSigns(before, after) {
  if (after.turns.length < before.turns.length) {
    yield edited(`The number of turns fell ${fromTo(before.turns.length, after.turns.length)}.`, after.place);
  }
  for (const [index, turn] of before.turns.entries()) {
    const now = after.turns[index];
    if (now) yield* turnSigns(turn, now, `Turn ${index + 1}`);
  }
  yield* rubricSigns(before.rubrics, after.rubrics, after.place);
  for (const change of changesBetween(setUpOf(before), setUpOf(after)))
    yield edited(describe(change), after.place);
  for (const [key, was] of Object.entries(before.finalState?.values ?? {})) {
    const is = after.finalState?.values[key];
    if (same({ values: was }, { values: is })) continue;
    const place = after.finalState?.places[key] ?? after.place;
    yield edited(`${key} in final_session_state changed ${fromTo(was, is)}.`, place);
  }
}

// src/verdict/weakening/criteria.ts
var STRICTEST_FIRST = ["EXACT", "IN_ORDER", "ANY_ORDER"];
var isExact = (matcher) => isObject(matcher) && matcher.type === "exact";
var HARMLESS = /* @__PURE__ */ new Map([
  ["matchType", ({ before, after }) => STRICTEST_FIRST.indexOf(after) < STRICTEST_FIRST.indexOf(before)],
  ["ignoreArgs", ({ after }) => after === false],
  ["tolerance", ({ path, before, after }) => rose({ path, before: after, after: before })],
  ["numSamples", rose],
  ["parallelismLimit", () => true],
  ["allowExtraArgs", () => true],
  ["rules", ({ before, after }) => onlyGrew(before, after)]
]);
var ABOUT_MATCHING = ["matchType", "ignoreArgs", "argsMatcher", "trajectory"];
function isNowExact({ path, after }, options) {
  if (!path.includes("argsMatcher")) return false;
  const { argsMatcher } = options;
  return isExact(path.at(-2) === "perArgMatchers" ? after ?? argsMatcher.defaultMatcher : after);
}
function* optionSigns(before, after) {
  const { name, code } = after;
  for (const change of changesBetween(before.options, after.options)) {
    const { path } = change;
    if (code) {
      if (path[0] !== "threshold") yield { kind: "changed setting", message: `${name}: ${describe(change)}` };
    } else if (path.join() === "rubrics") {
      yield* rubricSigns(change.before, change.after, void 0);
    } else if (!HARMLESS.get(path.at(-1))?.(change) && !isNowExact(change, after.options)) {
      const kind = path.some((key) => ABOUT_MATCHING.includes(key)) ? "looser matching" : "changed setting";
      yield { kind, message: `${name}: ${describe(change)}` };
    }
  }
}
function* criterionSigns(before, after, isCeiling) {
  const { name, threshold } = after;
  const ceiling = isCeiling(after);
  if (ceiling ? threshold > before.threshold : threshold < before.threshold) {
    const moved = ceiling ? `The ceiling of ${name} rose` : `The threshold of ${name} fell`;
    yield { kind: "lowered threshold", message: `${moved} ${fromTo(before.threshold, threshold)}.` };
  }
  if (before.code?.name !== after.code?.name) {
    const [was2, is2] = [before, after].map(({ code }) => code?.name ?? "the built-in metric");
    yield { kind: "edited metric code", message: `${name} is now scored by ${is2} instead of ${was2}.` };
    return;
  }
  yield* optionSigns(before, after);
  const [was, is] = [before, after].map(
    ({ threshold: _bar, options: _options, description: _description, ...rest }) => rest
  );
  for (const change of changesBetween(was, is)) {
    yield { kind: "changed setting", message: `${name}: ${describe(change)}` };
  }
}
function* criteriaSigns(before, after, isCeiling) {
  for (const was of before.criteria) {
    if (was.threshold === null) continue;
    const is = after.criteria.find(({ name, threshold }) => name === was.name && threshold !== null);
    const skip = after.skipped.find(({ metric }) => metric === was.name);
    if (skip) yield { kind: "new skip", message: `${was.name} is now skipped: ${skip.reason}` };
    else if (!is) yield { kind: "removed metric", message: `${was.name} no longer blocks.` };
    else for (const sign of criterionSigns(was, is, isCeiling)) yield { ...sign, place: is.place };
  }
}

// src/verdict/weakening/dilution.ts
var blocking = ({ criteria }) => criteria.filter(({ threshold }) => threshold !== null);
var added = (before, after) => after.filter(({ rubricId }) => !before.some((rubric) => rubric.rubricId === rubricId));
var rubricsOf = (criterion) => criterion?.options?.rubrics ?? [];
var diluted = (change, by, place) => by.length === 0 ? [] : [
  {
    kind: "diluted score",
    message: `${change}, which can make up for a failure in ${by.map(({ name }) => name).join(", ")}.`,
    place
  }
];
var dilutionByConfig = (before, after, averagingOf2) => blocking(before).flatMap((was) => {
  const { forgives, rubricType } = averagingOf2(was);
  const is = after.criteria.find(({ name }) => name === was.name);
  if (!forgives || !rubricType) return [];
  return added(rubricsOf(was), rubricsOf(is)).flatMap(
    ({ rubricId }) => diluted(`The rubric "${rubricId}" is new`, [was], is?.place)
  );
});
function dilutionByCase(before, after, averagingOf2) {
  const where = (holds) => blocking(before).filter((criterion) => holds(averagingOf2(criterion)));
  const rubrics = [
    ...added(before.rubrics, after.rubrics),
    ...before.turns.flatMap((turn, index) => added(turn.rubrics, after.turns[index]?.rubrics ?? []))
  ];
  const ofRubrics = rubrics.flatMap(
    ({ rubricId, type, place }) => diluted(
      `The rubric "${rubricId}" is new`,
      where(
        ({ forgives, rubricType }) => forgives && rubricType !== void 0 && rubricType === (type ?? rubricType)
      ),
      place
    )
  );
  const firstNewTurn = after.turns[before.turns.length];
  if (!firstNewTurn) return ofRubrics;
  const change = `The number of turns rose ${fromTo(before.turns.length, after.turns.length)}`;
  const swayed = where(({ forgives, turnByTurn }) => forgives || !turnByTurn);
  return [...diluted(change, swayed, firstNewTurn.places.turn), ...ofRubrics];
}

// src/verdict/weakening/settings.ts
var tolerance = (message) => ({ kind: "new tolerance", message });
var ruleText = ({ method, k }) => k === void 0 ? method : `${method} (k = ${k})`;
function* ruleSigns(subject, before, after) {
  if (ruleText(before) !== ruleText(after)) {
    yield tolerance(`${subject} changed ${fromTo(ruleText(before), ruleText(after))}.`);
  } else if ((after.threshold ?? -1) < (before.threshold ?? -1)) {
    const message = `${subject}: the threshold fell ${fromTo(before.threshold, after.threshold)}.`;
    yield { kind: "lowered threshold", message };
  }
}
function* repeatSigns(before, after) {
  if (after.runs < before.runs) yield tolerance(`num_runs fell ${fromTo(before.runs, after.runs)}.`);
  yield* ruleSigns("cross_run_scoring", before.scoring, after.scoring);
  for (const metric of Object.keys({ ...before.scoringByMetric, ...after.scoringByMetric })) {
    const [was, is] = [before, after].map((policy) => policy.scoringByMetric[metric] ?? policy.scoring);
    yield* ruleSigns(`The cross-run scoring of ${metric}`, was, is);
  }
  for (const was of before.criteria.filter(({ threshold }) => threshold !== void 0)) {
    const subject = `${ruleText(was)} in cross_run_criteria`;
    const is = after.criteria.find((rule) => ruleText(rule) === ruleText(was));
    if (is) yield* ruleSigns(subject, was, is);
    else yield { kind: "removed metric", message: `${subject} no longer blocks.` };
  }
  for (const [name, was] of Object.entries(before.customMethods)) {
    const is = after.customMethods[name];
    if (!is || same(was, is)) continue;
    yield {
      kind: "edited metric code",
      message: `The method ${name} is now ${show(is)}.`,
      place: is.code.place
    };
  }
}
var limitsOf = ({ repeats, timeoutSeconds, maxModelCalls }) => ({
  max_crashed_runs: repeats.maxCrashedRuns,
  timeout: timeoutSeconds,
  max_model_calls: maxModelCalls
});
var COMPARED_ELSEWHERE = [
  "set",
  "id",
  "turns",
  "scenario",
  "session",
  "rubrics",
  "finalState",
  "criteria",
  "skipped",
  "repeats",
  "simulator",
  "timeoutSeconds",
  "maxModelCalls"
];
var otherSettingsOf = (evalCase) => ({
  ...Object.fromEntries(
    Object.entries(evalCase).filter(([key]) => !COMPARED_ELSEWHERE.includes(key))
  ),
  userSimulatorConfig: evalCase.scenario && evalCase.simulator
});
function* settingSigns(before, after) {
  const limits = limitsOf(after);
  for (const [name, was] of Object.entries(limitsOf(before))) {
    if (limits[name] > was) yield tolerance(`${name} rose ${fromTo(was, limits[name])}.`);
  }
  yield* repeatSigns(before.repeats, after.repeats);
  for (const change of changesBetween(otherSettingsOf(before), otherSettingsOf(after))) {
    yield { kind: "changed setting", message: describe(change) };
  }
}

// src/verdict/weakening/compare-plans.ts
var openingOf = ({ turns, scenario }) => scenario?.startingPrompt ?? getText(turns[0]?.invocation.userContent);
function pairUp(base, head) {
  const pairs = base.map((before) => ({ before, after: void 0 }));
  const unclaimed = new Set(head);
  function pairBy(keyOf, onlyIfAlike = false) {
    const candidates = /* @__PURE__ */ new Map();
    for (const one of unclaimed)
      candidates.set(keyOf(one), (candidates.get(keyOf(one)) ?? /* @__PURE__ */ new Set()).add(one));
    for (const pair of pairs.filter(({ after }) => !after)) {
      const fitting = candidates.get(keyOf(pair.before));
      pair.after = [...fitting ?? []].find(
        (one) => !onlyIfAlike || expectationSigns(pair.before, one).next().done
      );
      if (pair.after) for (const set of [fitting, unclaimed]) set?.delete(pair.after);
    }
  }
  pairBy(caseKey);
  pairBy(({ id }) => id);
  pairBy(openingOf, true);
  return pairs;
}
function* deletions(pairs, head) {
  const remaining = new Set(head.map(({ set }) => set.file));
  const deleted = pairs.flatMap(({ before, after }) => after ? [] : before);
  for (const file of new Set(deleted.map(({ set }) => set.file))) {
    const ids = deleted.filter(({ set }) => set.file === file).map(({ id }) => id);
    yield remaining.has(file) ? { kind: "deleted case", message: `Gone from ${file}.`, place: { file }, cases: ids } : { kind: "deleted eval set", message: `${file} is no longer evaluated.`, place: { file }, cases: ids };
  }
}
var configOf = ({ criteria }) => criteria.find(({ place }) => place)?.place?.file;
function sightings(pairs, signsOf, fileOf) {
  const found = /* @__PURE__ */ new Map();
  for (const { before, after } of pairs) {
    if (!after) continue;
    for (const sign of signsOf(before, after)) {
      const key = JSON.stringify([sign, fileOf(after)]);
      const sighting = found.get(key);
      if (!sighting) found.set(key, { sign, cases: [after] });
      else if (sighting.cases.at(-1) !== after) sighting.cases.push(after);
    }
  }
  return [...found.values()];
}
function placeOfSetting({ sign, cases }, head, { isEdited }) {
  const [first] = cases;
  const file = configOf(first);
  const left = sign.kind === "removed metric" ? first.criteria.find(({ place }) => place)?.place : void 0;
  const inConfig = sign.place ?? left ?? { file: file ?? first.set.file };
  if (!isEdited(first.set.file)) return inConfig;
  const isAlone = cases.length === 1 && head.some((other) => other !== first && configOf(other) === file);
  return file && isEdited(file) && !isAlone ? inConfig : first.place;
}
var toWeakening = ({ sign, cases }) => ({ ...sign, cases: cases.map(({ id }) => id) });
function comparePlans(base, head, context) {
  const pairs = pairUp(base, head);
  const settings = sightings(
    pairs,
    (before, after) => [
      ...criteriaSigns(before, after, context.isCeiling),
      ...dilutionByConfig(before, after, context.averagingOf),
      ...settingSigns(before, after)
    ],
    configOf
  );
  const expectations = sightings(
    pairs,
    (before, after) => [
      ...expectationSigns(before, after),
      ...dilutionByCase(before, after, context.averagingOf)
    ],
    ({ set }) => set.file
  );
  return [
    ...deletions(pairs, head),
    ...settings.map((one) => ({ ...toWeakening(one), place: placeOfSetting(one, head, context) })),
    ...expectations.map(toWeakening)
  ];
}

// src/app/review/base-commit.ts
import { createHash as createHash2 } from "node:crypto";
import { existsSync, readFileSync as readFileSync2, realpathSync as realpathSync2, statSync as statSync2 } from "node:fs";
import { basename, dirname, join as join3, relative, resolve, sep } from "node:path";
var realPath = (path) => existsSync(path) ? realpathSync2(path) : join3(realPath(dirname(resolve(path))), basename(path));
var pathIn = ({ root }, path) => relative(root, realPath(path)).replaceAll(sep, "/");
var blobIdOf = (base, path) => base.files.get(pathIn(base, path));
function isBeyond(base, path) {
  const inside = `${pathIn(base, path)}/`;
  return /^(\.\.|[a-z]:)\//i.test(inside) || base.submodules.some((folder) => inside.startsWith(`${folder}/`));
}
function filesUnder(base, folder) {
  const prefix = pathIn(base, folder).replace(/.$/, "$&/");
  return [...base.files.keys()].filter((file) => file.startsWith(prefix)).map((file) => join3(folder, file.slice(prefix.length)));
}
function isUnchanged(base, path) {
  const id = blobIdOf(base, path);
  if (!id || !statSync2(path, { throwIfNoEntry: false })?.isFile()) return false;
  const matches = (bytes2) => createHash2(id.length > 40 ? "sha256" : "sha1").update(`blob ${bytes2.length}\0`).update(bytes2).digest("hex") === id;
  const bytes = readFileSync2(path);
  return matches(bytes) || matches(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

// src/app/review/base-plan.ts
import { existsSync as existsSync2, mkdirSync, mkdtempSync, readFileSync as readFileSync3, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname as dirname2, join as join4, posix, relative as relative2 } from "node:path";
import { isDynamicPattern } from "./vendor/tinyglobby.js";
var Copy = class {
  #root = mkdtempSync(join4(tmpdir(), "adk-gate-base-"));
  #cwd;
  constructor(repository) {
    this.#cwd = join4(this.#root, relative2(repository, "."));
    mkdirSync(this.#cwd, { recursive: true });
  }
  write(file, content) {
    const path = join4(this.#cwd, shownPath(file));
    if (relative2(this.#root, path).startsWith("..")) return;
    mkdirSync(dirname2(path), { recursive: true });
    writeFileSync(path, content);
  }
  /** The readers start from the working directory. `step` is synchronous, so nothing else sees the move. */
  inside(step) {
    const here = process.cwd();
    process.chdir(this.#cwd);
    try {
      return step();
    } finally {
      process.chdir(here);
    }
  }
  remove() {
    rmSync(this.#root, { recursive: true, force: true });
  }
};
var fixedPartOf = (path) => isDynamicPattern(path) ? fixedPartOf(posix.dirname(path)) : path;
function findInBase(base, copy, evalsets, agentFolder) {
  const given = evalsets.map(splitSelector).map(({ path, caseIds }) => ({ path: shownPath(path), caseIds }));
  for (const { path } of given) {
    const named = [path, join4(agentFolder, `${path}.evalset.json`)].filter((file) => blobIdOf(base, file));
    const below = filesUnder(base, fixedPartOf(path)).filter((file) => /\.jsonc?$/i.test(file));
    for (const file of [...named, ...below]) copy.write(file, "");
  }
  const again = given.map(({ path, caseIds }) => caseIds ? `${path}:${caseIds.join()}` : path);
  const found = copy.inside(
    () => findEvalSets(again, agentFolder, []).map((selection) => ({
      ...selection,
      path: shownPath(selection.path)
    }))
  );
  return found.filter(({ path }) => blobIdOf(base, path));
}
function deletedBeside(base, files) {
  return [...new Set(files.map((file) => dirname2(file)))].flatMap((folder) => filesUnder(base, folder).filter((file) => dirname2(file) === folder)).filter((file) => /\.(evalset|test)\.json$/.test(file) && !existsSync2(file)).map((file) => ({ path: shownPath(file) }));
}
var filesNamedIn = (content, folder) => [...new Set(content.toString().match(/(?<="file"\s*:\s*")[^"\n\0]{1,255}(?=")/g))].map(
  (name) => join4(folder, name)
);
async function planOfBase(base, head, evalsets, agentPath, options) {
  const copy = new Copy(base.root);
  const bring = async (file) => {
    const id = isBeyond(base, file) ? void 0 : blobIdOf(base, file);
    const content = id === void 0 ? void 0 : isUnchanged(base, file) ? readFileSync3(file) : await base.read(id);
    if (content) copy.write(file, content);
    return content;
  };
  try {
    const agentFolder = shownPath(agentPath);
    const headFiles = [...new Set(head.map(({ set }) => set.file))];
    const found = [...deletedBeside(base, headFiles), ...findInBase(base, copy, evalsets, agentFolder)];
    const sets = new Map(found.map(({ path, caseIds }) => [path, caseIds]));
    const config = options.config && shownPath(options.config);
    const beside = [...sets.keys()].map((file) => join4(dirname2(file), "test_config.json"));
    for (const file of /* @__PURE__ */ new Set([...sets.keys(), ...config ? [config] : beside])) {
      const content = await bring(file);
      for (const named of content ? filesNamedIn(content, dirname2(file)) : []) await bring(named);
    }
    if (config && !blobIdOf(base, config)) copy.write(config, readFileSync3(config));
    if (sets.size === 0) return { cases: [], errors: [] };
    const problems = [];
    const plan = copy.inside(() => makePlan([...sets.keys()], agentFolder, { ...options, config }, problems));
    const cases = plan.cases.filter(({ set, id }) => sets.get(set.file)?.includes(id) ?? true);
    return { cases, errors: problems.filter(isError) };
  } finally {
    copy.remove();
  }
}

// src/app/review/edited-files.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join5 } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
var MOST_FILES_NAMED = 3;
var inFile = (kind, file, message) => ({
  kind,
  message,
  place: { file },
  cases: []
});
var functionsOf = (cases) => new Set(
  cases.flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)]).flatMap(({ code }) => code ?? [])
);
function deletedConfigs(before, after) {
  const inUse = new Set(after.map(({ set }) => set.file));
  const criteria = before.filter(({ set }) => inUse.has(set.file)).flatMap((evalCase) => evalCase.criteria);
  return [...new Set(criteria.flatMap(({ place }) => place?.file ?? []))].filter((file) => !existsSync3(file)).map((file) => inFile("deleted config", file, `${file} is gone, so other criteria apply.`));
}
function editedMetricCode(base, before, after) {
  const known = new Set([...functionsOf(before)].map(({ name }) => name));
  const located = [...functionsOf(after)].flatMap((code) => {
    const { address, place } = locate(code);
    return address.file ? [{ name: code.name, file: place.file }] : [];
  });
  const files = new Set(located.map(({ file }) => file));
  return [...files].flatMap((file) => {
    if (isBeyond(base, file) || isUnchanged(base, file)) return [];
    if (blobIdOf(base, file)) return inFile("edited metric code", file, `${file} was edited.`);
    const moved = located.find((code) => code.file === file && known.has(code.name));
    return moved ? inFile("edited metric code", file, `${moved.name} now comes from the new file ${file}.`) : [];
  });
}
async function editedRecordings(base, folder) {
  if (isBeyond(base, folder) || await askGit("check-ignore", "--", folder)) return [];
  const changed = globSync("**", { cwd: folder, dot: true }).map((file) => join5(folder, file)).filter((file) => !isUnchanged(base, file));
  const groups = {
    added: changed.filter((file) => !blobIdOf(base, file)),
    edited: changed.filter((file) => blobIdOf(base, file)),
    deleted: filesUnder(base, folder).filter((file) => !existsSync3(file))
  };
  return Object.entries(groups).flatMap(([how, paths]) => {
    const files = paths.map(shownPath).sort();
    if (!files[0]) return [];
    return inFile(
      "edited recordings",
      files[0],
      `Recordings were ${how}: ${listSome(files, MOST_FILES_NAMED)}.`
    );
  });
}

// src/app/review/weakening.ts
function ceilingsIn({ cases }) {
  const inverted = cases.flatMap(({ metrics }) => metrics).filter(({ score, threshold }) => {
    const value = valueOf(score);
    if (value === null || threshold === null) return false;
    return score.status === "PASSED" ? value < threshold : value > threshold;
  });
  return new Set(inverted.map(({ name }) => name));
}
var TURN_BY_TURN = [toolTrajectory, toolParameters, responseMatch];
function averagingOf(criterion) {
  const metric = builtInMetric(criterion);
  if (!metric) return { forgives: true, turnByTurn: false };
  return {
    forgives: Boolean(metric.lowerIsBetter) || criterion.threshold !== metric.range[1],
    turnByTurn: TURN_BY_TURN.includes(metric),
    rubricType: metric.rubricType
  };
}
async function compare(base, head) {
  const { evalsets, agentFolder, config, recordings } = head;
  const after = makePlan(evalsets, agentFolder, head, []).cases;
  const { cases: before, errors } = await planOfBase(base, after, evalsets, agentFolder, head);
  const written = after.flatMap(({ set, criteria }) => [
    set.file,
    ...criteria.flatMap(({ place }) => place?.file ?? [])
  ]);
  const edited2 = new Set([...new Set(written)].filter((file) => !isUnchanged(base, file)));
  const ofFiles = [
    ...deletedConfigs(before, after),
    ...editedMetricCode(base, before, after),
    ...recordings ? await editedRecordings(base, recordings) : []
  ];
  const files = [...new Set(after.map(({ set }) => set.file)), ...config ? [shownPath(config)] : []];
  const beyond = files.find((file) => isBeyond(base, file));
  const isConfigNew = config && before.length > 0 && !blobIdOf(base, config);
  const gaps = [
    errors[0] && `There, ${errors[0].place ? `${formatPlace(errors[0].place)} has` : "the files have"} an error: ${errors[0].message}`,
    beyond && `${beyond} is not part of this repository, so it has no earlier version.`,
    !beyond && isConfigNew && `It has no ${shownPath(config)}, so the earlier criteria are unknown. Review that file.`
  ];
  return (results) => {
    const ceilings = ceilingsIn(results);
    const isCeiling = (criterion) => criterion.code ? ceilings.has(criterion.name) : Boolean(builtInMetric(criterion)?.lowerIsBetter);
    const ofPlans = comparePlans(before, after, {
      isCeiling,
      averagingOf,
      isEdited: (file) => edited2.has(file)
    });
    return {
      findings: [...ofPlans, ...ofFiles].sort(
        (a, b) => WEAKENINGS.indexOf(a.kind) - WEAKENINGS.indexOf(b.kind)
      ),
      unreadable: gaps.filter(Boolean).join(" ") || void 0
    };
  };
}
var beginComparison = (opening, head) => opening.then((base) => compare(base, head)).catch((error) => () => ({ findings: [], unreadable: messageOf(error) }));

// src/app/review/review.ts
var shortRef = (ref) => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, "$1");
function withWeakening(results, comparison, failOnWeakening = false) {
  const blocks = failOnWeakening && (comparison.findings.length > 0 || comparison.unreadable !== void 0);
  return { ...results, verdict: blocks ? "failed" : results.verdict, weakening: { ...comparison, blocks } };
}
async function evaluateAndReview(evaluation, openBase = openWithGit) {
  const { agent, base, failOnWeakening, shard, signal = new AbortController().signal } = evaluation;
  if (failOnWeakening && !base)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.');
  const agentFolder = folderOf(agent);
  const baseline = evaluation.baseline && readBaseline(evaluation.baseline);
  const comparison = base && {
    base: shortRef(base),
    finish: await beginComparison(openBase(base, signal), { ...evaluation, agentFolder })
  };
  const withOrigin = shard && await noteOrigin(evaluation, agentFolder);
  const evaluated = await evaluate(evaluation);
  const results = withOrigin?.(evaluated) ?? evaluated;
  if (results.verdict === "error") return results;
  const mask = maskFor(process.env, collectProblems([], () => withEnvFile({}, agentFolder)) ?? {});
  const compared = baseline && !signal.aborted ? withBaseline(results, baseline, mask) : results;
  if (!comparison) return compared;
  return withWeakening(
    compared,
    mask({ base: comparison.base, ...comparison.finish(results) }),
    failOnWeakening
  );
}

export {
  mergeBaselineComparisons,
  readBaseline,
  withBaseline,
  askGit,
  openWithGit,
  withWeakening,
  evaluateAndReview
};
