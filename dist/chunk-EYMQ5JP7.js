import {
  checkSupport,
  converse
} from "./chunk-73P5QJGB.js";
import {
  compareWithBaseline,
  readBaseline
} from "./chunk-RTRIOCMD.js";
import {
  Scorer,
  allStarted,
  askGit,
  checkPlan,
  decideCases,
  decideRun,
  git,
  locateFunction,
  makePlan,
  openShard,
  showsCeiling,
  takeShard
} from "./chunk-XZ6AXKGH.js";
import {
  Scheduler,
  limiterTelling,
  modelSetupOf,
  openAgent,
  openModels,
  openServices,
  plannedModels
} from "./chunk-H6C6BJWA.js";
import {
  Draft,
  LAST_RUN,
  RESULTS_FILE,
  readResults,
  report
} from "./chunk-B5EWQCJ2.js";
import {
  findEvalSets,
  splitSelector
} from "./chunk-ZR44TRFA.js";
import {
  ALL_SETTINGS,
  canBlock,
  changeOfMetric,
  compareEach,
  raisedLimit
} from "./chunk-PSPNY7MZ.js";
import {
  builtInMetric,
  changedSettings,
  changesBetween,
  checkMetricsAgainst,
  describeChange,
  fromTo,
  sameMeaning,
  showValue,
  userFunctionsOf
} from "./chunk-AGC7DHAD.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I3K6COS5.js";
import {
  failOnWeakening
} from "./chunk-PHHGOVDO.js";
import {
  LOOSENING_KINDS,
  caseKey,
  refKey,
  refOf
} from "./chunk-UGGTBNNT.js";
import {
  groupBy
} from "./chunk-AFGLE7LV.js";
import {
  findAgent,
  lateErrorWarning
} from "./chunk-W4RJAQZZ.js";
import {
  folderOfAgent
} from "./chunk-ET2AUQGF.js";
import {
  secretsAround
} from "./chunk-YXAAUNLK.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  listSome
} from "./chunk-L4SKAEEJ.js";
import {
  readEnvironment
} from "./chunk-LBE6PWQP.js";
import {
  Root,
  foldersUpFrom,
  isWithin
} from "./chunk-2UDMXXJJ.js";
import {
  InputError,
  collectProblems,
  formatCall,
  formatPlace,
  isError,
  stopOnErrors,
  withoutCredentials
} from "./chunk-PZSEFPCE.js";
import {
  getText,
  messageOf,
  parseJson
} from "./chunk-ZCES6RB2.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/review/weakening/base-plan.ts
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, relative } from "node:path";
import { isDynamicPattern } from "./vendor/tinyglobby.js";
var CommitCopy = class {
  root;
  #checkout = realpathSync(mkdtempSync(join(tmpdir(), "adk-gate-base-")));
  constructor(rootInCheckout) {
    const folder = join(this.#checkout, rootInCheckout);
    mkdirSync(folder, { recursive: true });
    this.root = new Root(folder);
  }
  write(file, content) {
    const path = this.root.resolve(file);
    if (!isWithin(this.#checkout, path)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  [Symbol.dispose]() {
    rmSync(this.#checkout, { recursive: true, force: true });
  }
};
var fixedPartOf = (path) => isDynamicPattern(path) ? fixedPartOf(posix.dirname(path)) : path;
function findInBase(base, copy, given, agentFolder) {
  for (const { path } of given) {
    const named = [path, join(agentFolder, `${path}.evalset.json`)].filter((file) => base.has(file));
    const below = base.filesUnder(fixedPartOf(path)).filter((file) => /\.jsonc?$/i.test(file));
    for (const file of [...named, ...below]) copy.write(file, "");
  }
  const again = given.map(({ path, caseIds }) => caseIds ? `${path}:${caseIds.join()}` : path);
  return findEvalSets(again, { root: copy.root, agentFolder: copy.root.resolve(agentFolder) }, []).map((selection) => ({ ...selection, path: copy.root.show(selection.path) })).filter(({ path }) => base.has(path));
}
function deletedBeside(root, base, files) {
  return [...new Set(files.map((file) => dirname(file)))].flatMap((folder) => base.filesUnder(folder).filter((file) => dirname(file) === folder)).filter((file) => /\.(evalset|test)\.json$/.test(file) && !existsSync(root.resolve(file))).map((file) => ({ path: root.show(file) }));
}
var filesNamedIn = (content, folder) => [...new Set(content.toString().match(/(?<="file"\s*:\s*")[^"\n\0]{1,255}(?=")/g))].map(
  (name) => join(folder, name)
);
async function planOfBase(base, head, evalsets, { root, options, ...setup }) {
  var _stack = [];
  try {
    const top = foldersUpFrom(root.path).find((folder) => isWithin(folder, base.checkout)) ?? root.path;
    const copy = __using(_stack, new CommitCopy(relative(top, root.path)));
    async function bring(file) {
      const content = await base.read(file);
      if (content) copy.write(file, content);
      return content;
    }
    const agentFolder = root.show(setup.agentFolder);
    const given = evalsets.map((argument) => splitSelector(root, argument)).map(({ path, caseIds }) => ({ path: root.show(path), caseIds }));
    const headFiles = [...new Set(head.map(({ set }) => set.file))];
    const found = [...deletedBeside(root, base, headFiles), ...findInBase(base, copy, given, agentFolder)];
    const sets = new Map(found.map(({ path, caseIds }) => [path, caseIds]));
    if (sets.size === 0) return { cases: [], errors: [] };
    const config = options.config && root.show(options.config);
    const beside = [...sets.keys()].map((file) => join(dirname(file), "test_config.json"));
    for (const file of /* @__PURE__ */ new Set([...sets.keys(), ...config ? [config] : beside])) {
      const content = await bring(file);
      for (const named of content ? filesNamedIn(content, dirname(file)) : []) await bring(named);
    }
    if (config && !base.has(config)) copy.write(config, readFileSync(root.resolve(config)));
    const problems = [];
    const inCopy = {
      root: copy.root,
      agentFolder: copy.root.resolve(agentFolder),
      options: { ...options, config }
    };
    const { cases } = makePlan([...sets.keys()], inCopy, problems);
    return {
      cases: cases.filter(({ set, id }) => sets.get(set.file)?.includes(id) ?? true),
      errors: problems.filter(isError)
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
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
  if (before.code?.name === after.code?.name) return optionLoosenings(before, after);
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

// src/review/weakening/dilution.ts
function averagingOf(criterion) {
  const metric = builtInMetric(criterion);
  return {
    forgives: !metric || Boolean(metric.lowerIsBetter) || criterion.threshold !== metric.range[1],
    turnByTurn: Boolean(metric?.scoresTurnsAlone),
    rubricType: metric?.rubricType
  };
}
var blocking = ({ criteria }) => criteria.filter(canBlock);
var added = (before, after) => after.filter(({ rubricId }) => !before.some((rubric) => rubric.rubricId === rubricId));
var rubricsOf = (criterion) => criterion?.options?.rubrics ?? [];
var diluted = (change, by, place) => by.length === 0 ? [] : [
  {
    kind: "diluted score",
    message: `${change}, which can make up for a failure in ${by.map(({ name }) => name).join(", ")}.`,
    place
  }
];
var dilutionByConfig = (before, after) => blocking(before).flatMap((was) => {
  const { forgives, rubricType } = averagingOf(was);
  const is = after.criteria.find(({ name }) => name === was.name);
  if (!forgives || !rubricType) return [];
  return added(rubricsOf(was), rubricsOf(is)).flatMap(
    ({ rubricId }) => diluted(`The rubric "${rubricId}" is new`, [was], is?.place)
  );
});
function dilutionByCase(before, after) {
  const where = (holds) => blocking(before).filter((criterion) => holds(averagingOf(criterion)));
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

// src/review/weakening/repeats.ts
var tolerance = (message) => ({ kind: "new tolerance", message });
var ruleText = ({ method, k }) => k === void 0 ? method : `${method} (k = ${k})`;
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
    if (!is || sameMeaning(was, is)) continue;
    yield {
      kind: "edited metric code",
      message: `The method ${name} is now ${showValue(is)}.`,
      place: is.code.place
    };
  }
}

// src/review/weakening/compare-plans.ts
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
        (one) => !onlyIfAlike || expectationLoosenings(pair.before, one).next().done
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
  criteria: (before, after) => [...criteriaLoosenings(before, after), ...dilutionByConfig(before, after)],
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
function comparePlans(base, head, context) {
  const pairs = pairUp(base, head);
  const settings = looseningsByFile(
    pairs,
    (before, after) => configLoosenings(before, after, context.isCeiling),
    configOf
  );
  const expectations = looseningsByFile(
    pairs,
    (before, after) => [...expectationLoosenings(before, after), ...dilutionByCase(before, after)],
    ({ set }) => set.file
  );
  return [
    ...deletions(pairs, head),
    ...settings.map((one) => ({ ...toWeakening(one), place: placeOfSetting(one, head, context) })),
    ...expectations.map(toWeakening)
  ];
}

// src/review/weakening/edited-files.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
var MOST_FILES_NAMED = 3;
var inFile = (kind, file, message) => ({
  kind,
  message,
  place: { file },
  cases: []
});
function deletedConfigs(root, before, after) {
  const inUse = new Set(after.map(({ set }) => set.file));
  const criteria = before.filter(({ set }) => inUse.has(set.file)).flatMap((evalCase) => evalCase.criteria);
  return [...new Set(criteria.flatMap(({ place }) => place?.file ?? []))].filter((file) => !existsSync2(root.resolve(file))).map((file) => inFile("deleted config", file, `${file} is gone, so other criteria apply.`));
}
function editedMetricCode(root, base, before, after) {
  const known = new Set(userFunctionsOf(before).map(({ name }) => name));
  const located = userFunctionsOf(after).flatMap((code) => {
    const { address, place } = locateFunction(root, code);
    return address.file ? [{ name: code.name, file: place.file }] : [];
  });
  const files = new Set(located.map(({ file }) => file));
  return [...files].flatMap((file) => {
    if (base.isBeyond(file) || base.isUnchanged(file)) return [];
    if (base.has(file)) return inFile("edited metric code", file, `${file} was edited.`);
    const moved = located.find((code) => code.file === file && known.has(code.name));
    return moved ? inFile("edited metric code", file, `${moved.name} now comes from the new file ${file}.`) : [];
  });
}
async function editedRecordings(root, base, folder) {
  if (base.isBeyond(folder)) return [];
  if (await askGit(new Root(base.checkout), "check-ignore", "--", root.resolve(folder))) return [];
  const changed = globSync("**", { cwd: root.resolve(folder), dot: true }).map((file) => join2(folder, file)).filter((file) => !base.isUnchanged(file));
  const groups = {
    added: changed.filter((file) => !base.has(file)),
    edited: changed.filter((file) => base.has(file)),
    deleted: base.filesUnder(folder).filter((file) => !existsSync2(root.resolve(file)))
  };
  return Object.entries(groups).flatMap(([how, paths]) => {
    const files = paths.map((path) => root.show(path)).sort();
    if (!files[0]) return [];
    return inFile(
      "edited recordings",
      files[0],
      `Recordings were ${how}: ${listSome(files, MOST_FILES_NAMED)}.`
    );
  });
}

// src/review/weakening/compare-with-base.ts
var shortRef = (ref) => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, "$1");
async function checkWeakening(head, openBase, signal) {
  const { base, failOnWeakening: mustBeIntact } = head.options;
  if (!base && mustBeIntact)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.');
  if (!base) return void 0;
  const findingsFor = await openBase(head.root, base, signal).then((commit) => readBothSides(commit, head)).catch((error) => () => ({ findings: [], unreadable: messageOf(error) }));
  return {
    afterRun(cases) {
      const comparison = { base: shortRef(base), ...findingsFor(cases), blocks: false };
      return mustBeIntact ? failOnWeakening(comparison) : comparison;
    }
  };
}
async function readBothSides(base, head) {
  const { root, options, cases: after } = head;
  const { cases: before, errors } = await planOfBase(base, after, head.evalsets, head);
  const written = after.flatMap(({ set, criteria }) => [
    set.file,
    ...criteria.flatMap(({ place }) => place?.file ?? [])
  ]);
  const edited2 = new Set([...new Set(written)].filter((file) => !base.isUnchanged(file)));
  const ofFiles = [
    ...deletedConfigs(root, before, after),
    ...editedMetricCode(root, base, before, after),
    ...options.recordings ? await editedRecordings(root, base, options.recordings) : []
  ];
  const unreadable = whatWasNotCompared(base, head, { cases: before, errors });
  return (cases) => {
    const ceilings = ceilingsIn(cases);
    const ofPlans = comparePlans(before, after, {
      isCeiling: (criterion) => criterion.code ? ceilings.has(criterion.name) : Boolean(builtInMetric(criterion)?.lowerIsBetter),
      isEdited: (file) => edited2.has(file)
    });
    const gravity = ({ kind }) => LOOSENING_KINDS.indexOf(kind);
    return { findings: [...ofPlans, ...ofFiles].sort((a, b) => gravity(a) - gravity(b)), unreadable };
  };
}
function whatWasNotCompared(base, { root, options, cases }, { cases: before, errors: [error] }) {
  const config = options.config && root.show(options.config);
  const files = [...new Set(cases.map(({ set }) => set.file)), ...config ? [config] : []];
  const beyond = files.find((file) => base.isBeyond(file));
  const isConfigNew = config && before.length > 0 && !base.has(config);
  const gaps = [
    error && `There, ${error.place ? `${formatPlace(error.place)} has` : "the files have"} an error: ${error.message}`,
    beyond && `${beyond} is not part of this repository, so it has no earlier version.`,
    !beyond && isConfigNew && `It has no ${config}, so the earlier criteria are unknown. Review that file.`
  ];
  return gaps.filter(Boolean).join(" ") || void 0;
}
function ceilingsIn(cases) {
  const byName = groupBy(
    cases.flatMap(({ metrics }) => metrics),
    ({ name }) => name
  );
  const isCeiling = (results) => results.some(({ trackRecord }) => trackRecord) ? results.some(({ lowerIsBetter }) => lowerIsBetter) : showsCeiling(results);
  return new Set(byName.filter(isCeiling).map(([{ name }]) => name));
}

// src/review/weakening/open-with-git.ts
import { realpathSync as realpathSync3 } from "node:fs";

// src/review/weakening/base-commit.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync3, readFileSync as readFileSync2, realpathSync as realpathSync2, statSync } from "node:fs";
import { basename, dirname as dirname2, join as join3, relative as relative2, sep } from "node:path";
var realPath = (path) => existsSync3(path) ? realpathSync2(path) : join3(realPath(dirname2(path)), basename(path));
var BaseCommit = class {
  #root;
  #tree;
  constructor(root, tree) {
    this.#root = root;
    this.#tree = tree;
  }
  get checkout() {
    return this.#tree.checkout;
  }
  has(path) {
    return this.#tree.files.has(this.#nameOf(path));
  }
  /** The commit has no word on what is outside its repository. */
  isBeyond(path) {
    const inside = `${this.#nameOf(path)}/`;
    return /^(\.\.|[a-z]:)\//i.test(inside) || this.#tree.submodules.some((folder) => inside.startsWith(`${folder}/`));
  }
  /** The commit's files in a folder and below, as paths that start with `folder`. */
  filesUnder(folder) {
    const path = realPath(this.#root.resolve(folder));
    if (isWithin(path, this.checkout)) {
      const top = join3(folder, relative2(path, this.checkout));
      return [...this.#tree.files.keys()].map((file) => join3(top, file));
    }
    const prefix = `${this.#nameOf(folder)}/`;
    return [...this.#tree.files.keys()].filter((file) => file.startsWith(prefix)).map((file) => join3(folder, file.slice(prefix.length)));
  }
  /** Whether the working tree has the commit's version of a file, whatever line endings the checkout gave it. */
  isUnchanged(path) {
    const id = this.#tree.files.get(this.#nameOf(path));
    if (!id || !statSync(this.#root.resolve(path), { throwIfNoEntry: false })?.isFile()) return false;
    const matches = (bytes2) => createHash(id.length > 40 ? "sha256" : "sha1").update(`blob ${bytes2.length}\0`).update(bytes2).digest("hex") === id;
    const bytes = readFileSync2(this.#root.resolve(path));
    return matches(bytes) || matches(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
  }
  /** A file that has not changed is read from the working tree, which spares a request. */
  async read(path) {
    const id = this.#tree.files.get(this.#nameOf(path));
    if (id === void 0) return void 0;
    return this.isUnchanged(path) ? readFileSync2(this.#root.resolve(path)) : this.#tree.read(id);
  }
  #nameOf(path) {
    return relative2(this.checkout, realPath(this.#root.resolve(path))).replaceAll(sep, "/");
  }
};

// src/review/weakening/open-with-git.ts
async function treeFromGit(root, ref, signal) {
  const checkout = await git(root, ["rev-parse", "--show-toplevel"], signal).catch((error) => {
    const why = oneLine(messageOf(error).replace(/^Command failed: .*\n/, "")).trim();
    throw new Error(`git finds no repository here that it can read (${why}). Run in a checkout.`);
  });
  const tip = await askGit(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!tip) throw new Error("This checkout does not have that commit. Fetch it first, or check its spelling.");
  const commit = await askGit(root, "merge-base", tip, "HEAD") ?? tip;
  const listing = await git(root, ["ls-tree", "-r", "-z", "--full-tree", commit], signal);
  const entries = [...listing.toString().matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, type, id, path]) => ({
      type,
      id,
      path
    })
  );
  return {
    checkout: realpathSync3(checkout.toString().trim()),
    files: new Map(entries.filter(({ type }) => type === "blob").map(({ path, id }) => [path, id])),
    submodules: entries.filter(({ type }) => type === "commit").map(({ path }) => path),
    read: (blobId) => git(root, ["cat-file", "blob", blobId], signal)
  };
}
var openWithGit = async (root, ref, signal) => new BaseCommit(root, await treeFromGit(root, ref, signal));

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

// src/commands/eval.ts
async function runEval(request, caller) {
  var _stack = [];
  try {
    const draft = __using(_stack, new Draft(caller.spool, request));
    const choose = (ours) => request.onlyFailed ? blockedLastTime(ours, request, caller, draft.problems) : ours;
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
    const { root, signal, spool, audience } = caller;
    const { evalsets, openBase = openWithGit } = request;
    const { problems } = draft;
    draft.writeTo(root, request.outputDir);
    stopOnErrors(problems);
    const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
    const env = readEnvironment(root, setup.agentFolder);
    const secrets = secretsAround(root, setup.agentFolder, env);
    draft.hide(secrets);
    const found = collectProblems(problems, () => findAgent(root, request.agent));
    const whole = makePlan(evalsets, setup, problems);
    stopOnErrors(problems);
    const ours = request.shard ? takeShard(whole.cases, request.shard) : whole.cases;
    const cases = await choose(ours, whole);
    const limiter = limiterTelling(audience, secrets);
    const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems, limiter), true);
    problems.push(...await checkPlan(cases, services));
    stopOnErrors(problems);
    const baseline = await readBaseline(root, request.baseline, spool, problems);
    const weakening = await checkWeakening({ ...setup, evalsets, cases: whole.cases }, openBase, signal);
    const shard = await openShard(setup, whole.cases);
    const [agent, scorer] = await allStarted([
      openAgent(found, whole.cases, services),
      Scorer.open(cases, services)
    ]);
    const models = await openModels(agent, plannedModels(cases), services, problems);
    problems.push(...checkSupport(agent, cases, request), ...checkMetricsAgainst(agent, cases));
    stopOnErrors(problems);
    const scope = {
      inventory: agent.inventory,
      modelSetup: modelSetupOf(agent, services),
      metricFiles: scorer.files,
      plan: whole.cases.map(refOf),
      selectedFrom: whole.selectedFrom.length > 0 ? whole.selectedFrom : void 0,
      partial: cases.length < ours.length ? { leftOut: ours.length - cases.length } : void 0,
      shard: await shard?.stampAtStart(scorer.files)
    };
    const warnings = await draft.begin(scope, cases);
    audience.planned?.(cases.length, warnings);
    const { recordings } = services;
    const decided = await decideCases(cases, {
      scheduler: new Scheduler(request.parallelism ?? whole.parallelism),
      context: scorer,
      draft,
      audience,
      shards: request.shard && [cases],
      stepsOf: (evalCase) => ({
        transcript: (index) => converse(agent, evalCase, index, { ...services, models }),
        async score(transcript, index) {
          const scored = await scorer.score(evalCase, index, transcript, { inventory: agent.inventory, models });
          return draft.keepRun(decideRun(evalCase, scored));
        }
      }),
      close: (evalCase, result) => recordings?.close(evalCase, result, { agentRan: true })
    });
    problems.push(...services.launcher.lateErrors.map((error) => lateErrorWarning(root, error)));
    problems.push(...services.launcher.memory.notices);
    return draft.finish({
      faults: [...agent.faults(), ...await scorer.faults(), ...recordings?.faults() ?? []],
      recordings: recordings?.summary(),
      shard: await shard?.stampAtEnd(),
      baseline: baseline && !signal.aborted ? compareWithBaseline({ ...scope, cases: decided }, baseline) : void 0,
      weakening: weakening?.afterRun(decided)
    });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  BaseCommit,
  treeFromGit,
  openWithGit,
  runEval,
  evaluateAgent
};
