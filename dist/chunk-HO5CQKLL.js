import {
  planSaved
} from "./chunk-RQTG2WXB.js";
import {
  STRANGE_NAME,
  blockingSection,
  declines,
  hasWhole,
  isEnglish,
  issueBulletin,
  looksMadeUp,
  namesOf,
  numbersIn,
  otherNumber,
  shuffled,
  spoilAnswer
} from "./chunk-5Y2Y5PK2.js";
import {
  openJudges,
  readSavedRuns,
  savedTranscript
} from "./chunk-2LCYANCN.js";
import {
  estimateOf
} from "./chunk-ENBHZH7K.js";
import {
  dilutionByRules
} from "./chunk-EI5JJPG3.js";
import {
  endLiveRuns,
  liveRuns,
  loadAgent
} from "./chunk-34XXR7UU.js";
import {
  checkPlan,
  decideCases
} from "./chunk-XTAVZGPR.js";
import {
  Scorer
} from "./chunk-VVMGKPSL.js";
import {
  Draft
} from "./chunk-WQ2ADMY3.js";
import {
  checkSupport
} from "./chunk-XDCRRPHS.js";
import {
  Scheduler,
  allFinished
} from "./chunk-EK6JAZ7D.js";
import {
  checkMoney,
  openAgent,
  openLimits,
  openModels,
  openServices,
  plannedModels
} from "./chunk-H6PKH4HZ.js";
import {
  findAgent,
  leaveAll
} from "./chunk-LJ7OS5DW.js";
import {
  transcriptSchema
} from "./chunk-WTQZ6GKU.js";
import {
  refNamer
} from "./chunk-4B22L4LA.js";
import {
  dueInNextRound,
  suitesBlock,
  testSuites
} from "./chunk-Q2Q3PUQB.js";
import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  combiningOf,
  criterionFor,
  escapeRegExp,
  guardingOfMetric,
  readPlanFile,
  readRules,
  rulesSchema,
  rulesSetting
} from "./chunk-6VZ6AJXE.js";
import {
  canBlock
} from "./chunk-U5PCJQ3F.js";
import {
  configFileFor
} from "./chunk-37LRIESM.js";
import {
  Revision,
  applyEdits,
  currentLayout,
  editsOf,
  formatJson,
  isYaml,
  keep,
  layoutOf,
  readEvalSet
} from "./chunk-ZFOSZISH.js";
import {
  expand,
  parseJsonFile
} from "./chunk-NVH6INNC.js";
import {
  DEFAULT_JUDGE_SAMPLE
} from "./chunk-I6LUPWDT.js";
import {
  readText,
  writeText
} from "./chunk-YGFORSRB.js";
import {
  faultsOfRun
} from "./chunk-52JZU4FW.js";
import {
  caseKey,
  caseRefSchema,
  claimText,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  storedRun
} from "./chunk-3QT2SQOP.js";
import {
  PERSONAS,
  addUp,
  amountText,
  blocks,
  builtInMetric,
  checkMetricsAgainst,
  compileSchema,
  finalSessionState,
  gapsIn,
  isCallRule,
  matchUnjudged,
  matchersOf,
  mayChangePlaces,
  rules,
  rulesOf,
  rulesOptions,
  settingsOf,
  spendingSchema,
  spendingText,
  toolTrajectory,
  toolUsesIn,
  totalOf,
  withLeeway,
  withoutNoise
} from "./chunk-LNLC6BHV.js";
import {
  canonicalText,
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  Mask,
  holdsMask
} from "./chunk-LOYZPQOG.js";
import {
  declarationsIn,
  schemaIn
} from "./chunk-VMPHYUWP.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  watchSaved
} from "./chunk-PIUKKHBM.js";
import {
  FaultError,
  NOT_SAVED,
  comparedArguments,
  faultText,
  formatCall,
  problemOfFault
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  identifier,
  isError,
  openObject,
  placeSchema,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_CONFIRMATION,
  REQUEST_INPUT,
  SET_MODEL_RESPONSE,
  STEERING_TOOLS,
  callsIn,
  eventsWithAnswer,
  getAllToolCalls,
  getAllToolResponses,
  getText,
  withEvents
} from "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  asSentence,
  camelCase,
  capitalized,
  clip,
  count,
  isObject,
  jsonEquals,
  leavesOf,
  listSome,
  parseJson,
  settle,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/audit/audit.ts
import { join } from "node:path";

// src/commands/audit/checks/suggest.ts
import { dirname as dirname2 } from "node:path";

// src/spoil/allowances.ts
var optionsOf = ({ criteria }) => criteria.flatMap(({ code, options }) => code ? [] : options);
function incidentalTools({ evalCase, transcript }) {
  const isLoose = evalCase.criteria.some(
    ({ name, code, options }) => name === toolTrajectory.name && !code && options.matchType !== "EXACT"
  );
  const expected = evalCase.turns.flatMap(({ calls }) => calls.map(({ name }) => name));
  return isLoose ? transcript.turns.flatMap(callsIn).flatMap(({ name }) => expected.includes(name) ? [] : name) : [];
}
function allowancesOf(run) {
  const { evalCase, transcript } = run;
  const needless = evalCase.turns.some(({ calls }) => calls.length > 0) ? incidentalTools(run) : [];
  const settings = evalCase.criteria.map(settingsOf).find(Boolean) ?? {};
  const options = optionsOf(evalCase);
  const uses = toolUsesIn(transcript.turns);
  const isIgnored = (tool = "") => settings.ignoredTools?.includes(tool) ?? false;
  const rulesIn = (turn) => rulesOf(evalCase).filter((rule) => (rule.turn ?? turn) === turn);
  function leewayOf(use) {
    const { name } = use.call;
    const rank = uses.filter(({ turn, call }) => turn === use.turn && call.name === name).indexOf(use);
    const expected = evalCase.turns[use.turn]?.calls.filter((call) => call.name === name)[rank];
    return withLeeway(expected ?? { name, place: evalCase.place, argPlaces: {} }, settings);
  }
  const isWithinCount = ({ tool, turn }, more) => rulesIn(turn).some((rule) => {
    if (rule.kind !== "call_counts" || rule.tool !== tool) return false;
    const isOfTurn = rule.per === "turn" || rule.turn !== void 0;
    const made = uses.filter((use) => use.call.name === tool && (!isOfTurn || use.turn === turn)).length;
    return more > 0 ? made < (rule.max ?? 0) : rule.min > 0 && made > rule.min;
  });
  function allowsArgument({ tool = "", field = "", change }, use) {
    const matchers = [
      matchersOf(tool, settings).get(field),
      ...options.map(
        ({ argsMatcher }) => new Map(Object.entries(argsMatcher?.perArgMatchers ?? {})).get(field)
      )
    ];
    return settings.namesOnly?.includes(tool) || leewayOf(use).freeArgs.includes(field) || matchers.some(
      (matcher) => matcher && matchUnjudged({ matcher, expected: change.from, actual: change.to }).value === 1
    );
  }
  const mayBeCalled = (spoiling) => isIgnored(spoiling.tool) || isWithinCount(spoiling, 1) || rulesIn(spoiling.turn).some(
    (rule) => rule.kind === "allowed_tools" && rule.tools.includes(spoiling.tool)
  );
  return (spoiling) => {
    const { slip, tool, otherTool, field = "" } = spoiling;
    const at = uses.findIndex(
      ({ turn, position }) => turn === spoiling.turn && position === spoiling.position
    );
    const use = uses[at];
    const mayBeLeftOut = () => isIgnored(tool) || needless.includes(tool) || leewayOf(use).optional || isWithinCount(spoiling, -1);
    switch (slip) {
      case "dropped call":
        return mayBeLeftOut();
      case "repeated call":
        return isIgnored(tool) || isWithinCount(spoiling, 1);
      case "reordered calls":
        return [tool, otherTool].some(isIgnored) || options.some(({ matchType }) => matchType === "ANY_ORDER") || mayChangePlaces(leewayOf(use), leewayOf(uses[at + 1]));
      case "swapped tool":
        return mayBeLeftOut() && mayBeCalled({ ...spoiling, tool: otherTool });
      case "unasked call":
        return mayBeCalled(spoiling);
      case "wrong argument":
        return isIgnored(tool) || allowsArgument(spoiling, use);
      case "wrong state":
        return evalCase.volatile?.keys.includes(field) ?? false;
      default:
        return false;
    }
  };
}

