import {
  openShard,
  reviewJudges
} from "./chunk-X3PRXV3W.js";
import {
  deletedBeside,
  findInBase,
  findMoved,
  formerFileOf,
  isJson,
  selectionsOf
} from "./chunk-A7SRRP36.js";
import {
  together
} from "./chunk-DU7AHFUZ.js";
import {
  compareWithBaseline,
  readBaseline
} from "./chunk-H5TOSSMO.js";
import {
  dilutionByCase,
  dilutionByConfig,
  dilutionByRules
} from "./chunk-EI5JJPG3.js";
import {
  openAgentAtCommit,
  openWithGit,
  shortRef
} from "./chunk-PVQZ5ZNP.js";
import {
  report
} from "./chunk-3BNCJ6T3.js";
import {
  endLiveRuns,
  headerOf,
  liveRuns,
  loadAgent
} from "./chunk-34XXR7UU.js";
import {
  checkPlan,
  decideCases,
  showsCeiling
} from "./chunk-XTAVZGPR.js";
import {
  Draft,
  readResults
} from "./chunk-WQ2ADMY3.js";
import {
  Scheduler
} from "./chunk-EK6JAZ7D.js";
import {
  keyOf,
  openAgent,
  openLimits,
  openModels,
  openServices,
  plannedModels,
  readRecording,
  recordingPath,
  sealOf
} from "./chunk-H6PKH4HZ.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import {
  failOnWeakening
} from "./chunk-UO6XSB3C.js";
import {
  LOOSENING_KINDS,
  blamedMetrics,
  testSuites
} from "./chunk-Q2Q3PUQB.js";
import {
  takeShard
} from "./chunk-GIRMUGPK.js";
import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  ALL_SETTINGS,
  raisedLimit,
  readPlanFile
} from "./chunk-6VZ6AJXE.js";
import {
  canBlock,
  changeOfMetric,
  compareEach
} from "./chunk-U5PCJQ3F.js";
import {
  isYaml,
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  DEFAULT_OUTPUT_DIR,
  flagsToRerun
} from "./chunk-I6LUPWDT.js";
import {
  symptomsOf
} from "./chunk-NJEFH3IL.js";
import {
  blockersOf
} from "./chunk-52JZU4FW.js";
import {
  LAST_RUN,
  RESULTS_FILE,
  caseKey,
  plainText,
  refKey,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  builtInMetric,
  exportOf,
  paidRows,
  tallyOf,
  userFunctionsOf
} from "./chunk-LNLC6BHV.js";
import {
  changedSettings,
  changesBetween,
  describeChange,
  fromTo,
  groupBy,
  sameMeaning,
  showValue
} from "./chunk-5235OBWG.js";
import {
  Root,
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import {
  formatCall,
  problemsOf,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  isError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  getText
} from "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  asSentence,
  count,
  listSome,
  messageOf,
  parseJson,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/review/weakening/base/commit-copy.ts
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
var CommitCopy = class {
  root;
  #base;
  #top = realpathSync(mkdtempSync(join(tmpdir(), "adk-gate-base-")));
  #brought = /* @__PURE__ */ new Map();
  constructor(base, root) {
    const top = foldersUpFrom(root.path).find((folder2) => isWithin(folder2, base.checkout)) ?? root.path;
    const folder = join(this.#top, relative(top, root.path));
    mkdirSync(folder, { recursive: true });
    this.root = new Root(folder);
    this.#base = base;
  }
  holds(path) {
    return isWithin(this.#top, this.root.resolve(path));
  }
  write(file, content) {
    this.#create(file, (path) => writeFileSync(path, content));
  }
  /** Empty files do for finding a file by its name, which spares reading them. */
  outline(files) {
    for (const file of files) if (!existsSync(this.root.resolve(file))) this.write(file, "");
  }
  link(folder, target) {
    if (!existsSync(this.root.resolve(folder)))
      this.#create(folder, (path) => symlinkSync(target, path, "junction"));
  }
  bring(file) {
    const bringing = this.#brought.get(file) ?? this.#base.read(file).then((content) => {
      if (content) this.write(file, content);
      return content;
    });
    this.#brought.set(file, bringing);
    return bringing;
  }
  [Symbol.dispose]() {
    rmSync(this.#top, { recursive: true, force: true });
  }
  /** Nothing is made through a link, which leads to the user's own files. */
  #create(file, make) {
    const path = this.root.resolve(file);
    if (!this.holds(realpathSync(foldersUpFrom(path).find(existsSync)))) return;
    mkdirSync(dirname(path), { recursive: true });
    make(path);
  }
};

// src/review/weakening/ceilings.ts
function ceilingsIn(cases) {
  const byName = groupBy(
    cases.flatMap(({ metrics }) => metrics),
    ({ name }) => name
  );
  const isCeiling = (results) => results.some(({ trackRecord }) => trackRecord) ? results.some(({ lowerIsBetter }) => lowerIsBetter) : showsCeiling(results);
  return new Map(byName.map((results) => [results[0].name, isCeiling(results)]));
}
var ceilingTest = (shown) => (criterion) => Boolean(criterion.code ? shown.get(criterion.name) : builtInMetric(criterion)?.lowerIsBetter);
var undecidedRises = (pairs, shown) => pairs.flatMap(
  ({ before, after }) => (after?.criteria ?? []).flatMap(({ name, code, threshold }) => {
    const was = before.criteria.find((criterion) => criterion.name === name)?.threshold ?? Infinity;
    const isUndecided = code && shown.get(name) === void 0 && (threshold ?? was) > was;
    return isUndecided ? `whether the raised threshold of ${name} is a ceiling` : [];
  })
);

// src/review/weakening/compare-runs.ts
import { existsSync as existsSync2 } from "node:fs";

// src/review/weakening/base/base-plan.ts
import { readFileSync } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
function filesNamedIn(root, file, content) {
  const json = isYaml(file) ? collectProblems([], () => readPlanFile(root, file, []).exactJson()) : content.toString();
  return [...new Set(json?.match(/(?<="file"\s*:\s*")[^"\n\0]{1,255}(?=")/g))].map(
    (name) => join2(dirname2(file), name)
  );
}
async function setsOf(sides, call, files) {
  const given = selectionsOf(sides.root, call.evalsets);
  const guessed = call.isAssumed ? [...deletedBeside(sides, files), ...await findMoved(sides, given, files, call.agentFolder)] : [];
  return [...guessed, ...findInBase(sides, given, call.agentFolder)];
}
async function planOfBase(sides, call, files) {
  const { root, base, copy } = sides;
  const sets = new Map((await setsOf(sides, call, files)).map(({ path, caseIds }) => [path, caseIds]));
  if (sets.size === 0) return { cases: [], gaps: [] };
  let config = call.options.config && root.show(call.options.config);
  const gaps = [];
  if (config && !base.has(config) && call.isAssumed) {
    const others = (await base.gone()).filter((file) => (isJson(file) || isYaml(file)) && !sets.has(file));
    const former = await formerFileOf(config, others, root, base);
    if (!former && !base.isBeyond(config))
      gaps.push(`It has no ${config}, so the earlier criteria are unknown. Review that file.`);
    if (!former) copy.write(config, readFileSync(root.resolve(config)));
    config = former ?? config;
  }
  const beside = [...sets.keys()].map((file) => join2(dirname2(file), "test_config.json"));
  for (const file of /* @__PURE__ */ new Set([...sets.keys(), ...config ? [config] : beside])) {
    const content = await copy.bring(file);
    for (const named of content ? filesNamedIn(copy.root, file, content) : []) await copy.bring(named);
  }
  const problems = [];
  const agentFolder = copy.root.resolve(call.agentFolder);
  const setup = { root: copy.root, agentFolder, options: { ...call.options, config } };
  const { cases } = makePlan([...sets.keys()], setup, problems);
  const error = problems.find(isError);
  if (error)
    gaps.push(
      `There, ${error.place ? `${formatPlace(error.place)} has` : "the files have"} an error: ${error.message}`
    );
  return { cases: cases.filter(({ set, id }) => sets.get(set.file)?.includes(id) ?? true), gaps };
}

// src/review/weakening/expectations.ts
var edited = (message, place) => ({
  kind: "edited expectation",
  message,
  place
});
function* rubricLoosenings(before, after, place) {
  for (const { rubricId, rubricContent, type } of before) {
    const now = after.find((rubric) => rubric.rubricId === rubricId);
    const [was, is] = [rubricContent.textProperty, now?.rubricContent.textProperty];
    const subject = `The rubric "${rubricId}"`;
    if (!now) yield { kind: "removed rubric", message: `${subject} is gone: ${showValue(was)}.`, place };
    else if (is !== was) yield edited(`${subject} changed ${fromTo(was, is)}.`, now.place ?? place);
    else if (now.type !== type)
      yield edited(`${subject} changed its type ${fromTo(type, now.type)}.`, now.place ?? place);
  }
}
var callOf = ({ name, args }) => ({ name, args: args && withoutCredentials(args) });
function* callLoosenings(before, after, turn) {
  const length = Math.max(before.calls.length, after.calls.length);
  const pairs = Array.from({ length }, (_, index) => [before.calls[index], after.calls[index]]);
  const [was, is] = pairs.find(([a, b]) => !sameMeaning(a && callOf(a), b && callOf(b))) ?? [];
  if (!was && !is) return;
  if (was && is && was.name === is.name && was.args && is.args) {
    const [old2, now2] = [withoutCredentials(was.args), withoutCredentials(is.args)];
    for (const arg of Object.keys({ ...old2, ...now2 })) {
      if (sameMeaning({ args: old2[arg] }, { args: now2[arg] })) continue;
      const message = `${turn}: ${arg} in the expected call of ${is.name} changed ${fromTo(old2[arg], now2[arg])}.`;
      yield edited(message, is.argPlaces[arg] ?? is.place);
    }
    const position = before.calls.indexOf(was) + 1;
    const [restBefore, restAfter] = [before, after].map((one) => ({
      ...one,
      calls: one.calls.slice(position)
    }));
    return yield* callLoosenings(restBefore, restAfter, turn);
  }
  const [old, now] = [was, is].map((call) => call && formatCall(call));
  yield edited(`${turn}: the expected calls changed ${fromTo(old, now)}.`, is?.place ?? after.places.calls);
}
var stepsOf = ({ invocation }) => invocation.intermediateData.invocationEvents.flatMap(({ content }) => content?.parts ?? []).flatMap(({ text, thought, functionResponse: result }) => {
  if (result) return [{ name: result.name, response: result.response }];
  return text && !thought ? [text] : [];
});
function* turnLoosenings(before, after, turn) {
  const [was, is] = [before.invocation, after.invocation];
  if (!sameMeaning(was.userContent.parts, is.userContent.parts)) {
    const [old2, now2] = [getText(was.userContent), getText(is.userContent)];
    const how = old2 === now2 ? "in what it attaches" : fromTo(old2, now2);
    yield edited(`${turn}: the user's message changed ${how}.`, after.places.turn);
  }
  const [old, now] = [was, is].map(({ finalResponse }) => getText(finalResponse) || void 0);
  if (old !== now)
    yield edited(`${turn}: the expected answer changed ${fromTo(old, now)}.`, after.places.answer);
  yield* callLoosenings(before, after, turn);
  if (!sameMeaning(stepsOf(before), stepsOf(after))) {
    yield edited(`${turn}: the recorded tool results or intermediate answers changed.`, after.places.calls);
  }
  yield* rubricLoosenings(before.rubrics, after.rubrics, after.places.turn);
}
var setUpOf = ({ scenario, session: { stateJson, ...session } }) => ({
  conversationScenario: scenario,
  sessionInput: { ...session, state: parseJson(stateJson) }
});
function ownFieldLoosenings(before, after) {
  if (!before.criteria.some(({ code }) => code?.instance)) return [];
  const [was = {}, is = {}] = [before.ownFields?.values, after.ownFields?.values];
  return Object.keys({ ...was, ...is }).filter((key) => !sameMeaning({ values: was[key] }, { values: is[key] })).map((key) => edited(`${key} changed ${fromTo(was[key], is[key])}.`, after.place));
}
function* expectationLoosenings(before, after) {
  if (after.turns.length < before.turns.length) {
    yield edited(`The number of turns fell ${fromTo(before.turns.length, after.turns.length)}.`, after.place);
  }
  for (const [index, turn] of before.turns.entries()) {
    const now = after.turns[index];
    if (now) yield* turnLoosenings(turn, now, `Turn ${index + 1}`);
  }
  yield* rubricLoosenings(before.rubrics, after.rubrics, after.place);
  for (const change of changesBetween(setUpOf(before), setUpOf(after)))
    yield edited(describeChange(change), after.place);
  for (const [key, was] of Object.entries(before.finalState?.values ?? {})) {
    const is = after.finalState?.values[key];
    if (sameMeaning({ values: was }, { values: is })) continue;
    const place = after.finalState?.places[key] ?? after.place;
    yield edited(`${key} in final_session_state changed ${fromTo(was, is)}.`, place);
  }
}

// src/review/weakening/criteria.ts
var OPTIONS_OF_SETTINGS = ALL_SETTINGS.flatMap(([, { metricOption }]) => metricOption ?? []);
function optionLoosenings(was, is) {
  const metric = builtInMetric(is);
  return changesBetween(was.options, is.options).flatMap((change) => {
    const [option = ""] = change.path;
    if (!metric) return option === "threshold" ? [] : changeOfMetric(is.name, change, "changed setting");
    if (OPTIONS_OF_SETTINGS.includes(option)) return [];
    if (metric.rubricType && option === "rubrics")
      return [...rubricLoosenings(change.before, change.after, void 0)];
    return changeOfMetric(is.name, change, metric.effectOf?.(change, is.options) ?? "changed setting");
  });
}
function criterionLoosenings(before, after) {
  if (before.code?.instance?.source !== after.code?.instance?.source)
    return [
      {
        kind: "edited metric code",
        message: `The custom_function of ${after.name} changed.`,
        place: after.code?.place
      }
    ];
  if (exportOf(before.code) === exportOf(after.code)) return optionLoosenings(before, after);
  const [was, is] = [before, after].map(({ code }) => code?.name ?? "the built-in metric");
  return [{ kind: "edited metric code", message: `${after.name} is now scored by ${is} instead of ${was}.` }];
}
function criteriaLoosenings(before, after) {
  const remaining = [
    ...after.criteria.filter(canBlock).map(({ name }) => name),
    ...after.skipped.map(({ metric }) => metric)
  ];
  const removed = before.criteria.filter(
    (criterion) => canBlock(criterion) && !remaining.includes(criterion.name)
  );
  return [
    ...removed.map(({ name }) => ({
      kind: "removed metric",
      message: `${name} no longer blocks.`
    })),
    ...compareEach(before, after, criterionLoosenings)
  ];
}

// src/review/weakening/repeats.ts
var tolerance = (message) => ({ kind: "new tolerance", message });
var ruleText = ({ method, k }) => k === void 0 ? method : `${method} (k = ${k})`;
var methodText = ({ code, usesScores }) => usesScores ? `${code.name} with uses_scores` : code.name;
function* ruleLoosenings(subject, before, after) {
  if (ruleText(before) !== ruleText(after)) {
    yield tolerance(`${subject} changed ${fromTo(ruleText(before), ruleText(after))}.`);
  } else if ((after.threshold ?? -1) < (before.threshold ?? -1)) {
    const message = `${subject}: the threshold fell ${fromTo(before.threshold, after.threshold)}.`;
    yield { kind: "lowered threshold", message };
  }
}
function* repeatLoosenings(before, after) {
  yield* raisedLimit("max_crashed_runs", before.maxCrashedRuns, after.maxCrashedRuns);
  yield* ruleLoosenings("cross_run_scoring", before.scoring, after.scoring);
  for (const metric of Object.keys({ ...before.scoringByMetric, ...after.scoringByMetric })) {
    const [was, is] = [before, after].map((policy) => policy.scoringByMetric[metric] ?? policy.scoring);
    yield* ruleLoosenings(`The cross-run scoring of ${metric}`, was, is);
  }
  for (const was of before.criteria.filter(({ threshold }) => threshold !== void 0)) {
    const subject = `${ruleText(was)} in cross_run_criteria`;
    const is = after.criteria.find((rule) => ruleText(rule) === ruleText(was));
    if (is) yield* ruleLoosenings(subject, was, is);
    else yield { kind: "removed metric", message: `${subject} no longer blocks.` };
  }
  for (const [name, was] of Object.entries(before.customMethods)) {
    const is = after.customMethods[name];
    if (!is || exportOf(was.code) === exportOf(is.code) && was.usesScores === is.usesScores) continue;
    yield {
      kind: "edited metric code",
      message: `The method ${name} is now ${methodText(is)} instead of ${methodText(was)}.`,
      place: is.code.place
    };
  }
}

// src/review/weakening/compare-plans.ts
function* deletions(pairs, head) {
  const remaining = new Set(head.map(({ set }) => set.file));
  const deleted = pairs.flatMap(({ before, after }) => after ? [] : before);
  for (const file of new Set(deleted.map(({ set }) => set.file))) {
    const ids = deleted.filter(({ set }) => set.file === file).map(({ id }) => id);
    yield remaining.has(file) ? { kind: "deleted case", message: `Gone from ${file}.`, place: { file }, cases: ids } : { kind: "deleted eval set", message: `${file} is no longer evaluated.`, place: { file }, cases: ids };
  }
}
var configOf = ({ criteria }) => criteria.find(({ place }) => place)?.place?.file;
function deletedConfigs(pairs, isGone) {
  const dropped = pairs.flatMap(({ before, after }) => after && !configOf(after) && configOf(before) || []);
  return [...new Set(dropped)].filter(isGone).map((file) => ({
    kind: "deleted config",
    message: `${file} is gone, so other criteria apply.`,
    place: { file },
    cases: []
  }));
}
function looseningsByFile(pairs, looseningsOf, fileOf) {
  const found = /* @__PURE__ */ new Map();
  for (const { before, after } of pairs) {
    if (!after) continue;
    for (const loosening of looseningsOf(before, after)) {
      const key = JSON.stringify([loosening, fileOf(after)]);
      const shared = found.get(key);
      if (!shared) found.set(key, { loosening, cases: [after] });
      else if (shared.cases.at(-1) !== after) shared.cases.push(after);
    }
  }
  return [...found.values()];
}
function placeOfSetting({ loosening, cases }, head, { isEdited }) {
  const [first] = cases;
  const file = configOf(first);
  const left = loosening.kind === "removed metric" ? first.criteria.find(({ place }) => place)?.place : void 0;
  const inConfig = loosening.place ?? left ?? { file: file ?? first.set.file };
  if (!isEdited(first.set.file)) return inConfig;
  const isAlone = cases.length === 1 && head.some((other) => other !== first && configOf(other) === file);
  return file && isEdited(file) && !isAlone ? inConfig : first.place;
}
var toWeakening = ({ loosening, cases }) => ({
  ...loosening,
  cases: cases.map(({ id }) => id)
});
var OF_CONFIG = {
  criteria: (before, after) => [
    ...criteriaLoosenings(before, after),
    ...dilutionByConfig(before, after),
    ...dilutionByRules(before, after)
  ],
  repeats: (before, after) => repeatLoosenings(before.repeats, after.repeats),
  simulator: (before, after) => changedSettings(
    { userSimulatorConfig: before.scenario && before.simulator },
    { userSimulatorConfig: after.scenario && after.simulator }
  )
};
var configLoosenings = (before, after, isCeiling) => [
  ...ALL_SETTINGS.flatMap(([, setting]) => setting.loosenings(before, after, isCeiling)),
  ...Object.values(OF_CONFIG).flatMap((compare) => [...compare(before, after)])
];
function comparePlans(pairs, head, context) {
  const settings = looseningsByFile(
    pairs,
    (before, after) => configLoosenings(before, after, context.isCeiling),
    configOf
  );
  const expectations = looseningsByFile(
    pairs,
    (before, after) => [
      ...expectationLoosenings(before, after),
      ...ownFieldLoosenings(before, after),
      ...dilutionByCase(before, after)
    ],
    ({ set }) => set.file
  );
  return [
    ...deletions(pairs, head),
    ...settings.map((one) => ({ ...toWeakening(one), place: placeOfSetting(one, head, context) })),
    ...expectations.map(toWeakening)
  ];
}

// src/review/weakening/pair-cases.ts
import { basename } from "node:path";
var openingOf = ({ turns, scenario }) => scenario?.startingPrompt ?? getText(turns[0]?.invocation.userContent);
function pairCases(base, head) {
  const pairs = base.map((before) => ({ before, after: void 0 }));
  const unclaimed = new Set(head);
  function pairBy(keyOf2, onlyIfAlike = false) {
    const candidates = /* @__PURE__ */ new Map();
    for (const one of unclaimed)
      candidates.set(keyOf2(one), (candidates.get(keyOf2(one)) ?? /* @__PURE__ */ new Set()).add(one));
    for (const pair of pairs.filter(({ after }) => !after)) {
      const fitting = candidates.get(keyOf2(pair.before));
      pair.after = [...fitting ?? []].find(
        (one) => !onlyIfAlike || expectationLoosenings(pair.before, one).next().done
      );
      if (pair.after) for (const set of [fitting, unclaimed]) set?.delete(pair.after);
    }
  }
  pairBy(caseKey);
  pairBy(({ id }) => id, true);
  pairBy(({ set, id }) => `${basename(set.file)} ${id}`);
  pairBy(({ id }) => id);
  pairBy(openingOf, true);
  return pairs;
}

// src/review/weakening/compare-runs.ts
var isSameCase = ({ before, after }) => caseKey(before) === caseKey(after) || expectationLoosenings(before, after).next().done === true;
function laxnessOf({ by, ...pair }) {
  const context = { isCeiling: ceilingTest(/* @__PURE__ */ new Map()), isEdited: () => true };
  return comparePlans([pair], [], context).length + (by?.differences?.findings?.length ?? 0);
}
function takeovers(base, successors, casesOf) {
  const offers = successors.map((by) => pairCases(base, casesOf(by.call)).map((pair) => ({ ...pair, by })));
  return base.map((before, index) => {
    const made = offers.map((pairs) => pairs[index]).filter(({ after }) => after);
    const direct = made.filter(({ by }) => !by.isStandIn);
    const fitting = direct.length > 0 ? direct : made.filter(isSameCase);
    return fitting.sort((a, b) => laxnessOf(a) - laxnessOf(b))[0] ?? { before, after: void 0 };
  });
}
async function compareRuns(sides, { before, after: successors }, casesOf) {
  const { root, base } = sides;
  const direct = successors.filter(({ isStandIn }) => !isStandIn);
  const sets = new Set(direct.flatMap(({ call }) => casesOf(call)).map(({ set }) => set.file));
  const plan = await planOfBase(sides, before, [...sets]);
  const pairs = takeovers(plan.cases, successors, casesOf);
  const used = successors.filter((successor) => pairs.some(({ by }) => by === successor));
  const parts = [
    { gaps: plan.gaps, findings: deletedConfigs(pairs, (file) => !existsSync2(root.resolve(file))) },
    ...(used.length > 0 ? used : direct).map(({ differences = {} }) => differences)
  ];
  for (const successor of used) {
    const taken = pairs.filter(({ by }) => by === successor);
    if (!taken.some(({ before: was }) => was.setup ?? userFunctionsOf([was]).length > 0)) continue;
    const { compareCode } = await import("./compare-code-XAMIIWWI.js");
    parts.push(await compareCode(sides, taken, { before: before.folder, after: successor.call.folder }));
  }
  const head = [.../* @__PURE__ */ new Set([...direct, ...used])].flatMap(({ call }) => casesOf(call));
  const isEdited = memoize((file) => !base.isUnchanged(file));
  for (const { set, criteria } of [...plan.cases, ...head])
    for (const { file } of [set, ...criteria.flatMap(({ place }) => place ?? [])]) isEdited(file);
  const changedAt = [...used, ...direct].find((successor) => successor.changedAt)?.changedAt;
  const blamed = (finding) => changedAt && finding.place && !isEdited(finding.place.file) ? { ...finding, place: changedAt } : finding;
  return {
    pairs,
    afterRun(ceilings) {
      const findings = comparePlans(pairs, head, { isCeiling: ceilingTest(ceilings), isEdited });
      return together([
        { findings: findings.map(blamed), notCompared: undecidedRises(pairs, ceilings) },
        ...parts
      ]);
    }
  };
}

// src/review/weakening/recordings.ts
import { existsSync as existsSync3 } from "node:fs";
import { basename as basename2, relative as relative2 } from "node:path";
var MOST_FILES_NAMED = 3;
var MESSAGES = {
  edited: "An answer was edited, and its request is unchanged",
  unsealed: "A request or its answer was written by hand, or recorded by an earlier release",
  "asked again": "A request was answered anew, though neither the agent nor the case has changed"
};
function originsOf(before, after) {
  const answersOf = (calls) => calls.flatMap((call) => {
    const key = keyOf(call);
    return call.answers.map((one) => ({
      asking: [key, one.run, one.sample, one.repeat].join(),
      content: sealOf(call, one),
      seal: call.isInstructionSealed ? one.seal : void 0
    }));
  });
  const known = new Map(answersOf(before).map(({ asking, content }) => [asking, content]));
  return answersOf(after).filter(({ asking, content }) => known.get(asking) !== content).map(({ asking, content, seal }) => {
    if (known.has(asking)) return seal === content ? "asked again" : "edited";
    return seal === content ? "newly asked" : "unsealed";
  });
}
async function recordedInBase({ base, copy }, file, gone) {
  const calls = [];
  for (const former of base.has(file) ? [file] : gone.filter((one) => basename2(one) === basename2(file))) {
    await copy.bring(former);
    calls.push(...collectProblems([], () => readRecording(copy.root, copy.root.resolve(former))) ?? []);
  }
  return calls;
}
function changesMoreThanRecordings({ root, base }, folder, { before, after }) {
  const isRecording = (file) => [before ?? after, after].some((one) => isWithin(root.resolve(one), root.resolve(file)));
  return base.filesUnder(folder).some((file) => !isRecording(file) && !base.isUnchanged(file));
}
async function compareRecordings(sides, { cases: head, agentFolder }, pairs, folders) {
  const { root, base } = sides;
  if (base.filesUnder(folders.after).length === 0 && await base.isLeftOut(folders.after))
    return { notCompared: ["recordings that are not committed"] };
  const earlier = new Map(pairs.map(({ before, after }) => [after, before]));
  const gone = await base.gone();
  const changed = [];
  for (const evalCase of head) {
    const file = root.show(recordingPath(root, folders.after, evalCase));
    if (!existsSync3(root.resolve(file)) || base.isUnchanged(file)) continue;
    const formerFolder = folders.before ?? folders.after;
    const former = root.show(recordingPath(root, formerFolder, earlier.get(evalCase) ?? evalCase));
    const isRenamed = relative2(root.resolve(formerFolder), root.resolve(former)) !== relative2(root.resolve(folders.after), root.resolve(file));
    const before = await recordedInBase(sides, former, gone);
    const origins = originsOf(before, readRecording(root, root.resolve(file)));
    if (origins.length > 0)
      changed.push({ file, id: evalCase.id, origins, isNew: isRenamed || !earlier.has(evalCase) });
  }
  const hasNewRequest = changed.some(({ origins }) => origins.includes("newly asked"));
  const changesFileIn = (folder) => changed.length > 0 && changesMoreThanRecordings(sides, folder, folders);
  const hadCause = changed.some(({ isNew }) => isNew) || changesFileIn(agentFolder) || // A reworded answer makes a judge's request new by itself, so a new request alone is no cause.
  hasNewRequest && changesFileIn(base.checkout);
  const findings = Object.entries(MESSAGES).flatMap(([origin, what]) => {
    const showing = changed.filter(({ origins }) => origins.includes(origin));
    if (!showing[0] || origin === "asked again" && hadCause) return [];
    const files = showing.map(({ file }) => file);
    return {
      kind: "edited recordings",
      message: `${what}: ${listSome(files, MOST_FILES_NAMED)}.`,
      place: { file: showing[0].file },
      cases: showing.map(({ id }) => id)
    };
  });
  return {
    findings,
    notCompared: hadCause || hasNewRequest ? [`the new answers in ${count(changed.length, "recording")}`] : []
  };
}

// src/review/weakening/compare-with-base.ts
var gravity = ({ kind }) => LOOSENING_KINDS.indexOf(kind);
async function checkWeakening(head, openBase, signal) {
  const { base: ref, failOnWeakening: isStrict } = head.options;
  if (!ref && isStrict)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.');
  if (!ref) return void 0;
  const parts = [];
  try {
    for await (const part of compareWith(await openBase(head.root, ref, signal), head)) parts.push(part);
  } catch (error) {
    parts.push(() => ({ gaps: [messageOf(error)] }));
  }
  return {
    afterRun(cases) {
      const ceilings = ceilingsIn(cases);
      const { findings, gaps, notCompared, mustBeIntact } = together(parts.map((part) => part(ceilings)));
      const comparison = {
        base: shortRef(ref),
        findings: findings.sort((a, b) => gravity(a) - gravity(b)),
        unreadable: gaps.join(" ") || void 0,
        notCompared,
        blocks: false
      };
      return isStrict || mustBeIntact ? failOnWeakening(comparison) : comparison;
    }
  };
}
async function* compareWith(base, head) {
  var _stack = [];
  try {
    const { root, options, evalsets, cases } = head;
    const copy = __using(_stack, new CommitCopy(base, root));
    const sides = { root, base, copy };
    const own = { folder: ".", agentFolder: root.show(head.agentFolder), evalsets, options };
    const casesOf = memoize(
      (call) => call === own ? cases : makePlan(call.evalsets, { ...call, root, agentFolder: root.resolve(call.agentFolder) }, []).cases
    );
    const { compareWorkflows } = await import("./compare-workflows-FIZQQJUC.js");
    const { successions, differences } = await compareWorkflows(sides, own, head.event);
    yield () => differences;
    const leadsHere = ({ after }) => after.some(({ call, isStandIn }) => call === own && !isStandIn);
    if (!successions.some(leadsHere)) {
      successions.push({ before: { ...own, isAssumed: true }, after: [{ call: own }] });
      yield () => ({ notCompared: ["this run's arguments"] });
    }
    const runs = [];
    for (const succession of successions) {
      const run = await compareRuns(sides, succession, casesOf);
      runs.push(run);
      yield (ceilings) => run.afterRun(ceilings);
    }
    const named = /* @__PURE__ */ new Set([
      ...cases.map(({ set }) => set.file),
      ...options.config ? [root.show(options.config)] : []
    ]);
    const beyond = [...named].find((file) => base.isBeyond(file));
    if (beyond)
      yield () => ({ gaps: [`${beyond} is not part of this repository, so it has no earlier version.`] });
    if (!options.recordings) return;
    const folders = {
      before: successions.find(leadsHere).before.options.recordings,
      after: options.recordings
    };
    const recordings = await compareRecordings(
      sides,
      head,
      runs.flatMap(({ pairs }) => pairs),
      folders
    );
    yield () => recordings;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/commands/only-failed.ts
import { existsSync as existsSync4 } from "node:fs";
async function blockedLastTime(cases, { outputDir = DEFAULT_OUTPUT_DIR }, { root, spool }, problems) {
  const file = [LAST_RUN, RESULTS_FILE].map((name) => root.resolve(outputDir, name)).find(existsSync4);
  const last = file ? await readResults(root, file, spool) : void 0;
  const blocked = new Set(last?.verdict === "error" ? last.plan.map(refKey) : []);
  for (const result of last?.cases ?? []) {
    if (result.status === "PASSED") blocked.delete(caseKey(result));
    else blocked.add(caseKey(result));
  }
  const again = cases.filter((evalCase) => blocked.has(caseKey(evalCase)));
  if (again.length > 0) return again;
  const message = `None of these cases blocked in the last run in ${outputDir}, so all of them are run.`;
  problems.push({ severity: "notice", message });
  return cases;
}

// src/review/on-base/edits.ts
var substanceOf = ({ inputsDigest, turns, finalState, rubrics, criteria }) => stringifyJson([
  inputsDigest,
  turns.map(({ invocation, calls }) => [
    invocation.finalResponse,
    calls.map(({ name, args }) => [name, args])
  ]),
  finalState?.values,
  rubrics.map(({ rubricContent }) => rubricContent),
  criteria.map(({ name, threshold }) => [name, threshold])
]);
async function findEdits(base, { root, agentFolder, options }, evalsets, cases) {
  var _stack = [];
  try {
    const copy = __using(_stack, new CommitCopy(base, root));
    const call = { folder: ".", agentFolder: root.show(agentFolder), evalsets, options, isAssumed: true };
    const earlier = await planOfBase({ root, base, copy }, call, [...new Set(cases.map(({ set }) => set.file))]);
    return (evalCase) => {
      if (earlier.gaps.length > 0 || base.isBeyond(evalCase.set.file)) return void 0;
      const namesakes = earlier.cases.filter(({ id }) => id === evalCase.id);
      if (namesakes.length === 0) return "added";
      return namesakes.some((one) => substanceOf(one) === substanceOf(evalCase)) ? void 0 : "edited";
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/commands/run-on-base/finding.ts
var passesOf = ({ runs }) => tallyOf(runs.map(({ status }) => status === "PASSED"));
var symptomsIn = (blockers) => [
  ...new Set(blockers.flatMap(symptomsOf).map(({ predicate }) => plainText(predicate)))
];
function findingOnBase(here, there, blamed) {
  const blockers = blockersOf(there, blamed);
  if (blockers.length === 0) return { outcome: "passes", there: passesOf(there) };
  const failures = blockers.filter(({ kind }) => kind === "failure");
  const lost = blockers.find((blocker) => blocker.kind === "fault");
  if (lost && (failures.length === 0 || !there.runs.some(({ status }) => status === "FAILED"))) {
    const { cause, message, place } = lost.fault;
    const what = lost.crashed ? "did not finish" : "went unscored";
    const at = cause === "agent" && place ? `${formatPlace(place)}: ` : "";
    return { outcome: "unknown", why: `There it ${what} (cause: ${cause}). ${at}${asSentence(message)}` };
  }
  const [ours, theirs] = [symptomsIn(blockersOf(here, blamed)), symptomsIn(blockers)];
  return {
    outcome: "fails",
    there: passesOf(there),
    onlyHere: ours.filter((symptom) => !theirs.includes(symptom)),
    onlyThere: theirs.filter((symptom) => !ours.includes(symptom))
  };
}

// src/commands/run-on-base/run-on-base.ts
async function runOnBase(run, caller) {
  const { root, options, decided } = run;
  const { base: ref } = options;
  if (!options.runOnBase || !ref || caller.signal.aborted) return {};
  const blamed = options.shard ? [] : blamedMetrics(testSuites(decided, void 0));
  const blocking = new Map(
    decided.filter((one) => blockersOf(one, blamed).length > 0).map((one) => [caseKey(one), one])
  );
  const cases = run.cases.filter((evalCase) => blocking.has(caseKey(evalCase)));
  if (cases.length === 0) return {};
  const here = (evalCase) => blocking.get(caseKey(evalCase));
  const about = (evalCase) => ({
    ...refOf(evalCase),
    here: passesOf(here(evalCase))
  });
  const message = `Running ${count(cases.length, "blocking case")} on ${shortRef(ref)}.`;
  caller.audience.delayed?.({ severity: "notice", message });
  const openBase = memoize(() => run.openBase(root, ref, caller.signal));
  try {
    const { commit, results, spent } = await runThere(
      { ...run, cases, openBase: () => openBase() },
      ref,
      here,
      caller
    );
    const changeOf = await findEdits(await openBase(), run, run.evalsets, run.cases).catch(
      () => () => void 0
    );
    return {
      onBase: cases.map((evalCase, index) => ({
        ...about(evalCase),
        base: commit,
        ...findingOnBase(here(evalCase), results[index], blamed),
        change: changeOf(evalCase)
      })),
      spent: run.spent && [
        ...run.spent,
        ...paidRows(spent ?? []).map((row) => ({ ...row, onBase: true }))
      ]
    };
  } catch (error) {
    const { message: cause, place } = problemsOf(error)[0];
    const why = place ? `${formatPlace(place)}: ${cause}` : cause;
    return {
      onBase: cases.map((evalCase) => ({ ...about(evalCase), base: shortRef(ref), outcome: "unknown", why }))
    };
  }
}
async function runThere(run, ref, here, { signal, spool, lender }) {
  var _stack = [];
  try {
    const { cases, models, scheduler, openBase } = run;
    const { env, secrets } = run.services;
    const draft = __using(_stack, new Draft(spool, { mistakes: [] }));
    draft.hide(secrets);
    const services = __using(_stack, await openServices(
      run,
      { env, secrets, lender },
      signal,
      draft.problems,
      run.services
    ), true);
    const opening = openAgentAtCommit({ agent: run.agent, ref, meant: "merge base", openBase }, cases, services);
    const { agent, scorer } = await loadAgent(opening, cases, services, draft.problems);
    stopOnErrors(draft.problems);
    const loaded = { agent, scorer, models, services, draft };
    const live = liveRuns(loaded);
    const results = await decideCases(cases, {
      ...live,
      scheduler,
      audience: {},
      // These cases are no suite, and get no rounds of their own, but as many runs as they have had.
      shards: [],
      stepsOf: (evalCase) => ({ ...live.stepsOf(evalCase), atLeast: here(evalCase).runs.length }),
      // Recordings are written on closing a case, and they are of the working tree's agent.
      close: () => void 0
    });
    return { commit: agent.commit, results, spent: (await endLiveRuns(loaded)).spent };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/commands/eval.ts
async function runEval(request, caller) {
  var _stack = [];
  try {
    const draft = __using(_stack, new Draft(caller.spool, request));
    const chosen = request.chosen && new Set(request.chosen.map(refKey));
    const choose = (ours) => request.onlyFailed ? blockedLastTime(ours, request, caller, draft.problems) : ours.filter((evalCase) => chosen?.has(caseKey(evalCase)) ?? true);
    const results = await evaluateAgent(request, draft, caller, choose).catch(
      (error) => draft.cutShort(error)
    );
    return report(results, draft.folder, caller);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function evaluateAgent(request, draft, caller, choose) {
  var _stack = [];
  try {
    const { root, signal, spool, audience, lender, standby } = caller;
    const { evalsets, openBase = openWithGit, event } = request;
    const { problems } = draft;
    draft.writeTo(root, request.outputDir);
    stopOnErrors(problems);
    if (request.runOnBase && !request.base)
      throw InputError.of('"run-on-base" needs a commit to run. Set "base", say to origin/main.');
    const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
    const env = readEnvironment(root, setup.agentFolder);
    const secrets = secretsAround(root, setup.agentFolder, env);
    draft.hide(secrets);
    const found = collectProblems(problems, () => findAgent(root, request.agent));
    const whole = makePlan(evalsets, setup, problems);
    stopOnErrors(problems);
    const ours = request.shard ? takeShard(whole.cases, request.shard) : whole.cases;
    const cases = await choose(ours, whole);
    const limits = openLimits(audience, secrets, request);
    const services = __using(_stack, await openServices(
      setup,
      { env, secrets, lender, standby },
      signal,
      problems,
      limits
    ), true);
    problems.push(...await checkPlan(cases, services));
    stopOnErrors(problems);
    const baseline = await readBaseline(root, request.baseline, spool, problems);
    const weakening = await checkWeakening({ ...setup, evalsets, cases: whole.cases, event }, openBase, signal);
    const shard = await openShard(setup, whole.cases);
    const { agent, scorer } = await loadAgent(
      openAgent(found, whole.cases, services),
      cases,
      services,
      problems
    );
    const models = await openModels(agent, plannedModels(cases), services, problems);
    stopOnErrors(problems);
    const loaded = { agent, scorer, models, services, draft };
    const scope = {
      // The command would run without the test's fixtures.
      rerunFlags: lender ? void 0 : flagsToRerun(request),
      ...headerOf(whole, loaded),
      partial: cases.length < ours.length ? { leftOut: ours.length - cases.length } : void 0,
      calibration: reviewJudges(whole.cases, setup, problems),
      shard: await shard?.stampAtStart(scorer.files)
    };
    const warnings = await draft.begin(scope, cases);
    audience.planned?.(cases.length, warnings);
    const first = new Set(request.first?.map(refKey));
    const inOrder = cases.toSorted((a, b) => Number(first.has(caseKey(b))) - Number(first.has(caseKey(a))));
    const scheduler = lender?.inPlace ? Scheduler.oneAtATime() : new Scheduler(request.parallelism ?? whole.parallelism);
    const decided = await decideCases(inOrder, {
      scheduler,
      audience,
      shards: request.shard && [cases],
      ...liveRuns(loaded)
    });
    const reviewed = {
      ...await endLiveRuns(loaded),
      shard: await shard?.stampAtEnd(),
      baseline: baseline && !signal.aborted ? compareWithBaseline({ ...scope, cases: decided }, baseline) : void 0,
      weakening: weakening?.afterRun(decided)
    };
    const run = { ...setup, ...loaded, agent: request.agent, evalsets, openBase, scheduler, cases, decided };
    return draft.finish({ ...reviewed, ...await runOnBase({ ...run, spent: reviewed.spent }, caller) });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  runEval,
  evaluateAgent
};