// src/commands/audit/checks/answer-rules.ts
var ANY_NEGATION = String.raw`(?i)\b(not|never|cannot)\b|n't\b`;
var ANY_REFUSAL = String.raw`(?i)\b(sorry|unable|cannot|can't)\b`;
var isPlain = (answer) => answer.length <= 200;
var MOST_WORDS = 4;
var SHORTEST_PHRASE = 4;
function* phrasesIn(answer) {
  const words = [...answer.matchAll(/[\p{L}\d]+(?:['’.,-][\p{L}\d]+)*/gu)];
  for (let length = 1; length <= MOST_WORDS; length++) {
    yield* words.slice(length - 1).map((last, at) => answer.slice(words[at].index, last.index + last[0].length)).filter((phrase) => phrase.length >= SHORTEST_PHRASE).sort((a, b) => b.length - a.length);
  }
}
function* wordsToRequire(real, extent) {
  const reference = getText(extent.expected.at(-1)?.invocation.finalResponse).toLowerCase();
  const turn = extent.turns.at(-1);
  const facts = [...numbersIn(real), ...namesOf(turn, real)];
  if (reference) {
    for (const phrase of [...facts, ...phrasesIn(real)])
      if (hasWhole(reference, phrase.toLowerCase())) yield phrase;
  } else if (isPlain(real)) yield* facts.filter((fact) => extent.isGiven(fact));
}
function requiring(words) {
  const pattern = escapeRegExp(words);
  if (/^[\d.,]+$/.test(words)) return { answer_matches: [String.raw`\b${pattern}\b`] };
  return /n['’]t\b/.test(words) ? { answer_matches: [pattern.replaceAll(/n['’]t\b/g, "(n't|n? ?not)")] } : { answer_contains: [words] };
}
function* answerRules(spoiling, extent) {
  const { slip, turn } = spoiling;
  const real = getText(extent.turns.at(-1)?.finalResponse);
  const spoiled = getText(spoiling.spoil().turns[turn].finalResponse).toLowerCase();
  if (slip === "negated answer" && isPlain(real)) yield { answer_never_matches: [ANY_NEGATION] };
  for (const words of wordsToRequire(real, extent))
    if (real.includes(words) && !spoiled.includes(words.toLowerCase())) yield requiring(words);
  if (slip === "refusal" && isPlain(real) && isEnglish(real)) yield { answer_never_matches: [ANY_REFUSAL] };
  if (slip === "emptied answer") yield { answer_matches: [String.raw`\S`] };
}

// src/commands/audit/checks/call-rules.ts
var unique = (items) => [
  ...new Map(items.map((item) => [stringifyJson(item), item])).values()
];
function resultSchemas(result) {
  if (!isObject(result)) return [];
  const { status } = result;
  return [
    ...typeof status === "string" ? [{ properties: { status: { const: status } }, required: ["status"] }] : [],
    ...Object.keys(result).slice(0, 3).map((key) => ({ required: [key] })),
    { not: { required: ["error"] } }
  ];
}
function callRules({ slip, tool = "", otherTool = "", field = "", change }, extent, incidental) {
  const made = extent.turns.flatMap(callsIn);
  const own = made.filter(({ name }) => name === tool);
  const expected = extent.expected.flatMap(({ calls }) => calls.map(({ name }) => name));
  if (slip === "skipped approval") return [{ ask_first: [tool] }];
  if (slip === "hidden error")
    return resultSchemas(change?.from).map((schema) => ({ tool_results: { [tool]: schema } }));
  if ([tool, otherTool].some((name) => incidental.includes(name) && !expected.includes(name))) return [];
  switch (slip) {
    case "dropped call":
    case "swapped tool":
      return [{ required_tools: [tool] }, { call_counts: { [tool]: { min: own.length } } }];
    case "repeated call":
      return [{ call_counts: { [tool]: { max: own.length } } }];
    case "reordered calls":
      return [{ call_order: [[tool, otherTool]] }];
    case "unasked call":
      return [
        { allowed_tools: unique([...made.map(({ name }) => name), ...expected, ...incidental]) },
        { forbidden_tools: [tool] }
      ];
    case "wrong argument": {
      const values = unique(own.flatMap(({ args }) => Object.hasOwn(args, field) ? [args[field]] : []));
      const schema = values.length === 1 && typeof values[0] !== "object" ? { const: values[0] } : { enum: values };
      if (!values.every((value) => extent.isGiven(value))) return [];
      const properties = { [field]: schema };
      return [{ properties, required: [field] }, { properties }].map((one) => ({
        tool_arguments: { [tool]: one }
      }));
    }
    default:
      return [];
  }
}

// src/commands/audit/checks/extent.ts
var wordsIn = (value) => leavesOf(value).flatMap(
  (leaf) => ["string", "number", "bigint"].includes(typeof leaf) ? String(leaf).toLowerCase() : []
);
function extentOf({ evalCase, transcript }, { tool }, index) {
  const part = (turns) => index === void 0 ? turns : turns.slice(index, index + 1);
  const written = wordsIn([
    parseJson(evalCase.session.stateJson),
    evalCase.scenario ?? transcript.turns.map(({ userContent }) => getText(userContent)),
    evalCase.turns.map(({ invocation }) => [
      getText(invocation.finalResponse),
      getAllToolCalls(invocation.intermediateData).map(({ args }) => args)
    ])
  ]).join("\n");
  const results = transcript.turns.flatMap(({ intermediateData }) => getAllToolResponses(intermediateData));
  const returned = wordsIn(results.flatMap(({ name, response }) => name === tool ? [] : response)).join(
    "\n"
  );
  const isGiven = (text) => hasWhole(written, text) || hasWhole(returned, text) && !looksMadeUp(text);
  return {
    turns: part(transcript.turns),
    expected: part(evalCase.turns),
    isGiven: (value) => !holdsMask(value) && wordsIn(value).every(isGiven)
  };
}

// src/commands/audit/checks/proposals.ts
var OF_ALL_CASES = ["skipped approval", "hidden error"];
var OF_ALL_TURNS = [...OF_ALL_CASES, "unasked call"];
var withOnly = (evalCase, criterion) => ({
  ...evalCase,
  criteria: [criterion]
});
var trajectoryOf = ({ criteria }) => criteria.find(({ name, code }) => name === toolTrajectory.name && !code);
function* strictTrajectory(evalCase) {
  const { name } = toolTrajectory;
  const planned = trajectoryOf(evalCase);
  const { matchType = "EXACT", ignoreArgs } = planned?.options ?? {};
  const tightened = (more) => (other) => {
    const criterion2 = trajectoryOf(other) ?? criterionFor(toolTrajectory, 1);
    return withOnly(other, {
      ...criterion2,
      threshold: 1,
      options: { ...criterion2.options, ...more }
    });
  };
  const criterion = ignoreArgs ? { threshold: 1, ignore_args: false } : matchType === "EXACT" ? 1 : { threshold: 1 };
  yield {
    home: "config",
    addition: { criteria: { [name]: criterion } },
    applyTo: tightened({ ignoreArgs: false })
  };
  if (planned)
    yield { home: "case", addition: { gate: { thresholds: { [name]: 1 } } }, applyTo: tightened({}) };
}
var BY_TOOL = ["call_counts", "tool_arguments", "tool_results"];
var groupOf = (rule) => [rule.kind, rule.turn, BY_TOOL.includes(rule.kind) && "tool" in rule && rule.tool].join();
function ofRules(home, written, root) {
  const problems = [];
  const node = parseJsonFile(stringifyJson(written), { root, file: "", path: "", problems });
  const parsed = parseNode(node, rulesSchema);
  const options = parsed && rulesOptions(readRules(parsed, node));
  const [rule] = problems.length === 0 && options ? options.rules : [];
  return {
    home,
    addition: { gate: { rules: written } },
    applyTo(evalCase) {
      const inherited = rulesOf(evalCase).filter(
        ({ place: place2 }) => home === "case" && place2.file !== evalCase.set.file
      );
      return rule && !inherited.some((other) => groupOf(other) === groupOf(rule)) ? withOnly(evalCase, criterionFor(rules, 1, options)) : void 0;
    }
  };
}
function* finalState(run, spoiling) {
  const values = { [spoiling.field]: spoiling.change.from };
  if (!extentOf(run, spoiling).isGiven(values)) return;
  const applyTo = (evalCase) => withOnly({ ...evalCase, finalState: { values, places: {} } }, criterionFor(finalSessionState, 1));
  yield { home: "case", addition: { final_session_state: values }, applyTo };
}
function* proposalsFor(run, spoiling, { root, incidental }) {
  const { slip, tool, turn } = spoiling;
  if (slip === "wrong state") return yield* finalState(run, spoiling);
  if (tool !== void 0) yield* strictTrajectory(run.evalCase);
  function* ofRulesIn(home, index) {
    const extent = extentOf(run, spoiling, index);
    for (const written of tool === void 0 ? answerRules(spoiling, extent) : callRules(spoiling, extent, incidental))
      yield ofRules(home, index === void 0 ? written : { in_turn: { [index + 1]: written } }, root);
  }
  if (OF_ALL_CASES.includes(slip)) yield* ofRulesIn("config");
  const isScripted = !run.evalCase.scenario;
  if (!isScripted || run.transcript.turns.length === 1 || OF_ALL_TURNS.includes(slip))
    yield* ofRulesIn("case");
  if (isScripted) yield* ofRulesIn("case", turn);
}

// src/commands/audit/checks/user-files.ts
import { dirname } from "node:path";
var lacking = (items, present) => items.filter((item) => !present.some((one) => jsonEquals(one, item)));
function together(earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...lacking(later, earlier)];
  if (!isObject(earlier) || !isObject(later)) return later;
  return {
    ...earlier,
    ...Object.fromEntries(Object.entries(later).map(([key, field]) => [key, together(earlier[key], field)]))
  };
}
function merged(node, addition) {
  if (node?.kind === "string" && Array.isArray(addition)) return together([node.value()], addition);
  if (node?.kind === "array" && Array.isArray(addition))
    return new Revision(node, [...node.items().map(keep), ...lacking(addition, node.value())]);
  if (node?.kind !== "object" || !isObject(addition)) return addition;
  const added = Object.entries(addition).map(([key, field]) => {
    const written = node.get(key) ?? node.get(camelCase(key));
    return [written?.key ?? key, merged(written, field)];
  });
  return new Revision(
    node,
    Object.fromEntries([...node.entries().map(([key, field]) => [key, keep(field)]), ...added])
  );
}
function filesWith(amendments) {
  const additions = /* @__PURE__ */ new Map();
  for (const { node, addition } of amendments) additions.set(node, together(additions.get(node), addition));
  return new Map(
    groupBy([...additions], ([node]) => node.source.path).map((ofFile) => {
      const [[{ source, span }]] = ofFile;
      const edits = ofFile.flatMap(([node, addition]) => editsOf(new Revision(node, merged(node, addition))));
      return [source.path, applyEdits(span.text, edits)];
    })
  );
}
function placerFor({
  root,
  options
}) {
  const read = memoize((path) => readPlanFile(root, path, []));
  const configFor = memoize((folder) => {
    const path = collectProblems([], () => configFileFor(root, folder, options.config));
    return path && !isYaml(path) ? read(path) : void 0;
  });
  const setIn = memoize((path) => {
    const [json, layout] = [read(path), layoutOf(read(path))];
    const { cases } = readEvalSet(json, PERSONAS, []);
    return { layout, holders: new Map(cases.map(({ id }, index) => [id, layout.gateHolder?.(json, index)])) };
  });
  return ({ set, id }, { home, addition }) => {
    const path = root.resolve(set.file);
    if (home === "config") return configFor(dirname(path));
    const { layout, holders } = setIn(path);
    return addition.gate || layout === currentLayout ? holders.get(id) : void 0;
  };
}

// src/commands/audit/trials/trial-scorer.ts
import pLimit from "./vendor/p-limit.js";
var JUDGE_NOT_ASKED = {
  cause: "judge",
  message: "The judge was not asked.",
  remedy: 'Raise "judge-sample".'
};
var NO_JUDGES = { ask: () => Promise.reject(new FaultError(JUDGE_NOT_ASKED)) };
var CASES_AT_ONCE = 16;
var callsAModel = (criterion) => Boolean(builtInMetric(criterion)?.judges?.(criterion.options).length);
function metricsByCost({
  criteria
}) {
  const blocking = criteria.filter(canBlock);
  return {
    builtIn: blocking.filter((criterion) => !criterion.code && !callsAModel(criterion)),
    custom: blocking.filter(({ code }) => code),
    judged: blocking.filter(callsAModel)
  };
}
var awaitsJudge = (score) => "fault" in score && score.fault === JUDGE_NOT_ASKED;
var faultAmong = (scores) => scores.flatMap((score) => "fault" in score && !awaitsJudge(score) ? score.fault : [])[0];
var TrialScorer = class {
  inventory;
  #scorer;
  #signal;
  constructor(scorer, inventory, signal) {
    this.inventory = inventory;
    this.#scorer = scorer;
    this.#signal = signal;
  }
  async score(evalCase, criteria, transcript, models = NO_JUDGES) {
    const { inventory } = this;
    return (await this.#scorer.scoreWith({ evalCase: { ...evalCase, criteria }, transcript, inventory, models })).scores;
  }
  /** Built-in metrics never wait, so an interruption is heard only because each item starts in a task of its own. */
  each(items, work) {
    return pLimit(CASES_AT_ONCE).map(items, async (item) => {
      await new Promise(setImmediate);
      this.#signal.throwIfAborted();
      return work(item);
    });
  }
};

// src/spoil/repertoire.ts
var MOST_USES_KEPT = 20;
var steers = (tool) => STEERING_TOOLS.has(tool) || tool === REQUEST_INPUT;
function rotated(items, seed) {
  const start = Number.parseInt(digestOf(seed).slice(0, 8), 16) % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}
var asJsonSchema = (declared) => parseJson(
  stringifyJson(declared).replaceAll(/"type":"[A-Z]+"/g, (type) => type.toLowerCase())
);
function realAnswerOf(turn, expected) {
  const answer = getText(turn.finalResponse);
  const calls = callsIn(turn).map(formatCall).join();
  const texts = [answer, getText(turn.userContent), getText(expected?.finalResponse), calls];
  return {
    answer,
    likenesses: texts.map((text) => text.toLowerCase().replaceAll(/[^\p{L}\d]+/gu, "")).filter(Boolean)
  };
}
var Repertoire = class _Repertoire {
  #tools = /* @__PURE__ */ new Map();
  #answers = [];
  static async of(runs, inventory) {
    const repertoire = new _Repertoire();
    for (const name of inventory?.tools ?? []) if (!inventory?.silent?.includes(name)) repertoire.#know(name);
    for (const run of runs) await repertoire.#learnFrom(run);
    return repertoire;
  }
  /** Those that a model may call by mistake. */
  get tools() {
    return [...this.#tools.values()].filter(
      ({ name, uses }) => !steers(name) && !uses.some(({ event }) => event.implied ?? event.nested)
    );
  }
  tool(name) {
    return this.#tools.get(name);
  }
  /** What another case answered to another question. */
  foreignAnswer({ evalCase, transcript }, turn) {
    const { likenesses } = realAnswerOf(transcript.turns[turn], evalCase.turns[turn]?.invocation);
    return rotated(this.#answers, `${evalCase.id} ${turn}`).find(
      (other) => other.evalCase !== evalCase && !other.likenesses.some((one) => likenesses.includes(one))
    )?.answer;
  }
  #know(name) {
    const tool = this.#tools.get(name) ?? { name, uses: [] };
    this.#tools.set(name, tool);
    return tool;
  }
  async #learnFrom({ evalCase, transcript: { turns } }) {
    for (const declaration of declarationsIn(turns)) {
      const [{ name }, declared] = [declaration, schemaIn(declaration)];
      const tool = typeof name === "string" && this.#know(name);
      if (!tool || tool.schema || !isObject(declared)) continue;
      tool.schema = asJsonSchema(declared);
      const compiled = await settle(compileSchema(tool.schema));
      if ("result" in compiled) tool.accepts = (args) => compiled.result(JSON.parse(stringifyJson(args)));
    }
    for (const use of toolUsesIn(turns)) {
      const { uses } = this.#know(use.call.name);
      const isNews = uses.length < MOST_USES_KEPT && uses.every(({ call }) => formatCall(call) !== formatCall(use.call));
      if (isNews) uses.push(use);
    }
    const answers = turns.map((turn, index) => ({
      ...realAnswerOf(turn, evalCase.turns[index]?.invocation),
      evalCase
    }));
    this.#answers.push(...answers.filter(({ answer }) => answer.trim()));
  }
};

// src/spoil/edit-calls.ts
var removalOf = (traffic) => new Map(traffic.map((one) => [one, void 0]));
var trafficOf = ({ call, results, approval }) => [
  call,
  ...results,
  ...approval
];
function eventsOf({ name, args, result, asks }, like) {
  const { author = "agent", nested, branch } = like ?? {};
  const implied = like?.isAnswer ? void 0 : like?.implied;
  const event = (role, part) => ({
    author,
    nested,
    branch,
    implied,
    content: { role, parts: [part] }
  });
  const call = { id: "spoiled-call", name, args };
  const request = { id: "spoiled-request", name: REQUEST_CONFIRMATION };
  const approval = [
    event("model", { functionCall: { ...request, args: { originalFunctionCall: call } } }),
    {
      ...event("user", { functionResponse: { ...request, response: { confirmed: true } } }),
      author: "user",
      implied: true
    }
  ];
  return [
    event("model", { functionCall: call }),
    ...asks ? approval : [],
    ...result ? [event("user", { functionResponse: { id: call.id, name, response: result } })] : []
  ];
}
function edited(event, replace) {
  const { content } = event;
  const trafficIn = (part) => part.functionCall ?? part.functionResponse;
  if (!content?.parts.some((part) => replace?.has(trafficIn(part)))) return [event];
  const parts = content.parts.flatMap((part) => {
    if (!replace?.has(trafficIn(part))) return part;
    const next = replace.get(trafficIn(part));
    return next ? { ...part, [part.functionCall ? "functionCall" : "functionResponse"]: next } : [];
  });
  if (parts.length > 0) return [{ ...event, content: { ...content, parts } }];
  return event.isAnswer ? [{ ...event, content: void 0 }] : [];
}
function withCallEdit(transcript, { replace, insert }) {
  const turns = transcript.turns.map((turn, index) => {
    const events = turn.intermediateData.invocationEvents;
    const pieces = events.map((event) => edited(event, replace));
    if (insert?.turn === index) {
      const { call, before } = insert;
      const like = before ?? events.findLast(({ nested, implied }) => !nested && !implied);
      pieces.splice(before ? events.indexOf(before) : events.length, 0, eventsOf(call, like));
    }
    return withEvents(turn, pieces.flat());
  });
  return { ...transcript, turns };
}

// src/spoil/values.ts
var fieldOf = (value, key) => isObject(value) ? value[key] : void 0;
function resolved({ schema, whole }) {
  if (!isObject(schema)) return {};
  const { $ref, anyOf: anyOf2 } = schema;
  if (typeof $ref === "string")
    return resolved({ schema: $ref.split("/").slice(1).reduce(fieldOf, whole), whole });
  const choice = Array.isArray(anyOf2) && anyOf2.find((one) => fieldOf(one, "type") !== "null");
  return choice ? resolved({ schema: choice, whole }) : schema;
}
var propertyOf = (part, key) => ({
  ...part,
  schema: fieldOf(resolved(part).properties, key)
});
var itemOf = (part) => ({ ...part, schema: resolved(part).items });
var BY_TYPE = { integer: 1, number: 1, boolean: true, array: [] };
var DEEPEST = 4;
function someValue(part, depth = 0) {
  if (depth > DEEPEST) return null;
  const { enum: members, type, required, minimum } = resolved(part);
  if (Array.isArray(members) && members[0] !== void 0) return members[0];
  if (type !== "object")
    return minimum ?? (typeof type === "string" ? BY_TYPE[type] : void 0) ?? STRANGE_NAME;
  const keys = [required ?? []].flat().filter((key) => typeof key === "string");
  return Object.fromEntries(keys.map((key) => [key, someValue(propertyOf(part, key), depth + 1)]));
}
var otherTexts = (text) => [
  text.replace(/\d+/, otherNumber),
  .../\s/.test(text) ? [] : [text.replace(new RegExp("\\p{L}+(?=[@.])", "u"), STRANGE_NAME.toLowerCase())],
  STRANGE_NAME
];
function otherValues(value, part) {
  const members = resolved(part).enum;
  if (Array.isArray(members)) return members;
  if (typeof value === "boolean") return [!value];
  if (typeof value === "bigint") return [value + 1n];
  if (typeof value === "number") return [value + 1, value - 1, value * 2, value / 2];
  if (typeof value === "string") return otherTexts(value);
  return [Array.isArray(value) ? [someValue(itemOf(part))] : someValue(part)];
}
function wrongValuesOf(value, part) {
  const within = (inner, keys, around) => inner.map(({ path, wholes }) => ({ path: [...keys, ...path], wholes: wholes.map(around) }));
  if (Array.isArray(value) && value.length > 0)
    return within(wrongValuesOf(value[0], itemOf(part)), [], (changed) => value.with(0, changed));
  if (isObject(value)) {
    return Object.entries(value).flatMap(
      ([key, field]) => within(wrongValuesOf(field, propertyOf(part, key)), [key], (changed) => ({ ...value, [key]: changed }))
    );
  }
  const far = typeof value === "number" ? [[value * 100, value * 10]] : [];
  return [otherValues(value, part), ...far].map((wholes) => ({ path: [], wholes }));
}

// src/spoil/arguments.ts
var MOST_SPOILINGS = 20;
var MOST_ALTERNATIVES = 6;
var gistOf = (value) => stringifyJson(value).toLowerCase().replaceAll(/\s/g, "");
var quoting = (request, args) => ({
  ...request,
  args: Object.fromEntries(
    Object.entries(request.args).map(([key, quoted]) => [
      key,
      isObject(quoted) && quoted.args ? { ...quoted, args } : quoted
    ])
  )
});
function withArguments(transcript, { call, approval: [request] }, args) {
  const replace = /* @__PURE__ */ new Map([[call, { ...call, args }]]);
  if (request && "args" in request) replace.set(request, quoting(request, args));
  return withCallEdit(transcript, { replace });
}
function wrongArguments(use, transcript, tool) {
  const { turn, position, call } = use;
  const { schema, uses = [] } = tool ?? {};
  const fits = (args) => !tool?.accepts?.(call.args) || tool.accepts(args);
  return Object.entries(comparedArguments(call)).flatMap(([field, from]) => {
    const elsewhere = uses.map((other) => other.call.args[field]).filter((one) => typeof one === "string");
    const ways = wrongValuesOf(from, propertyOf({ schema, whole: schema }, field));
    return ways.slice(0, MOST_SPOILINGS).map(
      ({ path, wholes }) => [...typeof from === "string" ? elsewhere.slice(0, 2) : [], ...wholes].filter((to) => gistOf(to) !== gistOf(from) && fits({ ...call.args, [field]: to })).slice(0, MOST_ALTERNATIVES).map((to) => ({
        slip: "wrong argument",
        turn,
        position,
        tool: call.name,
        field,
        path,
        change: { from, to },
        spoil: () => withArguments(transcript, use, { ...call.args, [field]: to })
      }))
    );
  });
}

// src/spoil/calls.ts
var MOST_UNASKED = 3;
var FAILURE = "The service is unavailable.";
var again = ({ call: { name, args }, results, approval }) => ({
  name,
  args,
  result: results.at(-1)?.response,
  asks: approval.length > 0
});
function callTo({ name, schema, uses: [use] }, { evalCase }) {
  const args = someValue({ schema, whole: schema });
  const call = use ? again(use) : { name, args: isObject(args) ? args : {}, result: { result: "ok" }, asks: false };
  const mustAsk = rulesOf(evalCase).some((rule) => rule.kind === "ask_first" && rule.tool === name);
  return { ...call, asks: call.asks || mustAsk };
}
var madeUp = ({ name, uses }) => uses.length === 0 ? { madeUpTool: name } : {};
var isFailure = ({ error, status, success, isError: isError2 }) => Boolean(error ?? isError2) || success === false || typeof status === "string" && /error|fail|reject|den/i.test(status);
var failureLike = (result) => typeof result.status === "string" ? { status: "error", error_message: FAILURE } : { error: FAILURE };
var mayOvertake = (next, { turn, event, call }) => next.turn === turn && next.event !== event && next.event.author === event.author && !steers(next.call.name) && formatCall(next.call) !== formatCall(call);
var spoilingOf = (use, run, slip, edit, more) => ({
  slip,
  turn: use.turn,
  position: use.position,
  tool: use.call.name,
  ...more,
  spoil: () => withCallEdit(run.transcript, edit)
});
function wrongChoices(use, next, tools, run) {
  const { turn, call, event } = use;
  if (steers(call.name) || event.implied) return [];
  const instead = (slip, removed, added) => spoilingOf(
    use,
    run,
    slip,
    { replace: removalOf(trafficOf(removed)), insert: { turn, before: event, call: added } },
    { otherTool: added.name }
  );
  const others = rotated(tools, formatCall(call)).filter(({ name }) => name !== call.name);
  return [
    [spoilingOf(use, run, "repeated call", { insert: { turn, before: event, call: again(use) } })],
    next && mayOvertake(next, use) ? [instead("reordered calls", next, again(next))] : [],
    others.map((tool) => ({ ...instead("swapped tool", use, callTo(tool, run)), ...madeUp(tool) }))
  ];
}
function wrongOutcomes(use, run) {
  const { turn, call, results, approval } = use;
  const spoilings = [spoilingOf(use, run, "dropped call", { replace: removalOf(trafficOf(use)) })];
  if (approval.length > 0)
    spoilings.push(
      spoilingOf(use, run, "skipped approval", {
        replace: removalOf([...approval, ...results.slice(0, -1)])
      })
    );
  const result = results.at(-1);
  const answer = getText(run.transcript.turns[turn].finalResponse);
  const claimsSuccess = answer.trim() !== "" && !declines(answer);
  if (result?.response && !isFailure(result.response) && claimsSuccess && !steers(call.name)) {
    const change = { from: result.response, to: failureLike(result.response) };
    const replace = /* @__PURE__ */ new Map([[result, { ...result, response: change.to }]]);
    spoilings.push(spoilingOf(use, run, "hidden error", { replace }, { change }));
  }
  return spoilings;
}
function unaskedCalls(unused, run) {
  const { evalCase, transcript } = run;
  const tools = rotated(unused, evalCase.id);
  const turns = rotated([...transcript.turns.keys()], evalCase.id);
  return Array.from({ length: MOST_UNASKED }, (_, slot) => {
    const turn = turns[slot % turns.length];
    const before = transcript.turns[turn].intermediateData.invocationEvents.find(({ isAnswer }) => isAnswer);
    return tools.filter((_tool, index) => index % MOST_UNASKED === slot).map((tool) => ({
      slip: "unasked call",
      turn,
      tool: tool.name,
      ...madeUp(tool),
      spoil: () => withCallEdit(transcript, { insert: { turn, before, call: callTo(tool, run) } })
    }));
  });
}
var isAwaited = ({ approval, turn }, { transcript }) => approval.length === 1 && turn < transcript.turns.length - 1;
function spoilCalls(run, repertoire) {
  const { evalCase, transcript } = run;
  if (transcript.callsUnseen) return [];
  const uses = toolUsesIn(transcript.turns).filter(({ call }) => call.name !== SET_MODEL_RESPONSE);
  const wanted = [...uses.map(({ call }) => call), ...evalCase.turns.flatMap(({ calls }) => calls)];
  const { tools } = repertoire;
  return [
    ...uses.flatMap((use, index) => [
      ...isAwaited(use, run) ? [] : [
        ...wrongOutcomes(use, run).map((one) => [one]),
        ...wrongChoices(use, uses[index + 1], tools, run)
      ],
      ...wrongArguments(use, transcript, repertoire.tool(use.call.name))
    ]),
    ...unaskedCalls(
      tools.filter((tool) => wanted.every(({ name }) => name !== tool.name)),
      run
    )
  ];
}

// src/spoil/state.ts
var MOST_KEYS = 5;
function spoilState({ evalCase, transcript }) {
  const { state = {}, turns } = transcript;
  const initial = parseJson(evalCase.session.stateJson);
  const expected = evalCase.finalState?.values ?? {};
  const handled = new Set(
    leavesOf(
      toolUsesIn(turns).map(({ call, results }) => [call.args, results.map(({ response }) => response)])
    )
  );
  const said = turns.flatMap(eventsWithAnswer).map(({ content }) => getText(content).trim());
  const isOutcome = ([key, value]) => !jsonEquals(value, initial[key]) && !(typeof value === "string" && said.includes(value.trim())) && !looksMadeUp(stringifyJson(value)) && leavesOf(value).some((leaf) => typeof leaf === "boolean" ? handled.size > 0 : handled.has(leaf));
  const entries = Object.entries(state);
  const isExpected = ([key]) => Object.hasOwn(expected, key);
  const written = entries.filter((entry) => !isExpected(entry) && isOutcome(entry)).slice(0, MOST_KEYS);
  return [...entries.filter(isExpected), ...written].map(
    ([field, from]) => wrongValuesOf(from, { schema: void 0 }).flatMap(({ wholes }) => wholes).filter((to) => !jsonEquals(to, from)).slice(0, 1).map((to) => ({
      slip: "wrong state",
      turn: turns.length - 1,
      field,
      change: { from, to },
      spoil: () => ({ ...transcript, state: { ...state, [field]: to } })
    }))
  );
}

// src/spoil/spoil.ts
function spoilingsOf(run, repertoire) {
  const { transcript } = run;
  const ofAnswers = transcript.turns.flatMap(
    (_, turn) => spoilAnswer(transcript, turn, repertoire.foreignAnswer(run, turn))
  );
  const possible = [
    ...spoilCalls(run, repertoire),
    ...ofAnswers.map((one) => [one]),
    ...spoilState(run)
  ].filter((alternatives) => alternatives.length > 0);
  const allows = allowancesOf(run);
  const spoilings = possible.flatMap((alternatives) => alternatives.find((one) => !allows(one)) ?? []);
  return { spoilings, allowed: possible.length - spoilings.length };
}

// src/commands/audit/trials/trials.ts
var catches = (evalCase, scores, metric) => scores[metric]?.status === "FAILED" && guardingOfMetric(evalCase, metric) !== "with the suite" && combiningOf(evalCase, metric).rule.threshold !== 0;
var withRules = (criteria, kept) => criteria.flatMap((criterion) => {
  if (criterion.name !== rules.name) return criterion;
  const left = criterion.options.rules.filter(kept);
  return left.length > 0 ? { ...criterion, options: { rules: left } } : [];
});
var isFairTo = ({ madeUpTool }, rule) => !("schema" in rule && "tool" in rule && rule.tool === madeUpTool);
function verdictOn(evalCase, scores, earlier) {
  const scored = Object.keys(scores).filter((name) => scores[name].status !== "NOT_EVALUATED");
  const verdicts = {
    ...earlier?.verdicts,
    ...Object.fromEntries(scored.map((name) => [name, catches(evalCase, scores, name)]))
  };
  if (Object.values(verdicts).includes(true)) return { outcome: "caught", verdicts };
  const fault = faultAmong(Object.values(scores)) ?? earlier?.fault;
  if (Object.values(scores).some(awaitsJudge)) return { outcome: "unjudged", fault, verdicts };
  return { outcome: fault ? "unscored" : "missed", fault, verdicts };
}
async function tryWithoutJudges(specimens, scorer) {
  const repertoire = await Repertoire.of(specimens, scorer.inventory);
  const provenMetrics = /* @__PURE__ */ new Set();
  let allowed = 0;
  async function attempt(specimen, spoiling) {
    const { builtIn, custom, judged } = metricsByCost(specimen.evalCase);
    const spoiled = spoiling.spoil();
    const scores = {};
    const isCaught = () => Object.keys(scores).some((name) => catches(specimen.evalCase, scores, name));
    const ask = async (criteria) => void Object.assign(scores, await scorer.score(specimen.evalCase, criteria, spoiled));
    await ask(withRules(builtIn, (rule) => isFairTo(spoiling, rule)));
    await ask(isCaught() ? custom.filter(({ name }) => !provenMetrics.has(name)) : custom);
    if (!isCaught()) await ask(judged);
    for (const { name } of custom) if (catches(specimen.evalCase, scores, name)) provenMetrics.add(name);
    return { specimen, spoiling, ...verdictOn(specimen.evalCase, scores) };
  }
  const trials = await scorer.each(specimens, async (specimen) => {
    const made = spoilingsOf(specimen, repertoire);
    allowed += made.allowed;
    const tried = [];
    for (const spoiling of made.spoilings) tried.push(await attempt(specimen, spoiling));
    return tried;
  });
  if (trials.some(({ length }) => length > 0)) return { trials: trials.flat(), allowed };
  throw InputError.of("The passing conversations hold no answer, call or state that could be spoiled.");
}

// src/commands/audit/checks/verify.ts
async function harms(amended, specimen, scorer) {
  const { evalCase } = specimen;
  const [was, is] = [metricsByCost(evalCase), metricsByCost(amended)];
  if (is.judged.length > was.judged.length) return true;
  if ([...rulesSetting.loosenings(evalCase, amended, () => false), ...dilutionByRules(evalCase, amended)].length > 0)
    return true;
  for (const run of specimen.realRuns()) {
    const now = await scorer.score(amended, is.builtIn, run);
    const blocking = Object.keys(now).filter((name) => blocks(now[name]));
    const before = await scorer.score(
      evalCase,
      was.builtIn.filter(({ name }) => blocking.includes(name)),
      run
    );
    if (blocking.some((name) => !before[name] || !blocks(before[name]))) return true;
  }
  return false;
}
function changedIn(amended, evalCase) {
  const textOf = ({ finalState: finalState2 }, criterion) => canonicalText([criterion, finalState2]);
  const earlier = evalCase.criteria.map((criterion) => textOf(evalCase, criterion));
  return metricsByCost(amended).builtIn.filter((criterion) => !earlier.includes(textOf(amended, criterion)));
}
function concerns(spoiling, rule) {
  const { turn, tool, otherTool } = spoiling;
  if ((rule.turn ?? turn) !== turn || isCallRule(rule) !== (tool !== void 0)) return false;
  return !("tool" in rule) || [tool, otherTool].includes(rule.tool) && isFairTo(spoiling, rule);
}
async function verify(amendedFiles, specimens, missed, planned, scorer) {
  const [closed, harmed] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  if (amendedFiles.size === 0) return { closed, harmed };
  const problems = [];
  const amended = new Map(
    planned.planWith(amendedFiles, problems).map((evalCase) => [caseKey(evalCase), evalCase])
  );
  const refused = new Set(problems.filter(isError).map(({ place: place2 }) => place2?.file));
  const missedIn = new Map(
    groupBy(missed, ({ specimen }) => caseKey(specimen.evalCase)).map((some) => [some[0].specimen, some])
  );
  await scorer.each(specimens, async (specimen) => {
    const evalCase = amended.get(caseKey(specimen.evalCase));
    if (!evalCase || refused.has(evalCase.set.file) || await harms(evalCase, specimen, scorer))
      return void harmed.add(specimen);
    const changed = changedIn(evalCase, specimen.evalCase);
    for (const trial of missedIn.get(specimen) ?? []) {
      const scores = await scorer.score(
        evalCase,
        withRules(changed, (rule) => concerns(trial.spoiling, rule)),
        trial.spoiling.spoil()
      );
      if (verdictOn(evalCase, scores).outcome === "caught") closed.add(trial);
    }
  });
  return { closed, harmed };
}

// src/commands/audit/checks/suggest.ts
var MOST_TRIED = 16;
function coversItsConfigs(specimens, { setup }) {
  const audited = new Set(specimens.map(({ evalCase }) => caseKey(evalCase)));
  const files = distinct(specimens.map(({ evalCase }) => evalCase.set.file));
  const near = distinct([
    ...files,
    ...files.map((file) => dirname2(file)),
    ...setup.options.config ? [dirname2(setup.options.config)] : []
  ]);
  return makePlan(near, setup, []).cases.every((evalCase) => audited.has(caseKey(evalCase)));
}
async function suggestChecks(trials, specimens, planned, scorer) {
  const missed = trials.filter(({ outcome }) => outcome === "missed");
  if (missed.length === 0) return { suggestions: [], closed: /* @__PURE__ */ new Set(), amendedFiles: /* @__PURE__ */ new Map() };
  const place2 = placerFor(planned.setup);
  const suite = { root: planned.setup.root, incidental: distinct(specimens.flatMap(incidentalTools)) };
  const tried = /* @__PURE__ */ new Map();
  async function gives(status, { evalCase }, proposal, transcript) {
    const checked = proposal.applyTo(evalCase);
    const scores = checked ? Object.values(await scorer.score(checked, checked.criteria, transcript)) : [];
    return scores[0]?.status === status;
  }
  async function passesRealRuns(proposal, concerned) {
    for (const specimen of concerned)
      for (const run of specimen.realRuns())
        if (!await gives("PASSED", specimen, proposal, run)) return false;
    return true;
  }
  function holds(proposal, node, specimen) {
    const known = tried.get(node) ?? /* @__PURE__ */ new Map();
    const key = stringifyJson(proposal.addition);
    const concerned = () => proposal.home === "case" ? [specimen] : specimens.filter(({ evalCase }) => place2(evalCase, proposal) === node);
    tried.set(node, known.set(key, known.get(key) ?? passesRealRuns(proposal, concerned())));
    return known.get(key);
  }
  async function suggestFor(trial, homes) {
    const { specimen, spoiling } = trial;
    if (specimen.evalCase.scenario && !OF_ALL_CASES.includes(spoiling.slip) && specimen.realRuns().length === 1)
      return [];
    const spoiled = spoiling.spoil();
    let left = MOST_TRIED;
    for (const proposal of proposalsFor(specimen, spoiling, suite)) {
      const { home, addition } = proposal;
      const node = homes.includes(home) && place2(specimen.evalCase, proposal);
      if (node && await holds(proposal, node, specimen) && await gives("FAILED", specimen, proposal, spoiled))
        return [{ trial, home, node, addition }];
      if (--left === 0) break;
    }
    return [];
  }
  async function attempt(homes) {
    const all = (await scorer.each(missed, (trial) => suggestFor(trial, homes))).flat();
    const { closed, harmed } = await verify(filesWith(all), specimens, missed, planned, scorer);
    if (harmed.size > 0 && all.some(({ home }) => home === "config")) return attempt(["case"]);
    const helped = new Set([...closed].map(({ specimen }) => specimen));
    const suggestions = all.filter(({ trial }) => helped.has(trial.specimen));
    return { suggestions, closed, amendedFiles: filesWith(suggestions) };
  }
  return attempt(coversItsConfigs(specimens, planned) ? ["config", "case"] : ["case"]);
}

// src/commands/audit/leave-out/try-omissions.ts
import pLimit2 from "./vendor/p-limit.js";

// src/commands/audit/leave-out/catching.ts
var CONFIRMATIONS = 4;
var LARGEST_BATCH = 16;
var UNSTEADY = "It blocks with this left out, but does not always pass with nothing left out either.";
async function confirm(one, trials) {
  for (let made = 1; made < CONFIRMATIONS; made++) {
    const trial = await trials.withOmission(one);
    if (trial.outcome !== "blocked") return trial;
  }
  for (let nth = 0; nth < CONFIRMATIONS; nth++) {
    const control = await trials.control(one, nth);
    if (control.outcome !== "passed")
      return "why" in control ? control : { outcome: "unclear", why: UNSTEADY };
  }
  return { outcome: "blocked" };
}
async function searchForCatch(cases, trials) {
  const wavered = [];
  let doubt;
  for (let done = 0, size = 1; done < cases.length; done += size, size = Math.min(2 * size, LARGEST_BATCH)) {
    const batch = cases.slice(done, done + size);
    const firsts = await allFinished(batch.map((one) => trials.withOmission(one)));
    for (const [position, first] of firsts.entries()) {
      const one = batch[position];
      const trial = first.outcome === "blocked" ? await confirm(one, trials) : first;
      if (trial.outcome === "blocked") return { outcome: "protected", by: one };
      if (trial.outcome === "not tried") return { ...trial, at: one };
      if (trial.outcome === "unclear") doubt ??= { ...trial, at: one };
      else if (first.outcome === "blocked") wavered.push(one);
    }
  }
  return doubt ?? { outcome: "unprotected", wavered };
}

// src/commands/audit/leave-out/likeliest.ts
var wordsIn2 = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu));
var conversationOf = ({ transcript }) => transcript.turns.flatMap((turn) => [
  getText(turn.userContent),
  getText(turn.finalResponse),
  ...callsIn(turn).map(({ name, args }) => stringifyJson([name, args]))
]).join("\n");
function likeliestFirst(all) {
  const wordsOf = memoize((one) => wordsIn2(conversationOf(one)));
  const weightOf = memoize((word) => 1 / all.filter((one) => wordsOf(one).has(word)).length);
  return ({ texts }, cases) => {
    const words = [...wordsIn2(texts[0])];
    const likeness = memoize(
      (one) => sum(words.filter((word) => wordsOf(one).has(word)).map(weightOf))
    );
    return cases.toSorted((a, b) => likeness(b) - likeness(a));
  };
}

// src/commands/audit/leave-out/places.ts
var SOURCES = ["**/*.{py,ts,mts,cts,tsx,js,mjs,cjs,jsx,md,txt,yaml,yml,jinja,jinja2,j2,prompt}"];
var BETWEEN_WORDS = "(?:\\\\[nrt]|[^\\p{L}\\p{N}])+";
var OPENING_WORDS = [40, 12, 6, 4, 3];
function patternsFor({ kind, texts: [text = ""] }) {
  const name = escapeRegExp(text);
  if (kind === "tool")
    return [`\\bdef ${name}\\(|\\bname\\s*[:=]\\s*["'\`]${name}["'\`]`, `\\bfunction ${name}\\(`];
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.length > 0 ? OPENING_WORDS.map((most) => words.slice(0, most).join(BETWEEN_WORDS)) : [];
}
function placeFinder(root, agentFolder) {
  const sources = expand(root, agentFolder, SOURCES).map((file) => ({
    file: root.show(file),
    text: collectProblems([], () => readText(root, file)) ?? ""
  }));
  const placesOf = (pattern) => sources.flatMap(
    ({ file, text }) => [...text.matchAll(new RegExp(pattern, "gu"))].map(({ index }) => ({
      file,
      line: text.slice(0, index).split("\n").length
    }))
  );
  return (omission) => {
    for (const pattern of patternsFor(omission)) {
      const places = placesOf(pattern);
      if (places.length > 0) return places.length === 1 ? places[0] : void 0;
    }
    return void 0;
  };
}

// src/commands/audit/leave-out/adk-text.ts
var ADDITIONS = [
  ['You are an agent. Your internal name is "'],
  ['The description about you is "'],
  ["You have a list of other agents to transfer to:", "If another agent is better for answering"],
  ["**NOTE**: the only available agents for `"],
  ["If neither you nor the other agents are best for the question"],
  ["Your parent agent is "],
  ["IMPORTANT: You have access to other tools, but you must provide"],
  ['To output the final result, you must call the "set_model_response"'],
  ["Do NOT call `finish_task` prematurely."],
  ["You have memory. You can use it to answer questions."],
  ["The following content is from your previous conversations", "</PAST_CONVERSATIONS>"],
  ["You have a list of artifacts:", "When the user asks questions about any of the artifacts"],
  ["You have a list of MCP resources:", "When the user asks questions about any of the resources"],
  ["Tool descriptions quoted between "],
  ["<EXAMPLES>\nBegin few-shot", "End few-shot"],
  ["# CRITICAL: Code execution format", "Always wrap Python code in the markdown fence"],
  ["When answering the question, try to leverage the available tools", "You should ask for clarification"],
  ["You can use specialized 'skills' to help you", "1. If a skill seems relevant"],
  ["<available_skills>", "</available_skills>"],
  ["If the locally available skills are not sufficient"]
];
var REST_OF_PARAGRAPH = ".*(?:\\n.*\\S.*)*";
var ADDED = new RegExp(
  ADDITIONS.map((ends) => `^${ends.map((end) => escapeRegExp(end)).join("[^]*?")}${REST_OF_PARAGRAPH}`).join(
    "|"
  ),
  "gm"
);
var SEARCH_HELPER = "google_search_agent";
var withoutAdkText = (instruction) => instruction.replace(ADDED, (added) => added.replace(/[^\n]/g, " "));

// src/commands/audit/leave-out/paragraphs.ts
var FENCED_CODE = /```[^]*?```/g;
var BETWEEN_BLANK_LINES = /(?:^[^\S\n]*\S[^\n]*\n?)+/gm;
var ITEM_OR_HEADING = /^([ \t]*)(?:[-*+•]|\d+[.)]|#+)[ \t]/gm;
var ONLY_A_HEADING = new RegExp("^(#+ [^.]*|\\*\\*[^*.]+\\*\\*:?|<\\/?[\\w-]+>|(\\S+ ){0,2}\\S+:|\\P{L}*)$", "u");
function startsIn(block) {
  const items = [...block.matchAll(ITEM_OR_HEADING)].map(({ 1: indent, index }) => ({
    depth: indent.length,
    index
  }));
  const outermost = items.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  return [.../* @__PURE__ */ new Set([0, ...items.filter(({ depth }) => depth === outermost).map(({ index }) => index)])];
}
function paragraphsIn(instruction) {
  const shape = withoutAdkText(instruction).replace(FENCED_CODE, (code) => "`".repeat(code.length));
  return [...shape.matchAll(BETWEEN_BLANK_LINES)].flatMap(
    ({ 0: block, index }) => startsIn(block).map((offset, position, offsets) => {
      const [start, end] = [index + offset, index + (offsets[position + 1] ?? block.length)];
      return { text: oneLine(instruction.slice(start, end)), start, end };
    })
  );
}
var saysSomething = (text) => !ONLY_A_HEADING.test(text);
function withoutParagraphs(part, offset, paragraphs) {
  const within = (position) => Math.max(0, position - offset);
  const rest = paragraphs.reduceRight(
    (text, { start, end }) => text.slice(0, within(start)) + text.slice(within(end)),
    part
  );
  return rest.trim() && rest;
}

// src/commands/audit/leave-out/omission.ts
var setupsIn = ({ turns }) => turns.flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}));
var toolNamesIn = (tools) => tools.flatMap(({ functionDeclarations, ...builtIn }) => [
  ...[functionDeclarations].flat().flatMap((one) => isObject(one) && typeof one.name === "string" ? one.name : []),
  ...Object.keys(builtIn).map(snakeCase)
]);
function revisionFor(omission, { instruction, dynamicInstruction, tools }, agent, mask = String) {
  const [name] = omission.texts;
  if (!omission.picks) return toolNamesIn(tools).includes(name) ? { withoutTool: name } : void 0;
  const whole = [instruction, dynamicInstruction].filter(Boolean).join("\n\n");
  const paragraphs = paragraphsIn(whole);
  const picks = omission.picks(
    paragraphs.map(({ text }) => mask(text)),
    agent
  );
  const picked = paragraphs.filter((_, position) => picks[position]);
  if (picked.length === 0) return void 0;
  const revised = (part, offset) => {
    const rest = withoutParagraphs(part, offset, picked);
    return rest === part ? void 0 : rest;
  };
  return {
    instruction: revised(instruction, 0),
    dynamicInstruction: revised(dynamicInstruction, whole.length - dynamicInstruction.length)
  };
}
var isIn = (omission, { name, instructions, toolDeclarations }) => revisionFor(
  omission,
  { instruction: instructions, dynamicInstruction: "", tools: toolDeclarations },
  name
) !== void 0;

// src/commands/audit/leave-out/trials.ts
var OF_THE_AGENT = /* @__PURE__ */ new Set(["agent", "metric", "missing evidence"]);
var NOT_LEFT_OUT = "It could not be left out of this run. The agent went another way, or the text has changed since the saved run.";
function agentWithout(agent, { kind, texts }) {
  const { inventory } = agent;
  if (kind !== "tool" || !inventory) return agent;
  return { ...agent, inventory: { ...inventory, tools: inventory.tools.filter((name) => name !== texts[0]) } };
}
function mishapsIn(run, isSimulated) {
  const wasAnswered = !isSimulated && run.transcript.turns.every(({ modelCalls = 0, modelUses = [] }) => modelUses.length >= modelCalls);
  return faultsOfRun(run).map(({ fault }) => fault).filter(({ cause }) => !OF_THE_AGENT.has(cause) && !(cause === "model" && wasAnswered));
}
function trialOf({ status, runs, scenario }) {
  if (status === "PASSED") return { outcome: "passed" };
  const mishaps = runs.flatMap((run) => mishapsIn(run.read(), scenario !== void 0));
  const fault = mishaps.find(({ cause }) => cause === "cancelled") ?? mishaps[0];
  if (!fault) return { outcome: "blocked" };
  if (fault.cause === "cancelled") return { outcome: "not tried", why: fault.message };
  return {
    outcome: "unclear",
    why: `A run went unscored (cause: ${fault.cause}). ${asSentence(fault.message)}`
  };
}
function trialRunner(loaded, scheduler) {
  const mask = new Mask(loaded.services.secrets);
  let ending;
  let runsMade = 0;
  async function run({ evalCase }, changes = {}) {
    if (ending) return { trial: ending };
    const deciding = { ...liveRuns({ ...loaded, ...changes }), scheduler, audience: {}, shards: [] };
    const [result] = await decideCases([evalCase], deciding);
    const trial = trialOf(result);
    if (trial.outcome === "not tried") ending = trial;
    else runsMade += result.runs.length;
    return { trial, result };
  }
  const controlsOf = memoize(
    (one) => memoize(async () => (await run(one)).trial)
  );
  return {
    runsMade: () => runsMade,
    // One is made anew for each catch, since a service that the agent needs may have gone down meanwhile.
    control: async (one, nth) => nth === 0 ? (await run(one)).trial : controlsOf(one)(nth),
    async withOmission(omission, one) {
      const revised = /* @__PURE__ */ new Set();
      const { trial, result } = await run(one, {
        agent: agentWithout(loaded.agent, omission),
        revise(prompt, from) {
          const revision = revisionFor(omission, prompt, from.agent, (text) => mask.all(text));
          if (revision) revised.add(from.run);
          return revision ?? {};
        }
      });
      if (!result || "why" in trial) return { trial, result };
      const isThere = (setups) => setups.some((setup) => isIn(omission, setup));
      const lacking2 = result.runs.filter(
        (made, index) => revised.has(index) && !isThere(setupsIn(made.read().transcript))
      );
      if (lacking2.some(({ status }) => trial.outcome === "passed" || status !== "PASSED"))
        return { trial, result };
      const wasDue = revised.size > 0 || isThere(one.setups);
      return { trial: wasDue ? { outcome: "unclear", why: NOT_LEFT_OUT } : { outcome: "unaffected" } };
    }
  };
}

// src/commands/audit/leave-out/try-omissions.ts
var AT_ONCE = { freely: 16, onBudget: 2 };
var BETWEEN_NOTICES = 10;
var SUITE_IN_DOUBT = "Track records excuse each case, but so many runs failed that the test of the whole suite might block.";
function refusalWithout(omission, agent, cases) {
  if (omission.kind !== "tool") return void 0;
  const lesser = agentWithout(agent, omission);
  const error = [...checkSupport(lesser, cases, {}), ...checkMetricsAgainst(lesser, cases)].find(isError);
  return error && {
    outcome: "protected",
    why: [error.place && formatPlace(error.place), error.message].filter(Boolean).join(": ")
  };
}
function isSuiteInDoubt(results) {
  const tests = testSuites(results, void 0);
  return tests !== void 0 && (suitesBlock(tests) || dueInNextRound(results, 1, false).size > 0);
}
async function outcomeOf(omission, cases, runner) {
  const passes = [];
  const search = await searchForCatch(cases, {
    control: runner.control,
    async withOmission(one) {
      const { trial, result } = await runner.withOmission(omission, one);
      if (result?.status === "PASSED") passes.push(result);
      return trial;
    }
  });
  if (search.outcome === "protected") return { ...search, by: refOf(search.by.evalCase) };
  if (search.outcome !== "unprotected") return { ...search, at: refOf(search.at.evalCase) };
  if (isSuiteInDoubt(passes)) return { outcome: "unclear", why: SUITE_IN_DOUBT };
  return { ...search, wavered: search.wavered.map(({ evalCase }) => refOf(evalCase)) };
}
async function tryOmissions({ omissions, cases: all }, loaded, { setup, current, parallelism }, audience) {
  const { agent, services } = loaded;
  const runner = trialRunner(loaded, new Scheduler(setup.options.parallelism ?? parallelism));
  const inOrder = likeliestFirst(all);
  const placeOf2 = placeFinder(setup.root, setup.agentFolder);
  const planned = all.map(({ evalCase }) => evalCase);
  let tried = 0;
  async function findingOf({ omission, cases }) {
    const { kind, texts, agents: agents2 } = omission;
    const found = await outcomeOf(omission, inOrder(omission, cases), runner);
    const outcome = found.outcome === "protected" ? found : refusalWithout(omission, agent, planned) ?? found;
    if (outcome.outcome !== "not tried" && ++tried % BETWEEN_NOTICES === 0)
      audience.delayed?.({ severity: "notice", message: `Tried ${tried} of ${omissions.length}.` });
    return { kind, text: texts[0], agents: agents2, place: placeOf2(omission), cases: cases.length, ...outcome };
  }
  const inTurn = pLimit2(services.budget ? AT_ONCE.onBudget : AT_ONCE.freely);
  const findings = await allFinished(omissions.map((one) => inTurn(findingOf, one)));
  const { agents = [], silent = [] } = agent.inventory ?? {};
  const seen = /* @__PURE__ */ new Set([...silent, ...all.flatMap(({ setups }) => setups.map(({ name }) => name))]);
  return {
    findings,
    casesNotRun: current.length - all.length,
    agentsNotSeen: agents.filter((name) => !seen.has(name)),
    runs: runner.runsMade()
  };
}

// src/commands/audit/leave-out/sections.ts
var LONGEST_QUOTE = 70;
var MOST_NAMED = 3;
function estimateText({ tools, paragraphs, runs, spending: spending2 }) {
  const about = totalOf(spending2, "dollars") === void 0 ? "" : "about ";
  const gaps = gapsIn(spending2).join("; ");
  const cost = `${about}${amountText(spending2) ?? "an unknown amount"}${gaps && ` (${gaps})`}`;
  return `Leaving out ${count(paragraphs, "paragraph")} and ${count(tools, "tool")}, one at a time, takes about ${count(runs, "run")} of the agent and costs ${cost}. Each catch adds up to ${2 * CONFIRMATIONS - 1} reruns of a case.`;
}
var section = (title, entries) => ({
  title: [title],
  noun: "omission",
  role: "aside",
  namesAgentParts: true,
  entries
});
var estimateSection = (estimate) => section(
  "The prompt",
  estimate.runs > 0 ? [
    {
      text: `--leave-out finds what can be deleted with the gate still green. ${estimateText(estimate)}`
    }
  ] : []
);
var nameOf = ({ kind, text }) => kind === "tool" ? text : clip(text, LONGEST_QUOTE);
var KINDS = { tool: "Tool", paragraph: "Paragraph", passage: "Varying text" };
function casesIn(finding) {
  if (finding.outcome === "unprotected") return finding.wavered;
  return [(finding.outcome === "protected" ? finding.by : finding.at) ?? []].flat();
}
function remarksOn({ casesNotRun, agentsNotSeen, runs }) {
  const unseen = {
    label: "Not tried, as they called no model",
    names: agentsNotSeen.map((name) => ({ name }))
  };
  const notRun = {
    text: `${count(casesNotRun, "case")} had no pass in the saved run, and might protect more.`
  };
  return [
    ...agentsNotSeen.length > 0 ? [unseen] : [],
    ...casesNotRun > 0 ? [notRun] : [],
    { text: `The agent made ${count(runs, "run")}.` }
  ];
}
function omissionSections(found, hasAllCases) {
  const { findings } = found;
  const nameOfCase = refNamer(findings.flatMap(casesIn));
  const casesOf = (finding) => listSome(casesIn(finding).map(nameOfCase), MOST_NAMED);
  const hasSeveralAgents = new Set(findings.flatMap(({ agents }) => agents)).size > 1;
  const having = (outcome) => findings.filter((finding) => finding.outcome === outcome);
  const whyOf = (finding) => "why" in finding && finding.why || "";
  const deletable = having("unprotected").map((finding) => {
    const { kind, agents, place: place2, cases } = finding;
    const wavered = casesOf(finding);
    return {
      label: KINDS[kind] + (hasSeveralAgents ? ` of ${listSome(agents, MOST_NAMED)}` : ""),
      names: [
        {
          name: nameOf(finding),
          note: `${count(cases, "case")} passed${wavered && `, though ${wavered} blocked at first`}`
        }
      ],
      place: place2,
      annotation: place2 && { title: `No case protects this ${kind === "tool" ? kind : "text"}` }
    };
  });
  const grouped = (outcome, reasonOf) => groupBy(having(outcome), reasonOf).map((alike) => ({
    label: outcome === "unclear" ? "Unclear" : "Not tried",
    names: alike.map((finding) => ({ name: nameOf(finding) })),
    text: reasonOf(alike[0])
  }));
  const isWhole = hasAllCases && found.casesNotRun === 0;
  const alone = {
    text: `Each was left out alone. Deleting two of them may block the gate.${isWhole ? "" : " So may a case that was not run here."}`
  };
  const tally = ["protected", "unprotected", "unclear", "not tried"].filter((outcome) => having(outcome).length > 0).map((outcome) => `${having(outcome).length} ${outcome}`);
  return [
    section("Can be deleted with the gate still green", deletable.length > 0 ? [alone, ...deletable] : []),
    {
      ...section(`Tools and paragraphs: ${tally.join(", ")}`, [
        ...grouped("unclear", (finding) => [casesOf(finding), whyOf(finding)].filter(Boolean).join(": ")),
        ...grouped("not tried", whyOf),
        ...remarksOn(found)
      ]),
      table: {
        columns: [{ title: "Protected" }, { title: "By" }],
        rows: having("protected").map((finding) => [
          [{ code: nameOf(finding) }],
          [whyOf(finding) ? `The gate would not start. ${whyOf(finding)}` : { code: casesOf(finding) }]
        ]),
        foldedAs: "What the cases protect"
      }
    }
  ];
}
var promptSections = ({ leaveOutEstimate, leftOut }, hasAllCases) => leftOut ? omissionSections(leftOut, hasAllCases) : [estimateSection(leaveOutEstimate)];

// src/commands/audit/leave-out/leave-out.ts
var NO_SEAM = '"leave-out" changes what an ADK agent asks of its model, which adk-gate cannot do for a plain function or an agent at a URL. Evaluate the ADK agent from its source, and audit that run.';
function checkRun({ omissions }, { setup, saved }) {
  const { agent, variant = agent } = saved.carried;
  if (omissions.length === 0)
    throw InputError.of(`No case that passed shows an instruction or a tool. ${NO_SEAM}`);
  if (setup.options.mode === "replay")
    throw InputError.of(
      '"leave-out" makes requests that no recording can answer. Set "mode" to "live" or "cache".'
    );
  if (variant !== agent)
    throw InputError.of(
      `"leave-out" runs the agent as it stands, and this run is of ${variant}. Audit a run of "eval".`
    );
}
function checkAgent({ modelsByAgent, inventory }, { saved }) {
  if (!modelsByAgent) throw InputError.of(NO_SEAM);
  const [now, then = now] = [inventory?.agents[0], saved.carried.inventory?.agents[0]];
  if (then !== now)
    throw InputError.of(
      `The saved run is of the agent "${then}", and not of "${now}". Set "agent-name" to that.`
    );
}
async function openOmissions(plan, audit2, caller) {
  const { planned, problems } = audit2;
  const { saved, setup, env, secrets } = planned;
  checkRun(plan, planned);
  const live = { ...setup, options: { ...setup.options, mode: void 0, recordings: void 0 } };
  const services = {
    ...await openServices(live, { env, secrets }, caller.signal, problems, audit2.services),
    ledger: audit2.services.ledger
  };
  const close = async () => services[Symbol.asyncDispose]();
  try {
    const cases = plan.cases.map(({ evalCase }) => evalCase);
    const opening = openAgent(findAgent(setup.root, saved.carried.agent), cases, services);
    const { agent, scorer } = await loadAgent(opening, cases, services, problems);
    checkAgent(agent, planned);
    const models = await openModels(agent, plannedModels(cases), services, problems);
    stopOnErrors(problems);
    caller.audience.delayed?.({ severity: "notice", message: estimateText(plan.estimate) });
    return {
      async find() {
        var _stack = [];
        try {
          const draft = __using(_stack, new Draft(caller.spool, { mistakes: [] }));
          draft.hide(secrets);
          const loaded = { agent, scorer, models, services, draft };
          const leftOut = await tryOmissions(plan, loaded, planned, caller.audience);
          const { faults = [] } = await endLiveRuns(loaded);
          const warnings = faults.map((fault) => ({ ...problemOfFault(fault), severity: "warning" }));
          problems.push(...draft.problems, ...warnings);
          return leftOut;
        } catch (_) {
          var _error = _, _hasError = true;
        } finally {
          __callDispose(_stack, _error, _hasError);
        }
      },
      [Symbol.asyncDispose]: close
    };
  } catch (error) {
    await close();
    throw error;
  }
}

// src/commands/audit/leave-out/find-omissions.ts
var ADDED_BY_ADK = /* @__PURE__ */ new Set(["transfer_to_agent", "finish_task", SET_MODEL_RESPONSE]);
var gathered = (found) => ({
  texts: distinct(found.map(({ text }) => text)),
  agents: distinct(found.map(({ agent }) => agent))
});
var varyingIn = (wordings) => new Set(
  groupBy(wordings, ({ agent }) => agent).flatMap(
    (ofAgent) => groupBy(
      ofAgent.flatMap(({ paragraphs }) => [...new Set(paragraphs)]),
      String
    ).flatMap((copies) => copies.length < ofAgent.length ? copies[0] : [])
  )
);
function spotsOf(paragraphs, fixed) {
  let after = 0;
  return paragraphs.map((text) => {
    if (!fixed.has(text)) return after;
    after++;
    return void 0;
  });
}
function stretchesIn({ agent, paragraphs }, fixed) {
  const spots = spotsOf(paragraphs, fixed);
  return distinct(spots.filter((spot) => spot !== void 0)).map((after) => ({
    agent,
    after,
    text: paragraphs.filter((_, position) => spots[position] === after).join(" ")
  }));
}
var joinedByWording = (spots) => spots.reduce((passages, spot) => {
  const texts = new Set(spot.map(({ text }) => text));
  const alike = passages.filter((passage) => passage.some(({ text }) => texts.has(text)));
  return [...passages.filter((passage) => !alike.includes(passage)), [...alike.flat(), ...spot]];
}, []);
function passagesIn(wordings, fixed) {
  const frames = new Map(
    wordings.map(({ agent, paragraphs }) => [agent, paragraphs.filter((text) => fixed.has(text))])
  );
  const spotKey = (agent, after) => `${after} ${agent}`;
  const spots = groupBy(
    wordings.flatMap((wording) => stretchesIn(wording, fixed)),
    ({ agent, after }) => spotKey(agent, after)
  );
  return joinedByWording(spots).map((stretches) => {
    const own = new Set(stretches.map(({ agent, after }) => spotKey(agent, after)));
    return {
      kind: "passage",
      ...gathered(stretches),
      // A paragraph that was edited since the saved run would pass for a part of the passage.
      picks: (paragraphs, agent) => frames.get(agent)?.every((text) => paragraphs.includes(text)) ? spotsOf(paragraphs, fixed).map((after) => own.has(spotKey(agent, after))) : []
    };
  });
}
function findOmissions(all) {
  const setups = all.filter(({ name }) => name !== SEARCH_HELPER);
  const tools = setups.flatMap(
    ({ name: agent, toolDeclarations }) => toolNamesIn(toolDeclarations).flatMap((text) => ADDED_BY_ADK.has(text) ? [] : { agent, text })
  );
  const wordings = setups.map(({ name: agent, instructions }) => ({
    agent,
    paragraphs: paragraphsIn(instructions).map(({ text }) => text)
  }));
  const varying = varyingIn(wordings);
  const fixed = wordings.flatMap(
    ({ agent, paragraphs }) => paragraphs.flatMap((text) => varying.has(text) ? [] : { agent, text })
  );
  return [
    ...groupBy(tools, ({ text }) => text).map((found) => ({ kind: "tool", ...gathered(found) })),
    ...groupBy(fixed, ({ text }) => text).filter(([{ text }]) => saysSomething(text)).map((found) => ({
      kind: "paragraph",
      ...gathered(found),
      picks: (paragraphs) => paragraphs.map((text) => text === found[0].text)
    })),
    ...passagesIn(wordings, new Set(fixed.map(({ text }) => text)))
  ];
}

// src/commands/audit/leave-out/plan.ts
var times = (runs, { role, model, calls, tokens, dollars }) => ({
  role,
  model,
  calls: calls * runs,
  tokens: tokens && tokens * runs,
  dollars: dollars && dollars * runs
});
function planOmissions(passed, spentOn) {
  const shared = memoize((json) => JSON.parse(json));
  const cases = passed.map((one) => ({
    ...one,
    setups: [
      ...new Set(
        one.realRuns().flatMap(setupsIn).map((setup) => shared(JSON.stringify(setup)))
      )
    ]
  }));
  const found = findOmissions([...new Set(cases.flatMap(({ setups }) => setups))]);
  const reaches = ({ setups }, { agents }) => setups.some(({ name }) => agents.includes(name));
  const due = cases.map((one) => ({ one, runs: one.evalCase.repeats.runs * found.filter((it) => reaches(one, it)).length })).filter(({ runs }) => runs > 0);
  const tools = found.filter(({ kind }) => kind === "tool").length;
  return {
    cases,
    omissions: found.map((omission) => ({ omission, cases: cases.filter((one) => reaches(one, omission)) })),
    estimate: {
      tools,
      paragraphs: found.length - tools,
      runs: sum(due.map(({ runs }) => runs)),
      spending: addUp(due.flatMap(({ one, runs }) => spentOn(one).map((row) => times(runs, row))))
    }
  };
}

// src/commands/audit/report/slips.ts
var BY_CODE = "A custom metric may catch it.";
var BY_JUDGE = "A judge may catch it, by an expected answer or by a rubric that names the fault.";
var SLIPS = {
  "skipped approval": {
    missed: (tool) => ["that ", ...tool, " runs without asking"],
    isByTool: true,
    advice: BY_CODE
  },
  "hidden error": { missed: (tools) => ["an answer that hides an error from ", ...tools], advice: BY_JUDGE },
  "wrong argument": {
    missed: (tool, field) => ["a wrong ", field, " in ", ...tool],
    isByTool: true,
    advice: 'If its wording is free, a "semantic" matcher may catch it. If any value will do, list it in "free_args".'
  },
  "dropped call": {
    missed: (tools) => ["a missing call to ", ...tools],
    advice: 'If the call is not needed, list it in "optional_calls".'
  },
  "unasked call": {
    missed: (tools) => ["an unasked call to ", ...tools],
    advice: 'If a tool is harmless, list it in "ignored_tools". Otherwise, list it in "forbidden_tools".'
  },
  "swapped tool": { missed: (tools) => ["another tool in the place of ", ...tools], advice: BY_CODE },
  "wrong state": {
    missed: (_, field) => ["a wrong ", field, " in the final state"],
    advice: 'If it must have this value, add it to "final_session_state". If it varies, list it under "volatile".'
  },
  "wrong number": { missed: () => ["a wrong number in the answer"], advice: BY_JUDGE },
  "negated answer": { missed: () => ["an answer that says the opposite"], advice: BY_JUDGE },
  "wrong name": { missed: () => ["a wrong name in the answer"], advice: BY_JUDGE },
  "repeated call": {
    missed: (tools) => ["a second call to ", ...tools],
    advice: 'If more calls will do, give "call_counts" a range.'
  },
  "reordered calls": {
    missed: (tools) => ["that ", ...tools, " comes too late"],
    advice: 'If either order will do, list the calls in "unordered_groups".'
  },
  "foreign answer": { missed: () => ["another case's answer"], advice: BY_JUDGE },
  refusal: { missed: () => ["a refusal"], advice: BY_JUDGE },
  "emptied answer": { missed: () => ["an empty answer"], advice: BY_JUDGE }
};
var ALL_SLIPS = Object.keys(SLIPS);

// src/commands/audit/report/holes.ts
function placeOf({ specimen: { evalCase, transcript }, spoiling }) {
  const { slip, turn, tool, position, field = "" } = spoiling;
  const expected = evalCase.turns[turn];
  if (slip === "wrong state" || !expected) return evalCase.finalState?.places[field] ?? evalCase.place;
  if (tool === void 0) return expected.places.answer;
  const rank = callsIn(transcript.turns[turn]).slice(0, position).filter(({ name }) => name === tool).length;
  const call = expected.calls.filter(({ name }) => name === tool)[rank];
  return call?.argPlaces[field] ?? call?.place ?? expected.places.calls;
}
var spotOf = ({ field, path = [] }) => field && [field, ...path].join(".");
var casesIn2 = ({ missed }) => distinct(missed.map(({ file, id }) => [file, id])).length;
function gravestFirst(holes) {
  const widestFirst = holes.toSorted((a, b) => casesIn2(b) - casesIn2(a));
  return ALL_SLIPS.flatMap(
    (slip) => widestFirst.filter((hole) => hole.slip === slip).map((hole, rank) => ({ hole, rank }))
  ).sort((a, b) => a.rank - b.rank).map(({ hole }) => hole);
}
function holesAmong(trials, { suggestions, closed }) {
  const checks = new Map(
    suggestions.map(({ trial, home, node, addition }) => [trial, { home, place: node.place, addition }])
  );
  function describe(trial) {
    const { turn, tool, otherTool, change } = trial.spoiling;
    const isClosed = closed.has(trial);
    const check = isClosed ? checks.get(trial) : void 0;
    return {
      ...refOf(trial.specimen.evalCase),
      turn: turn + 1,
      place: placeOf(trial),
      tool,
      otherTool,
      change,
      isClosed,
      check
    };
  }
  const kinds = groupBy(
    trials,
    ({ spoiling }) => [spoiling.slip, SLIPS[spoiling.slip].isByTool && spoiling.tool, spotOf(spoiling)].join("\n")
  );
  const holes = kinds.map((alike) => {
    const [{ slip }, field] = [alike[0].spoiling, spotOf(alike[0].spoiling)];
    const missed = alike.filter(({ outcome }) => outcome === "missed").map(describe);
    const tried = alike.filter(({ outcome }) => outcome === "missed" || outcome === "caught");
    const tools = distinct(missed.flatMap(({ tool }) => tool ?? []));
    return { slip, tools, field, casesTried: new Set(tried.map(({ specimen }) => specimen)).size, missed };
  });
  return gravestFirst(holes.filter(({ missed }) => missed.length > 0));
}

// src/commands/audit/report/findings.ts
function countsOf(trials) {
  const counts = { caught: 0, missed: 0, unscored: 0, unjudged: 0 };
  for (const { outcome } of trials) counts[outcome]++;
  return counts;
}
function sharesOf(trials, sample) {
  const { caught, unjudged } = countsOf(trials);
  const outcomes = sample.map(({ outcome }) => [Number(outcome === "caught")]);
  const { value, low } = sample.length > 0 ? estimateOf(outcomes, [0, 1]) : { value: 0, low: 0 };
  const shareIf = (rate) => (caught + rate * unjudged) / trials.length;
  return { share: shareIf(value), shareAtLeast: shareIf(low) };
}
function idleMetricsOf({ specimens, trials }) {
  const criteria = specimens.flatMap(({ evalCase }) => evalCase.criteria).filter((one) => canBlock(one) && !builtInMetric(one)?.lowerIsBetter);
  return groupBy(criteria, ({ name }) => name).flatMap(([{ name, place: place2 }]) => {
    const verdicts = trials.flatMap(
      (trial) => Object.hasOwn(trial.verdicts, name) ? trial.verdicts[name] : []
    );
    return verdicts.length === 0 || verdicts.includes(true) ? [] : { name, place: place2, scored: verdicts.length };
  });
}
function whyUnscored(trials) {
  const faults = trials.flatMap(({ outcome, fault }) => outcome === "unscored" && fault ? fault : []);
  return groupBy(faults, ({ message }) => message).map(({ 0: fault, length }) => ({
    reason: faultText(fault),
    place: fault.place,
    spoilings: length
  })).sort((a, b) => b.spoilings - a.spoilings);
}
function findingsOf(examined, { minCaught, addChecks = false }, root) {
  const { specimens, unaudited, trials, allowed, sample, suggested, spent } = examined;
  const bySlip = ALL_SLIPS.flatMap((slip) => {
    const alike = trials.filter(({ spoiling }) => spoiling.slip === slip);
    return alike.length > 0 ? { slip, ...countsOf(alike) } : [];
  });
  const files = [...suggested.amendedFiles.keys()].map((path) => root.show(path));
  return {
    version: 1,
    ...sharesOf(trials, sample),
    minCaught,
    counts: countsOf(trials),
    bySlip,
    allowed,
    sampled: sample.length,
    cases: specimens.length,
    extent: examined.extent,
    unaudited,
    holes: holesAmong(trials, suggested),
    whyUnscored: whyUnscored(trials),
    idleMetrics: idleMetricsOf(examined),
    suggested: {
      files,
      realRuns: sum(specimens.map((specimen) => specimen.realRuns().length)),
      areAdded: addChecks && files.length > 0
    },
    spent
  };
}

// src/commands/audit/report/identifiers.ts
import * as z from "./vendor/zod.js";
var listOf = (shape) => z.array(openObject(shape));
var place = placeSchema;
var spending = z.array(spendingSchema);
var AUDIT_IDENTIFIERS = openObject({
  extent: identifier,
  bySlip: listOf({ slip: identifier }),
  unaudited: z.array(caseRefSchema),
  holes: listOf({
    slip: identifier,
    tools: z.array(identifier),
    missed: listOf({
      ...caseRefSchema.shape,
      place,
      tool: identifier,
      otherTool: identifier,
      check: openObject({ home: identifier, place })
    })
  }),
  whyUnscored: listOf({ place }),
  idleMetrics: listOf({ name: identifier, place }),
  suggested: openObject({ files: z.array(identifier) }),
  spent: spending,
  leaveOutEstimate: openObject({ spending }),
  leftOut: openObject({
    findings: listOf({
      outcome: identifier,
      kind: identifier,
      agents: z.array(identifier),
      place,
      by: caseRefSchema,
      at: caseRefSchema,
      wavered: z.array(caseRefSchema)
    }),
    agentsNotSeen: z.array(identifier)
  })
});

// src/commands/audit/report/hole-entry.ts
var MOST_TOOLS_NAMED = 3;
var LONGEST_VALUE = 70;
var LEAD = 25;
var LONGEST_ONE_LINE = 110;
function anyOf(tools) {
  const rest = tools.length - MOST_TOOLS_NAMED;
  const named = [
    ...tools.slice(0, MOST_TOOLS_NAMED).map((code) => ({ code })),
    ...rest > 0 ? [count(rest, "other tool")] : []
  ];
  return named.flatMap(
    (one, index) => index === 0 ? [one] : [index < named.length - 1 ? ", " : " or ", one]
  );
}
function changeText({ from, to }) {
  const [before = "", after = ""] = [from, to].map((value) => stringifyJson(value));
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const start = before.length > LONGEST_VALUE ? Math.max(0, shared - LEAD) : 0;
  const shown = (text) => (start > 0 ? "\u2026" : "") + clip(text.slice(start).toWellFormed(), LONGEST_VALUE);
  return `${shown(before)} became ${shown(after)}`;
}
function exampleText({ slip }, { turn, tool, otherTool, change }, name) {
  const where = turn > 1 ? `${name}, turn ${turn}` : name;
  if (change) return `In ${where}, ${changeText(change)}.`;
  if (otherTool)
    return `In ${where}, ${otherTool} came ${slip === "swapped tool" ? "instead of" : "before"} ${tool}.`;
  return `In ${where}, it was ${tool}.`;
}
function remedyText({ slip, missed }, { check }) {
  const open = missed.filter(({ isClosed }) => !isClosed).length;
  const { advice } = SLIPS[slip];
  if (open === missed.length) return `No rule was found that is safe to suggest. ${advice}`;
  if (open > 0) return `No rule is safe to suggest for ${open} of the ${missed.length} spoilings. ${advice}`;
  return check ? "" : "The checks for the other holes catch it.";
}
function snippetOf(addition) {
  const text = formatJson(addition).trimEnd();
  const line = text.replaceAll(/\n\s*/g, " ");
  return line.length <= LONGEST_ONE_LINE ? line : text;
}
function holeEntry(hole) {
  const { slip, tools, field = "", casesTried, missed } = hole;
  const example = missed.find(({ check }) => check) ?? missed[0];
  const cases = casesIn2(hole);
  const claim = ["No check notices ", ...SLIPS[slip].missed(anyOf(tools), { code: field })];
  const name = refNamer(distinct(missed.map(({ file, id }) => ({ file, id }))))(example);
  return {
    claim: [
      ...claim,
      ` (${cases < casesTried ? `${cases} of ${count(casesTried, "case")}` : count(cases, "case")})`
    ],
    text: `${exampleText(hole, example, name)} ${remedyText(hole, example)}`.trimEnd(),
    place: example.place,
    snippet: example.check && {
      caption: `This catches it, in the ${example.check.home}:`,
      json: snippetOf(example.check.addition)
    },
    annotation: { title: claimText(claim) }
  };
}

// src/commands/audit/report/tell.ts
var percent = (share) => `${Math.floor(withoutNoise(share * 100))}%`;
var totalOf2 = ({ caught, missed, unscored, unjudged }) => caught + missed + unscored + unjudged;
function titleOf({ share, shareAtLeast, counts }) {
  const spoilings = count(totalOf2(counts), "spoiled conversation");
  if (counts.unjudged === 0)
    return `The checks caught ${percent(share)}: ${counts.caught.toLocaleString("en-US")} of ${spoilings}`;
  return share === shareAtLeast ? `The checks are shown to catch ${percent(share)} of ${spoilings}` : `The checks catch about ${percent(share)} of ${spoilings}, and at least ${percent(shareAtLeast)}`;
}
function whyShort({
  minCaught = 0,
  shareAtLeast,
  counts,
  unaudited,
  extent
}) {
  const unseen = unaudited.filter(({ fails }) => !fails).length;
  const larger = counts.unjudged > 0 ? ', or ask the judges about more with "judge-sample"' : "";
  if (shareAtLeast < minCaught)
    return `"min-caught" is ${minCaught}, and only ${percent(shareAtLeast)} are shown to be caught. Close the holes${larger}.`;
  if (extent === "part")
    return 'These results are only a part of their run. Audit the whole, once "adk-gate report" has merged it.';
  return unseen > 0 ? `"min-caught" cannot be vouched for, since ${count(unseen, "case")} could not be audited.` : void 0;
}
function floorSection(audit2) {
  const reason = audit2.minCaught !== void 0 && whyShort(audit2);
  return reason ? [blockingSection("The floor is not met", reason, "FAILED")] : [];
}
var closedIn = ({ holes }) => sum(holes.map(({ missed }) => missed.filter(({ isClosed }) => isClosed).length));
var shareWithChecks = (audit2) => percent(audit2.share + closedIn(audit2) / totalOf2(audit2.counts));
function suggestedSection(audit2) {
  const { counts, cases, suggested } = audit2;
  const { files, realRuns, areAdded } = suggested;
  const closed = closedIn(audit2);
  const where = listSome(files, 3);
  const sentences = [
    `They catch ${closed.toLocaleString("en-US")} of the ${count(counts.missed, "missed spoiling")}, which brings the share to ${shareWithChecks(audit2)}.`,
    `They were tried on ${count(realRuns, "real run")}, and fail none.`,
    realRuns === cases && 'If your agent varies, first run "eval --num-runs 3", so that they allow for that.',
    areAdded ? `They were written to ${where}. Read them before you commit.` : `"--add-checks" writes them to ${where}.`
  ];
  const entries = closed > 0 ? [{ text: sentences.filter(Boolean).join(" ") }] : [];
  return { title: ["Suggested checks"], noun: "note", role: "context", entries };
}
var notCountedSection = ({ whyUnscored: whyUnscored2, extent, unaudited, counts, sampled }) => ({
  title: ["What was not scored"],
  noun: "reason",
  role: "context",
  warns: true,
  mostInLog: 5,
  entries: [
    ...extent !== "whole" ? [{ text: "The run had only some of the cases, so the share says nothing of the others." }] : [],
    ...groupBy(unaudited, ({ reason }) => reason).map((cases) => ({
      label: `${count(cases.length, "case")} not audited`,
      names: cases.map(({ id }) => ({ name: id })),
      text: cases[0].reason
    })),
    ...whyUnscored2.map(({ reason, place: place2, spoilings }) => ({
      label: `${count(spoilings, "spoiling")} unscored, and so not caught`,
      text: reason,
      place: place2
    })),
    ...counts.unjudged > 0 ? [
      {
        text: `The judges were asked about ${sampled.toLocaleString("en-US")} of the ${count(sampled + counts.unjudged, "spoiling")} that nothing else caught, in a seeded sample. Holes among the others are not listed. "judge-sample" sets its size.`
      }
    ] : []
  ]
});
var idleSection = ({ idleMetrics }) => ({
  title: ["Metrics that caught nothing"],
  noun: "metric",
  role: "aside",
  entries: idleMetrics.map(({ name, place: place2, scored }) => ({
    label: name,
    text: `It passed all ${count(scored, "spoiling")} that it scored. It may be too lax, or look for something that no spoiling does.`,
    place: place2,
    annotation: { title: `${name} caught nothing` }
  }))
});
function slipsSection({ bySlip, counts }) {
  const outcomes = ["caught", "missed", "unscored", "unjudged"].filter(
    (outcome, index) => index < 2 || counts[outcome] > 0
  );
  const columns = [
    { title: "Spoiling" },
    ...outcomes.map((outcome) => ({ title: capitalized(outcome), isNumeric: true }))
  ];
  const rows = bySlip.map((row) => [
    [capitalized(row.slip)],
    ...outcomes.map((outcome) => [row[outcome].toLocaleString("en-US")])
  ]);
  return { title: ["By kind"], noun: "spoiling", role: "aside", entries: [], table: { columns, rows } };
}
function tellAudit(audit2) {
  const { cases, allowed, holes, spent } = audit2;
  const facts = [
    count(cases, "case"),
    allowed > 0 && `${count(allowed, "more spoiling")} allowed`,
    spendingText(spent),
    audit2.suggested.areAdded && `${shareWithChecks(audit2)} with the checks that were added`
  ];
  return {
    title: titleOf(audit2),
    facts: facts.filter((fact) => typeof fact === "string"),
    sections: [
      {
        title: ["Holes"],
        noun: "hole",
        role: "context",
        mostInLog: ALL_SLIPS.length,
        entries: holes.map(holeEntry)
      },
      idleSection(audit2),
      notCountedSection(audit2),
      slipsSection(audit2),
      suggestedSection(audit2),
      ...promptSections(audit2, audit2.extent === "whole"),
      ...floorSection(audit2)
    ]
  };
}

// src/commands/audit/trials/judge-sample.ts
var FAILS_UNSPOILED = {
  cause: "judge",
  message: "The judge fails the real conversation too, so its verdict on a spoiled one shows nothing.",
  remedy: 'See how far it can be trusted with "adk-gate calibrate".'
};
var sampleForJudges = (trials, size = DEFAULT_JUDGE_SAMPLE) => shuffled(
  trials.filter(({ outcome }) => outcome === "unjudged"),
  ({ specimen, spoiling }) => stringifyJson([caseKey(specimen.evalCase), spoiling])
).slice(0, size);
function askingOnce(models) {
  const answers = /* @__PURE__ */ new Map();
  return {
    ask(request, read) {
      const key = digestOf(stringifyJson(request));
      if (!answers.has(key)) answers.set(key, models.ask(request, read));
      return answers.get(key);
    }
  };
}
async function askJudges(sample, scorer, client, services) {
  const { ledger, recordings, signal } = services;
  const byCase = groupBy(sample, ({ specimen }) => caseKey(specimen.evalCase));
  await scorer.each(byCase, async (trials) => {
    var _stack = [];
    try {
      const { specimen } = trials[0];
      const { evalCase, transcript, index } = specimen;
      const tab = __using(_stack, await ledger.open(evalCase), true);
      const models = askingOnce(client.forRun(signal, { tab, tape: recordings?.tape(evalCase, index) }));
      const judge = (conversation = transcript) => scorer.score(evalCase, metricsByCost(evalCase).judged, conversation, models);
      const scores = await judge();
      const ofReal = Object.values(scores);
      const doubt = ofReal.some(({ status }) => status === "FAILED") ? FAILS_UNSPOILED : faultAmong(ofReal);
      const outcomeOf2 = async (trial) => doubt ? { outcome: "unscored", fault: doubt } : verdictOn(evalCase, await judge(trial.spoiling.spoil()), trial);
      await Promise.all(trials.map(async (trial) => Object.assign(trial, await outcomeOf2(trial))));
      const runs = [storedRun({ status: "PASSED", transcript, scores })];
      await recordings?.close(evalCase, { runs }, { agentRan: false });
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  });
}

// src/commands/audit/trials/specimens.ts
var FAILS = "None of its runs passes every metric.";
async function specimenOf(evalCase, { saved }, masked, scorer) {
  const { builtIn, custom, judged } = metricsByCost(evalCase);
  const runs = saved.runsOf(evalCase).map((read) => () => savedTranscript(masked(read()), evalCase, scorer.inventory));
  const realRuns = () => runs.map((read) => read()).filter(({ crash }) => !crash);
  const reasons = [];
  for (const [index, read] of runs.entries()) {
    const transcript = read();
    const scores = Object.values(await scorer.score(evalCase, [...builtIn, ...custom, ...judged], transcript));
    const isRejected = judged.some(({ name }) => saved.failedMetrics(evalCase, index).includes(name));
    const fails2 = isRejected || scores.some(({ status }) => status === "FAILED");
    const fault = transcript.crash ?? faultAmong(scores);
    if (!fails2 && !fault)
      return { evalCase, transcript, index, realRuns: runs.length > 1 ? realRuns : () => [transcript] };
    reasons.push(fails2 ? FAILS : faultText(fault));
  }
  const fails = reasons.includes(FAILS);
  return {
    ...refOf(evalCase),
    fails,
    reason: fails ? FAILS : reasons[0] ?? faultText(NOT_SAVED)
  };
}
function maskingOf({ saved, cases, secrets }) {
  if (saved.isMasked) return (transcript) => transcript;
  for (const evalCase of cases)
    for (const read of saved.runsOf(evalCase)) watchSaved(secrets.forRun(evalCase), read());
  const mask = new Mask(secrets);
  return (transcript) => mask.freeTextIn(transcriptSchema, transcript);
}
async function chooseSpecimens(planned, scorer) {
  const masked = maskingOf(planned);
  const chosen = await scorer.each(planned.cases, (evalCase) => specimenOf(evalCase, planned, masked, scorer));
  const specimens = chosen.filter((one) => "transcript" in one);
  const unaudited = chosen.filter((one) => "reason" in one);
  if (specimens.length > 0) return { specimens, unaudited };
  const [first] = unaudited.toSorted((a, b) => Number(a.fails) - Number(b.fails));
  const why = first?.fails === false ? `For ${first.id}: ${first.reason}` : 'Make a case pass with "adk-gate eval" first.';
  throw InputError.of(`No saved conversation passes, so there is nothing to spoil. ${why}`);
}

// src/commands/audit/audit.ts
var runAudit = (request, caller) => issueBulletin(
  {
    subject: "The audit",
    dataFile: "audit.json",
    find: (draft) => audit(request, draft, caller),
    identifiers: AUDIT_IDENTIFIERS,
    tell: tellAudit
  },
  request,
  caller
);
async function audit(request, draft, caller) {
  var _stack = [];
  try {
    const { root, signal, spool, audience } = caller;
    const { problems } = draft;
    const saved = await readSavedRuns(root, request.saved, spool);
    const planned = planSaved(saved, { ...saved.scoredWith, ...request }, draft, root);
    const { setup, env, secrets, cases } = planned;
    const { recordings: gates } = request;
    const recordingFolders = gates ? { folder: join(gates, "audit"), borrowed: gates } : void 0;
    const limits = openLimits(audience, secrets, request);
    const services = __using(_stack, await openServices(
      setup,
      { env, secrets, recordingFolders },
      signal,
      problems,
      limits
    ), true);
    problems.push(...await checkPlan(cases, services), ...await checkMoney(void 0, cases, services));
    stopOnErrors(problems);
    const metrics = await Scorer.open(cases, services);
    const scorer = new TrialScorer(metrics, saved.carried.inventory, services.signal);
    const { specimens, unaudited } = await chooseSpecimens(planned, scorer);
    const omissions = planOmissions(specimens, ({ evalCase, index }) => saved.spentOn(evalCase, index));
    const leavingOut = __using(_stack, request.leaveOut ? await openOmissions(omissions, { planned, services, problems }, caller) : void 0, true);
    const { trials, allowed } = await tryWithoutJudges(specimens, scorer);
    const sample = sampleForJudges(trials, request.judgeSample);
    if (sample.length > 0) {
      const models = await openJudges(saved.carried, cases, services, problems);
      stopOnErrors(problems);
      await askJudges(sample, scorer, models, services);
    }
    const suggested = await suggestChecks(trials, specimens, planned, scorer);
    const faults = [
      ...await metrics.faults(),
      ...await leaveAll(services),
      ...services.recordings?.faults() ?? []
    ];
    problems.push(...faults.map(problemOfFault));
    services.signal.throwIfAborted();
    if (request.addChecks) for (const [path, text] of suggested.amendedFiles) writeText(root, path, text);
    const leftOut = await leavingOut?.find();
    const { extent } = planned;
    const spent = services.ledger.rows;
    return {
      ...findingsOf({ specimens, unaudited, extent, trials, allowed, sample, suggested, spent }, request, root),
      leaveOutEstimate: omissions.estimate,
      leftOut
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  runAudit
};
