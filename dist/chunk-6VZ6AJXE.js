import {
  adjustEach,
  canBlock,
  changeOfMetric,
  changesOfOption,
  checkMetricName,
  compareEach,
  entryFor
} from "./chunk-U5PCJQ3F.js";
import {
  configFileFor,
  passedOver,
  readTrackRecord,
  rowKey
} from "./chunk-37LRIESM.js";
import {
  isYaml,
  parseYamlFile
} from "./chunk-ZFOSZISH.js";
import {
  CONFIG,
  parseJsonFile,
  refuseOtherKind
} from "./chunk-NVH6INNC.js";
import {
  readText
} from "./chunk-YGFORSRB.js";
import {
  DEFAULT_TIMEOUT_SECONDS,
  MAX_RUNS,
  MAX_TIMEOUT_SECONDS
} from "./chunk-DVQH7PRT.js";
import {
  BUILT_IN_METHODS,
  DEFAULT_METHOD,
  findingOf,
  guardingOf,
  runsToSettle
} from "./chunk-75IIMJOJ.js";
import {
  METRICS,
  builtInMetric,
  checkSchema,
  compilePattern,
  contains,
  expectedCalls,
  exportOf,
  hasLeeway,
  isNamed,
  leewaySchema,
  mayChangePlaces,
  narrowsTolerance,
  patternProblem,
  quoteCall,
  requiredCalls,
  rules,
  rulesOptions,
  settingsOf,
  tallyOf,
  tallyText,
  times,
  toolTrajectory,
  trajectorySettingsSchema,
  typeCheckedBy,
  usesVariable,
  valueOf,
  withLeeway,
  withinTimeLimit
} from "./chunk-LNLC6BHV.js";
import {
  canonicalText,
  changedSettings,
  changesBetween,
  fromTo,
  sameMeaning,
  showValue
} from "./chunk-5235OBWG.js";
import {
  passedOn,
  userData
} from "./chunk-D63WZJWD.js";
import {
  SILENT_KEY,
  keysWithin,
  namedEntries,
  parseNode,
  parseValueAt,
  refused,
  withoutEffect
} from "./chunk-QWFCTWZM.js";
import {
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TM753NIR.js";
import {
  FaultError,
  problemsOf,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  isError
} from "./chunk-I4S5G36R.js";
import {
  STEERING_TOOLS,
  getAllToolCallsWithResponses,
  getAllToolResponses
} from "./chunk-TVEOR53E.js";
import {
  camelCase,
  isObject,
  jsonEquals,
  listSome,
  parseJson,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/verdict/track-record/against-record.ts
var TRACK_RECORD_METHOD = "track_record";
var hasRecord = ({ record: record9 }) => typeof record9 !== "string";
var recordOf = ({ trackRecord }, metric) => trackRecord?.metrics.find(({ name }) => name === metric)?.record;
var isOnRecord = ({ trackRecord }) => trackRecord?.metrics.some(hasRecord) ?? false;
var withoutExcuses = ({ trackRecord, ...evalCase }) => ({
  ...evalCase,
  trackRecord: trackRecord && { ...trackRecord, metrics: [], isWritten: true }
});
var outcomesOf = (metric, runs) => runs.flatMap(({ scores }) => {
  const status = scores[metric]?.status;
  return status === "PASSED" || status === "FAILED" ? status === "PASSED" : [];
});
function seriesOf(evalCase, metric, runs) {
  const { trackRecord: policy, repeats } = evalCase;
  const record9 = recordOf(evalCase, metric);
  if (!policy || !record9 || typeof record9 === "string") return void 0;
  const falseAlarms = policy.falseAlarms / policy.sharedBy;
  return { record: record9, outcomes: outcomesOf(metric, runs), planned: repeats.runs, falseAlarms };
}
function guardingOfMetric(evalCase, metric) {
  if (recordOf(evalCase, metric) === "too short") return "too short";
  const series = seriesOf(evalCase, metric, []);
  return series && guardingOf(series);
}
function shareFalseAlarms(cases) {
  const policies = cases.flatMap(({ trackRecord }) => trackRecord ?? []);
  const sharedBy = policies.flatMap(({ metrics }) => metrics.filter(hasRecord)).length;
  const falseAlarms = policies.reduce((least, policy) => Math.min(least, policy.falseAlarms), 1);
  return cases.map((evalCase) => {
    if (!evalCase.trackRecord) return evalCase;
    const trackRecord = { ...evalCase.trackRecord, sharedBy, falseAlarms };
    const metrics = trackRecord.metrics.map(
      (metric) => guardingOfMetric({ ...evalCase, trackRecord }, metric.name) === "too short" ? { ...metric, record: "too short" } : metric
    );
    return { ...evalCase, trackRecord: { ...trackRecord, metrics } };
  });
}
function combiningOf({ trackRecord, repeats }, metric) {
  const listed2 = trackRecord?.metrics.find(({ name }) => name === metric);
  if (listed2) return { rule: { method: DEFAULT_METHOD }, mustPassEveryRun: !hasRecord(listed2) };
  const rule = repeats.scoringByMetric[metric] ?? repeats.scoring;
  return { rule, mustPassEveryRun: trackRecord !== void 0 && rule.threshold === void 0 };
}
function runsForRecords(evalCase, runs, round) {
  const metrics = evalCase.criteria.map(({ name }) => name);
  const hasFailedForGood = (name) => combiningOf(evalCase, name).mustPassEveryRun && outcomesOf(name, runs).includes(false);
  if (metrics.some(hasFailedForGood)) return 0;
  const wanted = metrics.flatMap((name) => {
    const series = seriesOf(evalCase, name, runs);
    if (!series) return [];
    const kept = runs.filter(({ scores }) => scores[name]?.status !== "NOT_EVALUATED").length;
    const owed = Math.max(0, Math.max(series.planned, round) - kept);
    return { isWorse: findingOf(series) === "worse", runs: owed || runsToSettle(series) };
  });
  return wanted.some(({ isWorse }) => isWorse) ? 0 : Math.max(...wanted.map((one) => one.runs));
}
var CONCLUSIONS = {
  worse: "That is worse than chance explains.",
  unsettled: "More runs might excuse that, but the case blocks for another reason as well."
};
function heldToRecord(evalCase, combined, runs) {
  const record9 = recordOf(evalCase, combined.name);
  if (typeof record9 === "string") return { ...combined, trackRecord: { finding: record9 } };
  const series = seriesOf(evalCase, combined.name, runs);
  if (!series || series.outcomes.length === 0) return combined;
  const finding = findingOf(series);
  const held = { ...combined, method: TRACK_RECORD_METHOD, usesScores: true };
  if (!series.outcomes.includes(false)) return { ...held, trackRecord: { finding, series } };
  const counts = `${tallyText(tallyOf(series.outcomes))} runs passed, and ${tallyText(series.record)} on record.`;
  const conclusion = CONCLUSIONS[finding];
  const score = {
    status: conclusion ? "FAILED" : "PASSED",
    value: valueOf(combined.score),
    reason: conclusion ? `${counts} ${conclusion}` : counts
  };
  return { ...held, score, trackRecord: { finding, series } };
}

// src/plan/settings/settings.ts
import * as z19 from "./vendor/zod.js";

// src/plan/settings/approvals.ts
import * as z2 from "./vendor/zod.js";

// src/score/rules/literal-names.ts
import * as z from "./vendor/zod.js";
function toolNameProblem(name) {
  if (/[,;|]/.test(name))
    return `"${name}" is taken as one name. List the tools one by one: ["first", "second"].`;
  if (/[*?^$[\]{}()\\+]|^\/.*\/\w*$/.test(name))
    return `"${name}" is taken as a name, letter for letter. List each tool by its name, or use "allowed_tools".`;
  return name === name.trim() ? void 0 : `"${name}" has a space at one end. Remove it.`;
}
var PATTERN_SIGNS = [
  /\\[dwsb](?![a-z]{2})|\\b\w+\\b|\\[.$()]|[\b]/,
  new RegExp("\\.\\*(?!\\*)|\\.\\+|[\\])][*+]\\??$|[\\])]\\{\\d+(,\\d*)?\\}|\\w\\(\\w+\\)\\?|\\p{L}\\?\\p{L}", "u"),
  new RegExp("\\[\\^?(\\w-\\w)+[\\w ]*\\]|\\[[A-Z][a-z]\\]\\p{L}", "u"),
  new RegExp("\\(\\?[a-z:=!<]|^\\^\\p{L}|\\p{Ll}\\$$|^\\/[^/]+\\/[gi]+$|^\\/[^/]* [^/]*\\/$", "u"),
  /[\p{L}\d] ?\| ?[\p{L}\d]/u,
  new RegExp("^[^*]*\\p{L}\\*[^*]*$|^[^*]+[-_]\\*$|^\\*[^*\\s][^*]*$|^\\*[^*]+\\*$", "u")
];
function notationProblem(pattern2) {
  if (pattern2.includes("\b")) return 'In JSON, "\\b" is a backspace. Write "\\\\b" for the edge of a word.';
  return /^\/.+\/[gimsu]*$/s.test(pattern2) ? 'Write a pattern without slashes around it, and a flag as "(?i)". To look for a slash, write "[/]".' : void 0;
}
var textProblem = (text2) => PATTERN_SIGNS.some((sign) => sign.test(text2)) ? 'This looks like a pattern, but "answer_excludes" looks for the very text. Put it under "answer_never_matches": start it with (?i) to ignore case, and escape any sign that is meant literally.' : void 0;
var refusing = (problemOf) => z.string().min(1).superRefine((text2, context) => {
  const problem = problemOf(text2);
  if (problem) context.addIssue({ code: "custom", message: problem, continue: true });
});
var toolName = refusing(toolNameProblem);
var bannedText = refusing(textProblem);
var bannedPattern = refusing(notationProblem);

// src/plan/settings/setting.ts
var defineSetting = (setting) => setting;
var raisedLimit = (name, before, after) => after > before ? [{ kind: "new tolerance", message: `${name} rose ${fromTo(before, after)}.` }] : [];

// src/plan/settings/approvals.ts
var approvalsSetting = defineSetting({
  schema: z2.record(z2.string(), z2.enum(["approve", "deny"])),
  read: (decisions, node) => Object.fromEntries(
    Object.entries(decisions).map(([tool, decision]) => {
      parseValueAt(node.nearest(tool), toolName, tool);
      return [tool, { decision, place: node.nearest(tool).place }];
    })
  ),
  plan: ({ own, shared }) => ({ approvals: (own ?? shared) && { ...shared, ...own } }),
  shapesConversation: true,
  loosenings: (before, after) => changedSettings({ approvals: before.approvals }, { approvals: after.approvals })
});

// src/plan/settings/artifacts.ts
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { lookup } from "./vendor/mrmime.js";
import * as z3 from "./vendor/zod.js";
var artifactsSchema = z3.record(
  z3.string(),
  z3.strictObject({
    text: z3.string().optional(),
    file: z3.string().optional(),
    mimeType: z3.string().optional()
  }).refine(({ text: text2, file }) => text2 === void 0 !== (file === void 0), {
    error: 'An artifact needs either a "text" or a "file".'
  })
);
var MAX_ARTIFACT_MEGABYTES = 20;
var artifactsSetting = defineSetting({
  schema: artifactsSchema,
  read: toArtifacts,
  plan({ own = [], shared = [] }) {
    const all = [...shared, ...own];
    return { artifacts: all.length > 0 ? Object.fromEntries(all) : void 0 };
  },
  shapesConversation: true,
  loosenings: (before, after) => changedSettings({ artifacts: before.artifacts }, { artifacts: after.artifacts })
});
function toArtifacts(artifacts, node) {
  return Object.entries(artifacts).map(([name, { text: text2, file, mimeType }]) => {
    if (file === void 0 && !mimeType) return [name, { text: text2 }];
    const bytes = file === void 0 ? Buffer.from(text2 ?? "") : readArtifact(file, node.nearest(name, "file"));
    const type2 = mimeType ?? lookup(file ?? name) ?? "application/octet-stream";
    return [name, { inlineData: { mimeType: type2, data: bytes.toString("base64") } }];
  });
}
function readArtifact(file, node) {
  const path = resolve(dirname(node.source.path), file);
  node.source.root.onRead?.(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size <= MAX_ARTIFACT_MEGABYTES * 2 ** 20) return readFileSync(path);
  node.error(
    stats?.isFile() ? `"${file}" is larger than the limit of ${MAX_ARTIFACT_MEGABYTES} MiB. Use a smaller file.` : `There is no file "${file}". The path starts from this file's folder.`
  );
  return Buffer.alloc(0);
}

// src/plan/settings/max-model-calls.ts
import * as z4 from "./vendor/zod.js";
var DEFAULT_MAX_MODEL_CALLS = 200;
var maxModelCallsSetting = defineSetting({
  schema: z4.int().min(1),
  plan: ({ own, shared }) => ({ maxModelCalls: own ?? shared ?? DEFAULT_MAX_MODEL_CALLS }),
  shapesConversation: false,
  loosenings: (before, after) => raisedLimit("max_model_calls", before.maxModelCalls, after.maxModelCalls)
});

// src/plan/settings/mocks.ts
import * as z5 from "./vendor/zod.js";
var toolMockSchema = z5.strictObject({
  name: z5.string().min(1),
  args: userData.default({}),
  response: z5.unknown().optional(),
  error: z5.string().optional()
}).refine(({ response, error }) => response === void 0 !== (error === void 0), {
  error: 'A mock needs either a "response" or an "error".'
});
var mocksSetting = defineSetting({
  schema: z5.strictObject({
    tools: z5.array(toolMockSchema).default([]),
    recorded: z5.boolean().optional(),
    strict: z5.boolean().optional()
  }),
  read: ({ tools, ...switches }, node) => ({ ...switches, written: writtenIn(tools, node), node }),
  /** A case's own mocks are tried first, then its recorded responses, then the config's mocks. */
  plan({ own, shared, draft: { turns } }) {
    const recorded = own?.recorded ?? shared?.recorded ? inSequences(turns.flatMap(recordedIn)) : [];
    if (own?.recorded && recorded.length === 0) {
      own.node.nearest("recorded").error('This case has no recorded tool responses. Add "tool_responses", or write the mocks out.');
    }
    const tools = [...own?.written ?? [], ...recorded, ...shared?.written ?? []];
    const strict = own?.strict ?? shared?.strict ?? false;
    return { mocks: tools.length > 0 || strict ? { tools, strict } : void 0 };
  },
  shapesConversation: true,
  loosenings: (before, after) => changedSettings({ mocks: before.mocks }, { mocks: after.mocks })
});
function writtenIn(tools, node) {
  return inSequences(
    tools.map(({ name, args, response = null, error }, index) => ({
      name,
      args,
      exact: false,
      outcomes: [error === void 0 ? { response } : { error }],
      place: node.nearest("tools", index, "name").place
    }))
  );
}
function recordedIn({ invocation, calls, places }) {
  const pairs = getAllToolCallsWithResponses(invocation.intermediateData);
  const spare = getAllToolResponses(invocation.intermediateData).filter(
    (one) => !pairs.some(([, paired]) => paired === one)
  );
  const claim = (name) => {
    const index = spare.findIndex((one) => one.name === name);
    return index < 0 ? void 0 : spare.splice(index, 1)[0];
  };
  return pairs.flatMap(([{ name, args }, paired], index) => {
    const response = (paired ?? claim(name))?.response;
    if (!response || STEERING_TOOLS.has(name)) return [];
    return {
      name,
      args: withoutCredentials(args),
      exact: true,
      outcomes: [{ response }],
      place: calls[index]?.place ?? places.calls
    };
  });
}
function inSequences(mocks) {
  const sequences = [];
  for (const mock of mocks) {
    const same = sequences.find(({ name, args }) => name === mock.name && jsonEquals(args, mock.args));
    if (same) same.outcomes.push(...mock.outcomes);
    else sequences.push(mock);
  }
  return sequences;
}

// src/plan/settings/nested-calls.ts
import * as z6 from "./vendor/zod.js";
var valueFor = (name, given) => typeof given === "object" ? entryFor(name, given) : given;
var nestedCallsSetting = defineSetting({
  schema: z6.union([z6.boolean(), z6.record(z6.string(), z6.boolean())]),
  read(given, node, criteria) {
    for (const name of Object.keys(given)) checkMetricName(name, node.nearest(name), criteria);
    return given;
  },
  plan: ({ own, shared, draft }) => adjustEach(draft, ({ name, nestedCalls }) => ({
    nestedCalls: valueFor(name, own) ?? valueFor(name, shared) ?? nestedCalls
  })),
  // Either way may let more through: a hidden call breaks no rule, and one that shows may be the one expected.
  shapesConversation: false,
  loosenings: (before, after) => compareEach(
    before,
    after,
    (was, is) => changesBetween(was.nestedCalls, is.nestedCalls, ["nestedCalls"]).flatMap(
      (change) => changeOfMetric(is.name, change, "changed setting")
    )
  )
});

// src/plan/settings/num-runs.ts
import * as z7 from "./vendor/zod.js";
var numRunsSetting = defineSetting({
  schema: z7.int().min(1).max(MAX_RUNS),
  plan({ own, shared, config, options }) {
    const { numRuns, ...policy } = config.repeats;
    return {
      repeats: { ...policy, runs: own ?? options.numRuns ?? shared ?? numRuns ?? options.defaultRuns ?? 1 }
    };
  },
  shapesConversation: false,
  loosenings: ({ repeats: before }, { repeats: after }) => after.runs < before.runs ? [{ kind: "new tolerance", message: `num_runs fell ${fromTo(before.runs, after.runs)}.` }] : []
});

// src/plan/settings/prices.ts
import * as z8 from "./vendor/zod.js";
var RATES = ["input", "output", "cacheRead", "cacheWrite"];
var rate = z8.number().min(0);
var priceSchema = z8.strictObject({
  input: rate,
  output: rate,
  cacheRead: rate.optional(),
  cacheWrite: rate.optional()
});
var pricesSetting = defineSetting({
  schema: z8.record(z8.string().min(1), priceSchema),
  plan({ own, shared }) {
    const written = Object.entries({ ...shared, ...own }).map(
      ([model, { input, output, cacheRead = input, cacheWrite = input }]) => [model, { input, output, cacheRead, cacheWrite }]
    );
    return { prices: written.length > 0 ? Object.fromEntries(written) : void 0 };
  },
  shapesConversation: false,
  loosenings: (before, after) => hasCostCeiling(before) && hasCostCeiling(after) ? [...cheapenings(before.prices ?? {}, after.prices ?? {})].map((message) => ({
    kind: "new tolerance",
    message
  })) : []
});
var hasCostCeiling = ({ criteria }) => criteria.some((criterion) => builtInMetric(criterion)?.readsPrices && canBlock(criterion));
function* cheapenings(before, after) {
  for (const model of Object.keys({ ...before, ...after })) {
    const [was, is] = [before[model], after[model]];
    if (!was) yield `gate.prices now gives ${model} a price, which may be below its list price.`;
    else if (!is) yield `gate.prices no longer gives ${model} a price, and its list price may be lower.`;
    else {
      const fallen = RATES.find((name) => is[name] < was[name]);
      if (fallen) yield `The ${snakeCase(fallen)} price of ${model} fell ${fromTo(was[fallen], is[fallen])}.`;
    }
  }
}

// src/formats/criteria.ts
import * as z9 from "./vendor/zod.js";

// src/formats/idle-options.ts
var wordsOf = (key) => snakeCase(key).toLowerCase().split(/[-_\s]+/);
var hasWordsOf = (key, other) => wordsOf(other).every((word) => wordsOf(key).includes(word));
var mayMean = (written, key) => nearMiss(written, [key]) !== void 0 || hasWordsOf(key, written) || hasWordsOf(written, key);
var DEMANDS = /^(max|min)(imum)?$|^(limit|ceiling|budget|strict|exact|order|require|must|forbid|expect)/;
function holdsValueOfOption(field, criterion, { options }) {
  if (field.kind !== "string") return false;
  const value = JSON.parse(field.exactJson());
  const fits = (key, given) => options.safeParse({ [key]: given }).success;
  return keysWithin(options, criterion).some((key) => fits(key, value) && !fits(key, "anything else"));
}
function warnOfIdleOptions(criterion, metric, known) {
  const options = [...known.options, ...keysWithin(metric.options, criterion)];
  return criterion.entries().flatMap(([written, field]) => {
    if (field.kind === "null" || SILENT_KEY.test(written)) return [];
    const home = field.source.homeOf?.(field);
    const mayBeCheck = home?.matters ?? (wordsOf(written).some((word) => DEMANDS.test(word)) || holdsValueOfOption(field, criterion, metric));
    if (mayBeCheck || nearMiss(written, known.metricNames) || options.some((key) => mayMean(written, key)))
      return [];
    field.warn(
      home ? withoutEffect(written, home) : `${metric.name} does not read "${written}", so it has no effect. Remove it.`
    );
    return camelCase(written);
  });
}

// src/formats/criteria.ts
var SHARED_KEYS = ["threshold", "includeIntermediateResponsesInFinal"];
var thresholdSchema = z9.union([
  z9.number(),
  z9.looseObject({ threshold: z9.number() }).transform(({ threshold }) => threshold)
]);
function readCriteria(criteria, builtIn, custom) {
  const known = [...custom.keys(), ...builtIn.map((one) => one.name)];
  return namedEntries(criteria).flatMap(([name, node]) => {
    const entry = custom.get(name);
    const metric = builtIn.find((candidate) => candidate.name === name);
    if (entry) return readCustom(name, node, entry);
    if (metric) return readBuiltIn(node, metric, known);
    node.error(
      `Unknown metric "${name}". ${suggestion(name, known)} Your own metrics also need an entry in "custom_metrics".`
    );
    return [];
  });
}
function readCustom(name, node, { code, description }) {
  const threshold = parseNode(node, thresholdSchema);
  if (threshold === void 0) return [];
  const options = node.kind === "object" ? node.value() : {};
  const sight = code?.instance && { nestedCalls: false };
  return { name, threshold, options, place: node.place, code, description, ...sight };
}
function readBuiltIn(node, metric, metricNames) {
  const idle = warnOfIdleOptions(node, metric, { options: SHARED_KEYS, metricNames });
  const threshold = parseNode(node, thresholdSchema);
  const options = node.kind === "object" ? parseNode(node, metric.options, [...SHARED_KEYS, ...idle]) : parseValueAt(node, metric.options, {});
  if (threshold === void 0 || options === void 0) return [];
  checkThreshold(node.nearest("threshold"), threshold, metric);
  return { ...criterionFor(metric, threshold, options), place: node.place };
}
var criterionFor = (metric, threshold, options = metric.options.parse({})) => ({ name: metric.name, threshold, options, nestedCalls: !metric.ignoresNestedCalls });
function checkThreshold(node, threshold, { name, range: [least, most] }) {
  if (threshold >= least && threshold <= most) return;
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `${least} or more`;
  node.error(
    `${name} scores ${range}, so a threshold of ${threshold} decides nothing. Use one in that range.`
  );
}
var hiddenByCustomMetric = (name) => `A custom metric cannot be named "${name}" here, as it would hide that check. Rename it.`;

// src/score/rules/read-rules.ts
import * as z10 from "./vendor/zod.js";

// src/score/rules/named-arguments.ts
var itemsOf = (node) => node?.items() ?? [];
var fieldsOf = (node) => (node?.entries() ?? []).map(([, field]) => field);
function referredTo(schema, root) {
  const target = schema.get("$ref")?.value();
  return ["$defs", "definitions"].flatMap(
    (key) => fieldsOf(root.get(key)).filter((definition) => target === `#/${key}/${definition.key}`)
  );
}
var branchesOf = (schema, root) => [
  ...["allOf", "anyOf", "oneOf"].flatMap((key) => itemsOf(schema.get(key))),
  ...["not", "if", "then", "else"].flatMap((key) => schema.get(key) ?? []),
  ...fieldsOf(schema.get("dependentSchemas")),
  ...referredTo(schema, root)
];
function* namesIn(schema) {
  for (const key of ["properties", "dependentRequired", "dependentSchemas"]) {
    for (const field of fieldsOf(schema.get(key))) yield [field.key, field.place];
  }
  const lists = [schema.get("required"), ...fieldsOf(schema.get("dependentRequired"))];
  for (const item of lists.flatMap(itemsOf)) yield [item.value(), item.place];
}
function namedArguments(root) {
  const places = /* @__PURE__ */ new Map();
  const schemas = /* @__PURE__ */ new Map([[root.offset, root]]);
  for (const schema of schemas.values()) {
    for (const [name, place] of namesIn(schema)) {
      if (typeof name === "string" && !places.has(name)) places.set(name, place);
    }
    for (const branch of branchesOf(schema, root)) schemas.set(branch.offset, branch);
  }
  return Object.fromEntries(places);
}

// src/score/rules/read-rules.ts
var text = z10.string().min(1);
var oneOrMore = (item) => z10.union([item, z10.array(item)]).transform((given) => [given].flat());
var count = z10.int().min(0);
var jsonSchema = z10.record(z10.string(), z10.unknown());
var countSchema = z10.union([
  count.transform((exactly) => ({ min: exactly, max: exactly, per: "conversation" })),
  z10.strictObject({
    min: count.default(0),
    max: count.optional(),
    per: z10.enum(["conversation", "turn"]).default("conversation")
  }).refine(({ min, max = min }) => min <= max, 'No count can fit, since "min" is above "max". Swap them.')
]);
var chain = z10.array(toolName, 'Each order is a list of tools. Write it as [["first", "second"]].').refine(
  (tools) => tools.length > 1 && new Set(tools).size === tools.length,
  "List two or more tools, each once."
);
var plainRulesSchema = z10.strictObject({
  forbiddenTools: oneOrMore(toolName).optional(),
  requiredTools: oneOrMore(toolName).optional(),
  allowedTools: oneOrMore(toolName).optional(),
  askFirst: oneOrMore(toolName).optional(),
  callOrder: z10.array(chain).optional(),
  callCounts: z10.record(z10.string(), countSchema).optional(),
  toolArguments: z10.record(z10.string(), jsonSchema).optional(),
  toolResults: z10.record(z10.string(), jsonSchema).optional(),
  answerContains: oneOrMore(text).optional(),
  answerExcludes: oneOrMore(bannedText).optional(),
  answerMatches: oneOrMore(text).optional(),
  answerNeverMatches: oneOrMore(bannedPattern).optional(),
  answerSchema: jsonSchema.optional()
});
var rulesSchema = plainRulesSchema.extend({
  inTurn: z10.record(z10.string(), plainRulesSchema).optional().describe("By a turn's number, from 1, the rules that are held against that turn alone.")
});
function readRules({ inTurn = {}, ...plain }, node) {
  const groups = readPlainRules(plain, node);
  for (const [number7, written] of Object.entries(inTurn)) {
    const at = node.nearest("inTurn", number7);
    if (!/^[1-9]\d*$/.test(number7)) at.error(`"${number7}" is no turn's number. The first turn is "1".`);
    for (const [key, rules2] of readPlainRules(written, at)) {
      groups.set(
        `${key} ${number7}`,
        rules2.map((rule) => ({ ...rule, turn: Number(number7) - 1 }))
      );
    }
  }
  return groups;
}
function readPlainRules(written, node) {
  const groups = /* @__PURE__ */ new Map();
  for (const key of ["callCounts", "toolArguments", "toolResults"]) {
    for (const tool of Object.keys(written[key] ?? {})) parseValueAt(node.nearest(key, tool), toolName, tool);
  }
  function list(key, items, read) {
    if (items)
      groups.set(
        key,
        items.flatMap((item, index) => read(item, node.nearest(key, index)))
      );
  }
  list("forbiddenTools", written.forbiddenTools, (tool, { place }) => ({
    kind: "forbidden_tools",
    tool,
    place
  }));
  list("requiredTools", written.requiredTools, (tool, { place }) => ({ kind: "required_tools", tool, place }));
  list("askFirst", written.askFirst, (tool, { place }) => ({ kind: "ask_first", tool, place }));
  if (written.allowedTools) {
    const { place } = node.nearest("allowedTools");
    groups.set("allowedTools", [{ kind: "allowed_tools", tools: written.allowedTools, place }]);
  }
  list(
    "callOrder",
    written.callOrder,
    (tools, { place }) => tools.slice(1).map((tool, index) => ({ kind: "call_order", earlier: tools[index], tool, place }))
  );
  for (const [tool, range] of Object.entries(written.callCounts ?? {})) {
    const { place } = node.nearest("callCounts", tool);
    const limits = range.min > 0 || range.max !== void 0;
    groups.set(`callCounts.${tool}`, limits ? [{ kind: "call_counts", tool, ...range, place }] : []);
  }
  for (const tool of Object.keys(written.toolArguments ?? {})) {
    const at = node.nearest("toolArguments", tool);
    groups.set(
      `toolArguments.${tool}`,
      readSchema(at).map((one) => ({ kind: "tool_arguments", tool, ...one, argPlaces: namedArguments(at) }))
    );
  }
  for (const tool of Object.keys(written.toolResults ?? {})) {
    const schemas = readSchema(node.nearest("toolResults", tool));
    groups.set(
      `toolResults.${tool}`,
      schemas.map((one) => ({ kind: "tool_results", tool, ...one }))
    );
  }
  list("answerContains", written.answerContains, (text2, { place }) => ({
    kind: "answer_contains",
    text: text2,
    place
  }));
  list("answerExcludes", written.answerExcludes, (text2, { place }) => ({
    kind: "answer_excludes",
    text: text2,
    place
  }));
  list("answerMatches", written.answerMatches, patternRule("answer_matches"));
  list("answerNeverMatches", written.answerNeverMatches, patternRule("answer_never_matches"));
  if (written.answerSchema) {
    const schemas = readSchema(node.nearest("answerSchema"));
    groups.set(
      "answerSchema",
      schemas.map((one) => ({ kind: "answer_schema", ...one }))
    );
  }
  return groups;
}
var patternRule = (kind) => (pattern2, at) => {
  const problem = patternProblem(pattern2);
  if (problem) at.error(problem);
  return { kind, pattern: pattern2, place: at.place };
};
function readSchema(node) {
  checkSchema(node);
  return node.entries().length > 0 ? [{ schema: node.value(), place: node.place }] : [];
}

// src/score/rules/strictness/schema-limits.ts
var sameJson = (a, b) => canonicalText(a, true) === canonicalText(b, true);
var listed = (values2) => values2.map(showValue).join(", ");
var valuesOf = (schema) => "const" in schema ? [schema.const] : schema.enum;
function typeOf(value) {
  if (value === null || Array.isArray(value)) return value ? "array" : "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}
var typesOf = (schema) => schema.type ? [schema.type].flat() : valuesOf(schema)?.map(typeOf);
var type = (before, after, subject) => {
  const [was = [], is] = [typesOf(before), typesOf(after)];
  if (!is) return `${subject} need no longer be of the type ${was.join(" or ")}`;
  const gained = is.filter((one) => !was.includes(one) && !(one === "integer" && was.includes("number")));
  return gained.length > 0 ? `${subject} may now be of the type ${gained.join(" or ")}` : void 0;
};
var values = (before, after, subject) => {
  const [was = [], is] = [valuesOf(before), valuesOf(after)];
  if (!is) return `${subject} is no longer limited to ${listed(was)}`;
  const gained = is.filter((value) => !was.some((other) => sameJson(value, other)));
  return gained.length > 0 ? `${subject} may now be ${listed(gained)}` : void 0;
};
function bound(noun, sign, inclusive, exclusive = "") {
  const tightest = (schema) => [exclusive, inclusive].flatMap((key) => key in schema ? { limit: Number(schema[key]), isOpen: key === exclusive } : []).sort((a, b) => sign * (a.limit - b.limit))[0];
  const compare = (before, after, subject) => {
    const [was, is] = [tightest(before), tightest(after)];
    const allows = (limit, isOpen = false) => sign * limit < sign * was.limit || limit === was.limit && (isOpen || !was.isOpen);
    if (exclusive && valuesOf(after)?.every((value) => typeof value === "number" && allows(value))) return;
    if (!is) return `the ${noun} of ${subject}, which was ${was.limit}, is gone`;
    if (allows(is.limit, is.isOpen)) return void 0;
    if (is.limit === was.limit) return `${subject} may now be exactly ${is.limit}`;
    return `the ${noun} of ${subject} ${sign > 0 ? "rose" : "fell"} from ${was.limit} to ${is.limit}`;
  };
  return [inclusive, exclusive].map((keyword) => [keyword, compare]);
}
var required = (before, after, subject) => {
  const lost = before.required.filter((name) => !after.required?.includes(name));
  return lost.length > 0 ? `${subject} no longer requires ${lost.join(", ")}` : void 0;
};
var multipleOf = (before, after, subject) => Number.isInteger(Number(after.multipleOf) / Number(before.multipleOf)) ? void 0 : `${subject} need no longer be a multiple of ${Number(before.multipleOf)}`;
var uniqueItems = (before, after, subject) => before.uniqueItems && !after.uniqueItems ? `the items of ${subject} may now repeat` : void 0;
var LIMITS = new Map([
  ...Object.entries({ type, enum: values, const: values, required, multipleOf, uniqueItems }),
  ...bound("maximum", 1, "maximum", "exclusiveMaximum"),
  ...bound("minimum", -1, "minimum", "exclusiveMinimum"),
  ...bound("greatest length", 1, "maxLength"),
  ...bound("least length", -1, "minLength"),
  ...bound("greatest number of items", 1, "maxItems"),
  ...bound("least number of items", -1, "minItems"),
  ...bound("greatest number of fields", 1, "maxProperties"),
  ...bound("least number of fields", -1, "minProperties")
]);

// src/score/rules/strictness/schema-loosenings.ts
var NOTES = "$schema $comment title description default examples deprecated readOnly writeOnly".split(" ");
var DEFINITIONS = ["$defs", "definitions"];
var IN_PLACE = "allOf anyOf oneOf if then else $ref dependentSchemas";
var DEPENDS_ON = /* @__PURE__ */ new Map([
  ["additionalProperties", "patternProperties"],
  ["items", "prefixItems"],
  // Beside `prefixItems`, Ajv lets an empty list pass `contains`.
  ["contains", "minContains maxContains prefixItems"],
  ["then", "if"],
  ["else", "if"],
  ["unevaluatedProperties", `properties patternProperties additionalProperties ${IN_PLACE}`],
  ["unevaluatedItems", `items prefixItems contains ${IN_PLACE}`]
]);
var REVERSING = /"(not|oneOf|if|maxContains|unevaluated\w+)":/;
var fieldsOf2 = (schema) => isObject(schema) ? schema : {};
var listOf = (schemas) => Array.isArray(schemas) ? schemas : [];
var upholds = (before, after) => looseningsOf(before, after, "").length === 0;
function fieldLoosenings(before, after, subject) {
  const [was, is] = [fieldsOf2(before.properties), fieldsOf2(after.properties)];
  const otherwise = after.patternProperties ? void 0 : after.additionalProperties;
  return Object.keys({ ...was, ...is }).flatMap(
    (name) => looseningsOf(
      Object.hasOwn(was, name) ? was[name] : before.additionalProperties,
      Object.hasOwn(is, name) ? is[name] : otherwise,
      `${name} in ${subject}`
    )
  );
}
function keywordLoosenings(keyword, before, after, subject) {
  const [was, is] = [before[keyword], after[keyword]];
  const neighbour = DEPENDS_ON.get(keyword)?.split(" ").find((other) => !sameJson(before[other], after[other]));
  if (neighbour && (was !== true || keyword === "contains"))
    return [`"${neighbour}" of ${subject} changed, and "${keyword}" depends on it`];
  if (sameJson(was, is)) return [];
  const limit = LIMITS.get(keyword);
  if (limit) return [limit(before, after, subject) ?? []].flat();
  const eachOf = (name) => Object.entries(was).flatMap(
    ([key, part]) => looseningsOf(part, is?.[key], name(key))
  );
  switch (keyword) {
    case "additionalProperties":
    case "unevaluatedProperties":
      return was === false ? [`${subject} may now have other fields`] : looseningsOf(was, is, `another field of ${subject}`);
    case "items":
      return looseningsOf(was, is, `an item of ${subject}`);
    case "propertyNames":
      return looseningsOf(was, is, `a field's name in ${subject}`);
    case "then":
    case "else":
      return looseningsOf(was, is, `${subject} (under "${keyword}")`);
    case "prefixItems":
      return eachOf((index) => `item ${Number(index) + 1} of ${subject}`);
    case "patternProperties":
      return eachOf((pattern2) => `a field like /${pattern2}/ in ${subject}`);
    case "dependentSchemas":
      return eachOf((name) => `${subject} (if it has ${name})`);
    case "dependentRequired":
      return Object.entries(fieldsOf2(was)).flatMap(
        ([name, required2]) => looseningsOf({ required: required2 }, { required: fieldsOf2(is)[name] ?? [] }, `${subject} (if it has ${name})`)
      );
    case "$defs":
    case "definitions":
      return eachOf((name) => `the definition ${name} of ${subject}`);
    case "allOf":
      return listOf(was).flatMap(
        (part, index) => [after, ...listOf(is)].some((other) => upholds(part, other)) ? [] : looseningsOf(part, listOf(is)[index], subject)
      );
    case "anyOf": {
      const choices = is ? listOf(is) : [after];
      const isKept = choices.every((choice) => listOf(was).some((other) => upholds(other, choice)));
      return isKept ? [] : [`"anyOf" of ${subject} has a new or wider choice, or is gone`];
    }
    case "not":
      return is !== void 0 && upholds(is, was) ? [] : [`"not" of ${subject} may rule out less`];
    default:
      if (is === void 0) return [`"${keyword}" of ${subject} is gone`];
      return [`"${keyword}" of ${subject} changed${typeof was === "object" ? "" : ` ${fromTo(was, is)}`}`];
  }
}
function looseningsOf(was, is, subject) {
  if (is === false || sameJson(was, is)) return [];
  if (was === false) return [`${subject} is now allowed`];
  const [before, after] = [fieldsOf2(was), fieldsOf2(is)];
  const types = typesOf(after)?.map((type2) => type2 === "integer" ? "number" : type2);
  const applies = (keyword) => {
    const checked = typeCheckedBy(keyword);
    return !checked || !types || types.includes(checked);
  };
  const keywords = Object.keys(before).filter(
    (one) => one !== "properties" && !NOTES.includes(one) && applies(one)
  );
  const found = [
    ...keywords.flatMap((keyword) => keywordLoosenings(keyword, before, after, subject)),
    ...applies("properties") ? fieldLoosenings(before, after, subject) : []
  ];
  return found.length > 0 && is === void 0 ? [`${subject} is no longer checked`] : [...new Set(found)];
}
function schemaLoosenings(before, after, subject) {
  const found = looseningsOf(before, after, subject);
  const text2 = stringifyJson(before);
  const hasOtherTargets = text2.includes('"$ref":"#"') ? !sameJson(before, after) : DEFINITIONS.some((key) => key in before && !sameJson(before[key], after[key]));
  return found.length === 0 && hasOtherTargets && REVERSING.test(text2) ? [`what a "$ref" of ${subject} leads to changed, and may be used where stricter lets more through`] : found;
}

// src/score/rules/strictness/rule-loosenings.ts
var ofKind = (rules2, kind) => rules2.filter((rule) => rule.kind === kind);
var countsOf = (rules2, tool) => rules2.flatMap((rule) => {
  if (!("tool" in rule) || rule.tool !== tool) return [];
  if (rule.kind === "forbidden_tools") return { min: 0, max: 0, per: "conversation" };
  if (rule.kind === "required_tools") return { min: 1, per: "conversation" };
  return rule.kind === "call_counts" ? rule : [];
});
var forbids = (rules2, tool) => countsOf(rules2, tool).some(({ max }) => max === 0);
function* countLoosenings({ tool, min, max = Infinity, per }, rules2) {
  const counts = countsOf(rules2, tool);
  const least = Math.max(0, ...counts.map((one) => one.per === per || one.per === "turn" ? one.min : 0));
  const most = Math.min(
    ...counts.flatMap(
      (one) => one.per === per || one.per === "conversation" || one.max === 0 ? one.max ?? [] : []
    )
  );
  if (least < min) yield `the least number of calls of ${tool} in a ${per} fell from ${min} to ${least}`;
  if (most <= max) return;
  yield most === Infinity ? `${tool} may now be called more than ${times(max)} in a ${per}` : `the greatest number of calls of ${tool} in a ${per} rose from ${max} to ${most}`;
}
function mustPrecede(rules2, tool) {
  const earlier = /* @__PURE__ */ new Set([tool]);
  for (const later of earlier)
    for (const rule of ofKind(rules2, "call_order")) if (rule.tool === later) earlier.add(rule.earlier);
  return earlier;
}
var unless = (isUpheld, clause) => isUpheld ? [] : [clause];
var HOLD_IN_EACH_TURN = [
  "forbidden_tools",
  "allowed_tools",
  "tool_arguments",
  "tool_results",
  "answer_excludes",
  "answer_never_matches",
  "answer_schema"
];
function ruleLoosenings(was, rules2) {
  const alike = rules2.filter(({ turn }) => turn === was.turn);
  if (was.turn === void 0) return looseningsAmong(was, alike);
  const wider = rules2.filter(({ turn, kind }) => turn === void 0 && HOLD_IN_EACH_TURN.includes(kind));
  return looseningsAmong(was, [...alike, ...wider]).map((clause) => `in turn ${was.turn + 1}, ${clause}`);
}
function looseningsAmong(was, rules2) {
  const isMoot = "tool" in was && forbids(rules2, was.tool);
  switch (was.kind) {
    case "forbidden_tools":
      return unless(isMoot, `${was.tool} is no longer forbidden`);
    case "required_tools":
      return unless(
        countsOf(rules2, was.tool).some(({ min }) => min > 0),
        `${was.tool} is no longer required`
      );
    case "ask_first": {
      const asks = ofKind(rules2, was.kind).some(({ tool }) => tool === was.tool);
      return unless(isMoot || asks, `${was.tool} need no longer ask for approval`);
    }
    case "allowed_tools": {
      const [is] = ofKind(rules2, was.kind);
      if (!is) return ["any tool may now be called"];
      const gained = is.tools.filter((tool) => !was.tools.includes(tool) && !forbids(rules2, tool));
      return unless(gained.length === 0, `${gained.join(", ")} may now be called`);
    }
    case "call_order":
      return unless(
        isMoot || mustPrecede(rules2, was.tool).has(was.earlier),
        `${was.tool} may now be called without ${was.earlier} before it`
      );
    case "call_counts":
      return [...countLoosenings(was, rules2)];
    case "tool_arguments":
    case "tool_results": {
      const is = ofKind(rules2, was.kind).find(({ tool }) => tool === was.tool);
      const checked = was.kind === "tool_arguments" ? "arguments" : "results";
      if (isMoot || !is) return unless(isMoot, `the ${checked} of ${was.tool} are no longer checked`);
      return schemaLoosenings(
        was.schema,
        is.schema,
        checked === "results" ? `the result of ${was.tool}` : was.tool
      );
    }
    case "answer_contains":
      return unless(
        ofKind(rules2, was.kind).some(({ text: text2 }) => contains(text2, was.text)),
        `the answer need no longer contain ${showValue(was.text)}`
      );
    case "answer_excludes":
      return unless(
        ofKind(rules2, was.kind).some(({ text: text2 }) => contains(was.text, text2)),
        `the agent may now say ${showValue(was.text)}`
      );
    case "answer_matches":
    case "answer_never_matches":
      return unless(
        ofKind(rules2, was.kind).some(({ pattern: pattern2 }) => pattern2 === was.pattern),
        `the pattern /${was.pattern}/ in ${was.kind} was changed or removed`
      );
    case "answer_schema": {
      const [is] = ofKind(rules2, was.kind);
      return is ? schemaLoosenings(was.schema, is.schema, "the answer") : ["the answer need no longer fit a schema"];
    }
  }
}

// src/plan/settings/rules.ts
var rulesSetting = defineSetting({
  schema: rulesSchema,
  read(written, node, criteria) {
    const groups = readRules(written, node);
    if (criteria.some(({ name }) => name === rules.name) && rulesOptions(groups))
      node.error(hiddenByCustomMetric(rules.name));
    return groups;
  },
  plan({ own, shared, draft, config }) {
    const asking = Object.entries(draft.approvals ?? {}).map(([tool, { place }]) => ({
      kind: "ask_first",
      tool,
      place
    }));
    const options = rulesOptions(/* @__PURE__ */ new Map([["askFirst", asking]]), shared, own);
    const brought = options ? [criterionFor(rules, 1, options)] : [];
    return { criteria: draft.criteria.toSpliced(config.criteria.length, 0, ...brought) };
  },
  metricOption: "rules",
  shapesConversation: false,
  loosenings: (before, after) => compareEach(
    before,
    after,
    (was, is) => changesOfOption("rules", was, is).flatMap(
      (change) => change.before.flatMap((rule) => ruleLoosenings(rule, change.after))
    ).map((clause) => ({ kind: "changed setting", message: `${is.name}: ${clause}.` }))
  )
});

// src/plan/settings/setup.ts
import * as z11 from "./vendor/zod.js";
var named = ({ setup }) => ({ setup: setup?.map(exportOf).join(", ") });
var setupSetting = defineSetting({
  schema: z11.string().regex(/.\.[^.]+$/, {
    error: 'It should be a module and a function in it, such as "fakes.fake_services".'
  }).describe("The function, as module.function."),
  read: (name, { place }) => ({ name, place }),
  /** A case's own runs inside the config's, so that it cannot drop a fake by accident. */
  plan({ own, shared, config: { searchPath } }) {
    const written = [shared, own?.name === shared?.name ? void 0 : own];
    const setups = written.flatMap((setup) => setup ? { ...setup, searchPath } : []);
    return { setup: setups.length > 0 ? setups : void 0 };
  },
  shapesConversation: true,
  loosenings: (before, after) => changedSettings(named(before), named(after))
});

// src/plan/settings/skip.ts
import * as z12 from "./vendor/zod.js";
var skipSetting = defineSetting({
  schema: z12.array(z12.strictObject({ metric: z12.string(), reason: z12.string().trim().min(1) })),
  read(skips, node, criteria) {
    skips.forEach(({ metric }, index) => checkMetricName(metric, node.nearest(index, "metric"), criteria));
    return skips;
  },
  plan({ own = [], shared = [], draft: { criteria } }) {
    const skips = new Map([...shared, ...own].map((skip) => [skip.metric, skip]));
    return {
      criteria: criteria.filter(({ name }) => !skips.has(name)),
      skipped: criteria.flatMap(({ name }) => skips.get(name) ?? [])
    };
  },
  shapesConversation: false,
  loosenings: (before, after) => after.skipped.filter(({ metric }) => before.criteria.some((was) => was.name === metric && canBlock(was))).map(({ metric, reason }) => ({ kind: "new skip", message: `${metric} is now skipped: ${reason}` }))
});

// src/plan/settings/text-only.ts
import * as z13 from "./vendor/zod.js";
var textOnlySetting = defineSetting({
  schema: z13.array(z13.string()),
  read(names, node, criteria) {
    names.forEach((name, index) => checkMetricName(name, node.nearest(index), criteria));
    return names;
  },
  plan: ({ own = [], shared = [], draft }) => adjustEach(draft, (criterion) => ({
    textOnly: [...own, ...shared].includes(criterion.name) || builtInMetric(criterion)?.textOnly?.(criterion.options) === true
  })),
  shapesConversation: false,
  loosenings: (before, after) => compareEach(
    before,
    after,
    (was, is) => is.textOnly && !was.textOnly ? changeOfMetric(is.name, { path: ["textOnly"], before: false, after: true }, "changed setting") : []
  )
});

// src/plan/settings/thresholds.ts
import * as z14 from "./vendor/zod.js";
var thresholdsSetting = defineSetting({
  schema: z14.record(z14.string(), z14.number()),
  read(thresholds, node, criteria) {
    for (const [name, threshold] of Object.entries(thresholds)) {
      const metric = builtInMetric(criteria.find((criterion) => criterion.name === name) ?? { name });
      checkMetricName(name, node.nearest(name), criteria);
      if (metric) checkThreshold(node.nearest(name), threshold, metric);
    }
    return thresholds;
  },
  plan: ({ own, shared, draft }) => adjustEach(draft, ({ name, threshold }) => ({
    threshold: entryFor(name, own) ?? entryFor(name, shared) ?? threshold
  })),
  shapesConversation: false,
  loosenings: (before, after, isCeiling) => compareEach(before, after, (was, is) => {
    const ceiling = isCeiling(is);
    if (ceiling ? is.threshold <= was.threshold : is.threshold >= was.threshold) return [];
    const moved = ceiling ? `The ceiling of ${is.name} rose` : `The threshold of ${is.name} fell`;
    return [{ kind: "lowered threshold", message: `${moved} ${fromTo(was.threshold, is.threshold)}.` }];
  })
});

// src/plan/settings/timeout.ts
import * as z15 from "./vendor/zod.js";
var timeoutSetting = defineSetting({
  schema: z15.number().positive().max(MAX_TIMEOUT_SECONDS),
  plan: ({ own, shared, options }) => ({
    timeoutSeconds: own ?? options.timeout ?? shared ?? DEFAULT_TIMEOUT_SECONDS
  }),
  shapesConversation: false,
  loosenings: (before, after) => raisedLimit("timeout", before.timeoutSeconds, after.timeoutSeconds)
});

// src/plan/settings/tolerances.ts
import * as z16 from "./vendor/zod.js";
var both = (shared = [], own = []) => shared.length + own.length > 0 ? [.../* @__PURE__ */ new Set([...shared, ...own])] : void 0;
var additions = (setting, before = [], after = []) => after.filter((entry) => !before.includes(entry)).map((entry) => ({ kind: "new tolerance", message: `${setting} now lists ${entry}.` }));
var allowedToolErrorsSetting = defineSetting({
  schema: z16.array(toolName),
  plan: ({ own, shared }) => ({ allowedToolErrors: both(shared, own) }),
  shapesConversation: true,
  loosenings: (before, after) => additions("allowed_tool_errors", before.allowedToolErrors, after.allowedToolErrors)
});
var ignoredContentSetting = defineSetting({
  schema: z16.array(z16.string().min(1)),
  plan: ({ own, shared }) => ({ ignoredContent: both(shared, own) }),
  shapesConversation: false,
  loosenings: (before, after) => additions("ignored_content", before.ignoredContent, after.ignoredContent)
});

// src/plan/settings/track-record.ts
import { dirname as dirname2 } from "node:path";
import * as z17 from "./vendor/zod.js";
var trackRecordSchema = z17.strictObject({
  file: z17.string().trim().min(1),
  metrics: z17.array(z17.string()).min(1),
  falseAlarms: z17.number().min(1e-3).max(0.5).default(0.05)
});
var trackRecordSetting = defineSetting({
  schema: trackRecordSchema,
  read({ file, metrics, falseAlarms }, node, criteria) {
    metrics.forEach((name, index) => checkMetricName(name, node.nearest("metrics", index), criteria));
    const { root, path, problems } = node.source;
    const shown = root.show(root.resolve(dirname2(path), file));
    const rows = collectProblems(problems, () => readTrackRecord(root, shown));
    return { file: shown, place: node.nearest("file").place, listed: metrics, falseAlarms, rows };
  },
  plan({ own, shared, draft, inputsDigest }) {
    const setting = own ?? shared;
    if (!setting) return { trackRecord: void 0 };
    const { listed: listed2, rows, ...policy } = setting;
    const tracked = draft.criteria.filter(
      (criterion) => listed2.includes(criterion.name) && canBlock(criterion)
    );
    const metrics = tracked.map((criterion) => {
      const { name } = criterion;
      const digest = digestOfMeasured(draft, inputsDigest(), criterion);
      const row = rows?.get(rowKey({ evalSet: draft.set.file, case: draft.id, metric: name }));
      if (row?.digest === digest) return { name, digest, record: { passed: row.passed, runs: row.runs } };
      return { name, digest, record: row ? "edited" : "not measured" };
    });
    return { trackRecord: { ...policy, isWritten: rows !== void 0, sharedBy: 1, metrics } };
  },
  shapesConversation: false,
  loosenings: (before, after) => [...looseningsOf2(before, after)]
});
function digestOfMeasured({ turns, rubrics, finalState, ownFields, prices }, inputs, described) {
  const { description: _, options, ...criterion } = described;
  const defaults = builtInMetric(described)?.options.safeParse({}).data;
  const chosen = Object.fromEntries(
    changesBetween(defaults, options).map(({ path, after }) => [path.join("."), after])
  );
  const expected = turns.map(({ invocation, calls, rubrics: ofTurn }) => ({
    answer: invocation.finalResponse,
    steps: invocation.intermediateData,
    calls,
    rubrics: ofTurn
  }));
  const values2 = described.code?.instance && ownFields?.values;
  const rates = builtInMetric(described)?.readsPrices && prices;
  return shortDigestOf(
    canonicalText({ inputs, expected, rubrics, finalState, values: values2, rates, criterion, chosen })
  );
}
function tallyOnRecord(evalCase, metric) {
  const record9 = recordOf(evalCase, metric);
  return typeof record9 === "string" ? void 0 : record9;
}
var toleratesMore = (was, is) => is.passed * was.runs < was.passed * is.runs || is.runs < was.runs;
function* looseningsOf2(before, after) {
  const tolerance = (message, place2) => ({ kind: "new tolerance", message, place: place2 });
  if (!after.trackRecord) {
    if (before.trackRecord && after.repeats.runs > 1)
      yield tolerance("gate.track_record is gone, so a metric's other runs can outweigh one that fails.");
    return;
  }
  const { file, place, falseAlarms } = after.trackRecord;
  for (const { name } of before.criteria.filter(canBlock)) {
    const [was2, is] = [tallyOnRecord(before, name), tallyOnRecord(after, name)];
    if (is && !was2)
      yield tolerance(`${name} may now fail as it does on record, where ${tallyText(is)} runs passed.`, {
        file
      });
    else if (is && was2 && toleratesMore(was2, is))
      yield tolerance(`The track record of ${name} went from ${tallyText(was2)} to ${tallyText(is)}.`, {
        file
      });
  }
  const was = before.trackRecord?.falseAlarms ?? 0;
  if (falseAlarms < was)
    yield tolerance(`false_alarms fell ${fromTo(was, falseAlarms)}, so it takes more to block.`, place);
}

// src/plan/settings/trajectory/check-leeway.ts
function callsNamed(written, node, { id, turns }) {
  const all = turns.flatMap(({ calls }) => calls);
  const named2 = all.filter((call) => isNamed(call, written));
  if (named2.length === 0) {
    const known = [...new Set(all.flatMap((call) => [call.id ?? [], call.name].flat()))];
    node.error(
      `Case "${id}" expects no call with the id or the tool "${written}". ${suggestion(written, known)}`
    );
  } else if (named2.length > 1 && named2.some((call) => call.id === written)) {
    const lines = named2.map(({ place }) => place.line).join(", ");
    node.error(`"${written}" could mean any of the calls on lines ${lines}. Give each an id of its own.`);
    return [];
  }
  return named2;
}
var hasPartner = (written, group, turns) => turns.some(({ calls }) => {
  const members = calls.filter((call) => group.some((one) => isNamed(call, one)));
  return members.length > 1 && members.some((call) => isNamed(call, written));
});
var wedgeIn = (calls, group) => calls.find((call, index) => {
  const isBound = (member) => member.groups.includes(group) && !mayChangePlaces(member, call);
  return !call.optional && calls.slice(0, index).some(isBound) && calls.slice(index + 1).some(isBound);
});
function checkLeeway(settings, node, evalCase) {
  if (!evalCase) {
    for (const field of Object.keys(leewaySchema.shape).flatMap((key) => node.get(key) ?? []))
      field.error(`"${field.key}" names the calls of one case. Move it to the "gate" of that case.`);
    return;
  }
  const { optionalCalls = [], unorderedGroups = [], freeArgs = {} } = settings;
  for (const [index, written] of optionalCalls.entries())
    callsNamed(written, node.nearest("optionalCalls", index), evalCase);
  for (const [index, group] of unorderedGroups.entries()) {
    const at = node.nearest("unorderedGroups", index);
    if (group.map((written, item) => callsNamed(written, at.nearest(item), evalCase)).some(({ length }) => !length))
      continue;
    const alone = group.find((written) => !hasPartner(written, group, evalCase.turns));
    if (alone)
      at.error(
        `No other call of this group is in the same turn as "${alone}". Add one that it may change places with, or remove it.`
      );
    for (const { calls } of evalCase.turns) {
      const wedge = wedgeIn(
        calls.map((call) => withLeeway(call, settings)),
        index
      );
      if (wedge)
        at.error(
          `The call to ${wedge.name} stands between calls of this group, which fixes their order. Add it to the group, or list it before or after them.`
        );
    }
  }
  for (const [written, args] of Object.entries(freeArgs)) {
    const calls = callsNamed(written, node.nearest("freeArgs", written), evalCase);
    const listed2 = [...new Set(calls.flatMap((call) => Object.keys(call.args ?? {})))];
    for (const [index, arg] of args.entries()) {
      if (calls.length > 0 && !listed2.includes(arg))
        node.nearest("freeArgs", written, index).error(`"${written}" lists no argument "${arg}". ${suggestion(arg, listed2)}`);
    }
  }
}
function checkSomethingIsRequired(settings, node, { id, turns, criteria }) {
  if (!settings.optionalCalls?.length || turns.some((turn) => requiredCalls(turn, settings).length > 0))
    return;
  const blocking = criteria.filter(canBlock);
  const ofCalls = blocking.filter((criterion) => builtInMetric(criterion)?.takesTrajectorySettings);
  const at = node.nearest("optionalCalls");
  const idle = ofCalls.find(
    ({ name, options }) => name !== toolTrajectory.name || options.matchType !== "EXACT"
  );
  if (idle) {
    at.error(
      `Every call of case "${id}" is optional, which leaves ${idle.name} nothing to check. Keep one call required, or list the metric under "skip".`
    );
  } else if (ofCalls.length > 0 && ofCalls.length === blocking.length) {
    at.warn(
      `Every call of case "${id}" is optional, so an agent that does nothing passes it. Keep one call required, or check the answer too.`
    );
  }
}

// src/plan/settings/trajectory/leeway-loosenings.ts
function sameCalls(before, after) {
  const origins = /* @__PURE__ */ new Map();
  const unclaimed = new Set(before);
  for (const byArguments of [true, false]) {
    for (const is of after.filter((call) => !origins.has(call))) {
      const was = [...unclaimed].find(
        ({ name, args }) => name === is.name && (!byArguments || sameMeaning({ args }, { args: is.args }))
      );
      if (was && unclaimed.delete(was)) origins.set(is, was);
    }
  }
  return after.flatMap((is) => origins.has(is) ? { was: origins.get(is), is } : []);
}
function* gainsIn(calls, turn) {
  for (const [index, { was, is }] of calls.entries()) {
    const gain = (what, place = is.place) => ({
      kind: "looser matching",
      message: `${turn}: ${quoteCall(is)} ${what}.`,
      place
    });
    if (is.optional && !was.optional) yield gain("is now optional");
    for (const arg of new Set(is.freeArgs)) {
      if (!was.freeArgs.includes(arg)) yield gain(`may now have any ${arg}`, is.argPlaces[arg]);
    }
    const partners = calls.slice(index + 1).filter((other) => mayChangePlaces(is, other.is) && !mayChangePlaces(was, other.was));
    if (partners.length > 0)
      yield gain(
        `may now change places with ${listSome(
          partners.map((other) => quoteCall(other.is)),
          3
        )}`
      );
  }
}
function leewayLoosenings(before, after) {
  const is = after.criteria.find(
    (criterion) => settingsOf(criterion) && before.criteria.some((one) => one.name === criterion.name && canBlock(one))
  );
  if (!is) return [];
  const was = before.criteria.find(({ name }) => name === is.name);
  return after.turns.slice(0, before.turns.length).flatMap((turn, index) => {
    const calls = expectedCalls(turn, settingsOf(is));
    if (!calls.some(hasLeeway)) return [];
    return [
      ...gainsIn(sameCalls(expectedCalls(before.turns[index], settingsOf(was)), calls), `Turn ${index + 1}`)
    ];
  });
}

// src/plan/settings/trajectory/trajectory.ts
function settingsOfTools(criterion) {
  const entries = Object.entries(settingsOf(criterion) ?? {}).filter(([key]) => !(key in leewaySchema.shape));
  return entries.length > 0 ? Object.fromEntries(entries) : void 0;
}
var trajectorySetting = defineSetting({
  schema: trajectorySettingsSchema,
  checkAgainstCase: checkLeeway,
  read: (settings, node) => ({ settings, node }),
  plan({ own, shared, draft }) {
    const trajectory = { ...shared?.settings, ...own?.settings };
    const planned = adjustEach(
      draft,
      (criterion) => (own ?? shared) && builtInMetric(criterion)?.takesTrajectorySettings ? { options: { ...criterion.options, trajectory } } : {}
    );
    if (own) checkSomethingIsRequired(trajectory, own.node, draft);
    return planned;
  },
  metricOption: "trajectory",
  shapesConversation: false,
  loosenings: (before, after) => [
    ...compareEach(
      before,
      after,
      (was, is) => was.code || is.code ? [] : changesBetween(settingsOfTools(was), settingsOfTools(is), ["trajectory"]).flatMap(
        (change) => changeOfMetric(is.name, change, narrowsTolerance(change) ? "harmless" : "looser matching")
      )
    ),
    ...leewayLoosenings(before, after)
  ]
});

// src/plan/settings/volatile.ts
import * as z18 from "./vendor/zod.js";

// src/lib/regexp.ts
var escapeRegExp = (text2) => text2.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

// src/recordings/volatile.ts
var LEFT_OUT = "<volatile>";
var NARROWER = 'Match only the value that changes, as "\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d" does for a date.';
var PROSE = [
  "Be polite.",
  "You help the customers of a shop, and you must never reveal what another customer has ordered from it.",
  'Say "thank you" when they leave (but only once).\n\n- Do not guess\n- Ask before you cancel anything'
];
function blindnessOfPattern(pattern2) {
  const texts = [...PROSE, PROSE.join(" ").repeat(10)];
  const expression = compilePattern(pattern2, "g");
  let matches;
  try {
    matches = withinTimeLimit(() => texts.flatMap((text2) => text2.match(expression) ?? []), {
      cause: "replay miss"
    });
  } catch (error) {
    return problemsOf(error)[0]?.message;
  }
  const hidden = new Set(matches.flatMap((match) => match.match(new RegExp("\\p{L}+", "gu")) ?? []));
  if (hidden.size < 2) return void 0;
  return `This pattern matches ordinary words, so a replay would pass a prompt that has changed. ${NARROWER}`;
}
var MOST_HIDDEN_WORDS = 2;
function refuseHiddenProse(instruction, pattern2) {
  const isProse = (match) => {
    const words = match.match(new RegExp("(?<!\\S)\\p{Ll}{3,}(?=[\\s.,;:!?]|$)", "gu")) ?? [];
    const unnamed = words.filter((word) => !pattern2.includes(word));
    return unnamed.length > MOST_HIDDEN_WORDS || unnamed.length > 0 && new RegExp("[.!?]\\s+\\p{Lu}", "u").test(match);
  };
  const hidden = instruction.match(compilePattern(pattern2, "g"))?.find(isProse);
  if (hidden === void 0) return;
  const message = `A pattern under "volatile" hides prose in the instruction, so a replay could not tell if that changed.`;
  throw new FaultError({
    cause: "replay miss",
    message,
    remedy: NARROWER,
    detail: `/${pattern2}/ matches: ${hidden}`
  });
}
var quotedField = (keys) => new RegExp(
  `(?<=["'](?:${keys.map(escapeRegExp).join("|")})["']: ?)(?:"(?:[^"\\\\]|\\\\.)*"|'[^']*'|[-\\w.+]+)`,
  "g"
);
var USERS_DATA = /* @__PURE__ */ new Set(["args", "response", "rest"]);
function withoutVolatile({ model, ...request }, { keys, patterns }) {
  const expressions = [
    ...keys.length > 0 ? [quotedField(keys)] : [],
    ...patterns.map((one) => compilePattern(one, "g"))
  ];
  function settle(value, inUsersData) {
    if (typeof value === "string")
      return expressions.reduce((text2, one) => text2.replaceAll(one, LEFT_OUT), value);
    if (Array.isArray(value)) return value.map((item) => settle(item, inUsersData));
    if (!isObject(value)) return value;
    const fields2 = Object.entries(value).map(([key, field]) => {
      const mayGo = (inUsersData || key === "id") && field !== void 0 && typeof field !== "object";
      return [key, mayGo && keys.includes(key) ? LEFT_OUT : settle(field, inUsersData || USERS_DATA.has(key))];
    });
    return Object.fromEntries(fields2);
  }
  const settleAll = () => {
    if (typeof request.instruction === "string")
      for (const pattern2 of patterns) refuseHiddenProse(request.instruction, pattern2);
    return settle(request, false);
  };
  return { ...withinTimeLimit(settleAll, { cause: "replay miss" }), model };
}
function isVolatile(field, value, volatile) {
  const { response } = withoutVolatile({ response: { [field]: value } }, volatile);
  return isObject(response) && response[field] === LEFT_OUT;
}

// src/plan/settings/volatile.ts
var pattern = z18.string().superRefine((written, context) => {
  const problem = patternProblem(written) ?? blindnessOfPattern(written);
  if (problem) context.addIssue(problem);
});
var volatileSetting = defineSetting({
  schema: z18.strictObject({
    keys: z18.array(z18.string().min(1)).default([]),
    patterns: z18.array(pattern).default([])
  }),
  plan: ({ own, shared }) => ({ volatile: own ?? shared }),
  shapesConversation: false,
  loosenings: (before, after) => changedSettings({ volatile: before.volatile }, { volatile: after.volatile })
});

// src/plan/settings/settings.ts
var SETTINGS = {
  approvals: approvalsSetting,
  rules: rulesSetting,
  skip: skipSetting,
  thresholds: thresholdsSetting,
  trajectory: trajectorySetting,
  nestedCalls: nestedCallsSetting,
  textOnly: textOnlySetting,
  numRuns: numRunsSetting,
  timeout: timeoutSetting,
  maxModelCalls: maxModelCallsSetting,
  prices: pricesSetting,
  mocks: mocksSetting,
  setup: setupSetting,
  artifacts: artifactsSetting,
  volatile: volatileSetting,
  allowedToolErrors: allowedToolErrorsSetting,
  ignoredContent: ignoredContentSetting,
  trackRecord: trackRecordSetting
};
var ALL_SETTINGS = Object.entries(SETTINGS);
var schemaOf = (fieldOf) => z19.strictObject(
  Object.fromEntries(ALL_SETTINGS.map(([key, { schema }]) => [key, fieldOf(schema).optional()]))
);
var gateSchema = schemaOf((schema) => schema);
var keysSchema = schemaOf(() => z19.unknown());
function readGate(node, criteria, evalCase) {
  const gate = /* @__PURE__ */ new Map();
  if (!node || !parseNode(node, keysSchema)) return gate;
  for (const [key, setting] of ALL_SETTINGS) {
    const field = node.get(key);
    const written = field && parseNode(field, setting.schema);
    if (!field || written === void 0) continue;
    setting.checkAgainstCase?.(written, field, evalCase);
    if (criteria) gate.set(key, setting.read ? setting.read(written, field, criteria) : written);
  }
  return gate;
}

// src/plan/misplaced.ts
var IN_GATE_OF = " in a case or a config";
var keysOf = ({ shape }) => Object.keys(shape).map(snakeCase).join(" ");
var HOMES = [
  ["gate gates adk_gate adk-gate", '"gate" in a case, or at the top of the config'],
  [keysOf(gateSchema), `"gate": {"KEY": ...}${IN_GATE_OF}`],
  ["rules rule", `"gate": {"rules": {...}}${IN_GATE_OF}`],
  ["mocks mock tool_mocks", `"gate": {"mocks": {...}}${IN_GATE_OF}`],
  [keysOf(rulesSchema), `"gate": {"rules": {"KEY": ...}}${IN_GATE_OF}`],
  [keysOf(trajectorySettingsSchema), `"gate": {"trajectory": {"KEY": ...}}${IN_GATE_OF}`],
  ["criteria", '"criteria" at the top of the config, or to "gate": {"thresholds": {...}} in a case'],
  ["custom_metrics multi_run_config user_simulator_config", '"KEY" at the top of the config'],
  [
    "final_session_state final_state end_state expected_state expected_final_state expected_session_state",
    '"final_session_state" in a case'
  ],
  ["session_input conversation_scenario rubrics", '"KEY" in a case'],
  ["evaluate_intermediate_nl_responses", "the criterion hallucinations_v1"],
  [
    "final_response reference expected_response expected_final_response expected_answer expected_output",
    '"final_response" in a turn of "conversation"'
  ],
  [
    "intermediate_data tool_uses tool_calls expected_tool_use expected_tools expected_tool_calls expected_trajectory",
    '"intermediate_data": {"tool_uses": [...]} in a turn of "conversation"'
  ]
];
var HOME_OF = new Map(
  HOMES.flatMap(([keys, home]) => keys.split(" ").map((key) => [key, home.replace("KEY", key)]))
);
var LONG_KEYS = [...HOME_OF.keys()].filter((key) => key.length >= 10);
var DISPENSABLE = new Set(
  "timeout skip text_only volatile allowed_tool_errors ignored_content names_only partial_credit".split(" ")
);
function homeOf(field) {
  const written = field.key ?? "";
  const key = [...HOME_OF.keys()].find((one) => camelCase(one) === camelCase(written)) ?? nearMiss(written, LONG_KEYS);
  if (!key) return void 0;
  const isOneRun = key === "num_runs" && field.exactJson() === "1";
  const isOnlyANote = key === "setup" && /^"(?!\S+\.[\w$]+"$)/.test(field.exactJson());
  return { where: HOME_OF.get(key), matters: !DISPENSABLE.has(key) && !isOneRun && !isOnlyANote };
}

// src/plan/read-file.ts
function readPlanFile(root, path, problems, amendedFiles) {
  const source = { root, file: root.show(path), path: root.resolve(path), problems, homeOf };
  return (isYaml(path) ? parseYamlFile : parseJsonFile)(
    amendedFiles?.get(source.path) ?? readText(root, path),
    source
  );
}

// src/plan/configs.ts
import { dirname as dirname4 } from "node:path";

// src/converse/users/simulator-config.ts
import * as z20 from "./vendor/zod.js";
var NO_AUDIO = "adk-gate simulates users in text only";
var audioKey = (key) => z20.never({ error: `${key} belongs to the llm_audio simulator, and ${NO_AUDIO}. Remove it.` }).optional();
var customInstructions = z20.string().superRefine((template, context) => {
  const missing = ["stop_signal", "conversation_plan", "conversation_history"].filter((name) => !usesVariable(template, name)).map((name) => `{{ ${name} }}`);
  if (missing.length === 0) return;
  context.addIssue(
    `custom_instructions is the simulated user's whole prompt. Add ${missing.join(" and ")} to it.`
  );
});
var simulatorConfigSchema = z20.object({
  type: z20.literal("llm_backed", {
    error: ({ input }) => `The simulator type ${String(input)} is not supported: ${NO_AUDIO}. Use llm_backed.`
  }).optional(),
  model: z20.string().min(1).optional(),
  modelConfiguration: passedOn.optional(),
  maxAllowedInvocations: z20.int().refine(
    (limit) => limit !== 0,
    "With 0 turns there is nothing to score. Allow at least 1, or -1 for no limit."
  ).default(20),
  includeFunctionCalls: z20.boolean().default(false),
  customInstructions: customInstructions.optional(),
  audioModel: audioKey("audio_model"),
  audioModelConfiguration: audioKey("audio_model_configuration"),
  includeTextWithAudio: audioKey("include_text_with_audio")
}).transform(({ type: _type, ...settings }) => settings);

// src/formats/config.ts
import * as z22 from "./vendor/zod.js";

// src/formats/agents-cli-config.ts
import { basename, dirname as dirname3, resolve as resolve2 } from "node:path";
import * as z21 from "./vendor/zod.js";
var metricsToRunSchema = z21.array(z21.string().min(1));
var forGoogle = z21.unknown().optional().describe("For Google's evaluation service, which adk-gate does not call.");
var metricPoolSchema = z21.array(
  z21.object({
    name: z21.string().min(1),
    customFunction: z21.string().min(1).optional().describe("Python source that defines evaluate(instance)."),
    customFunctionFile: z21.string().min(1).optional().describe("The same in a file, from the config's folder."),
    execution: z21.enum(["local", "remote"]).optional(),
    threshold: refused(
      'A threshold has no effect here. Move it to "criteria", under the name of the metric.'
    ),
    promptTemplate: forGoogle,
    judgeModel: forGoogle,
    judgeModelSamplingCount: forGoogle,
    judgeModelSystemInstruction: forGoogle,
    judgeModelGenerationConfig: forGoogle,
    metricSpecParameters: forGoogle
  })
);
var STAND_INS = /* @__PURE__ */ new Map([
  ["multi_turn_task_success", "multi_turn_task_success_v1"],
  ["multi_turn_trajectory_quality", "multi_turn_trajectory_quality_v1"],
  ["multi_turn_tool_use_quality", "multi_turn_tool_use_quality_v1"],
  ["final_response_match", "final_response_match_v2"],
  ["hallucination", "hallucinations_v1"],
  ["safety", "safety_v1"]
]);
function readMetricPool(list, searchPath) {
  const pool = /* @__PURE__ */ new Map();
  const entries = parseNode(list, metricPoolSchema);
  if (!entries) throw new InputError([]);
  for (const [index, entry] of entries.entries()) {
    const node = list.nearest(index);
    if (pool.has(entry.name)) node.error(`Two custom metrics are named "${entry.name}". Rename one.`);
    const code = functionOf(entry, node, searchPath);
    pool.set(
      entry.name,
      code && entry.execution !== "remote" ? { code } : { obstacle: obstacleOf(node, code) }
    );
  }
  return pool;
}
function functionOf({ name, customFunction: source, customFunctionFile: file }, node, searchPath) {
  const written = node.nearest(file ? "customFunctionFile" : "customFunction");
  const { place } = written;
  if (!file) return source ? { name: `${name}.evaluate`, searchPath, place, instance: { source } } : void 0;
  if (source) written.error('This metric has both "custom_function" and "custom_function_file". Keep one.');
  const path = resolve2(dirname3(node.source.path), file);
  if (!/^[^.]+\.py$/.test(basename(path)))
    written.error(`"${file}" cannot be imported. Give it a name that has no dot but that of ".py".`);
  return {
    name: `${basename(path, ".py")}.evaluate`,
    searchPath: [.../* @__PURE__ */ new Set([dirname3(path), ...searchPath])],
    place,
    instance: {}
  };
}
function obstacleOf(node, code) {
  if (code) return `runs in Google's sandbox. Remove "execution: remote" to run it here`;
  if (node.get("promptTemplate"))
    return `has a "prompt_template" that only Google's evaluation service runs. Write its demands as rubrics for rubric_based_final_response_quality_v1`;
  return `has no function, so it is left to Google's evaluation service. Give it a "custom_function" or a "custom_function_file"`;
}
function checkMetricsToRun(json, pool, builtIn) {
  const list = json.get("metricsToRun");
  const toRun = (list && parseNode(list, metricsToRunSchema)) ?? [];
  const criteria = new Map(json.get("criteria")?.entries());
  const skips = json.get("gate")?.get("skip")?.items() ?? [];
  const asked = new Map([
    ...[...criteria].filter(([name]) => pool.has(name)),
    ...toRun.map((name, index) => [name, list.nearest(index)])
  ]);
  return [...asked].flatMap(([name, node]) => {
    if (skips.some((skip) => skip.get("metric")?.value() === name))
      return criteria.has(name) ? [] : { name, threshold: null, options: {}, place: node.place };
    const gap = gapOf(name, pool, builtIn, criteria);
    if (gap)
      node.error(
        `${name} ${gap}, or go without it: "gate": {"skip": [{"metric": "${name}", "reason": "..."}]}.`
      );
    return [];
  });
}
function gapOf(name, pool, builtIn, criteria) {
  const unlessListed = (metric, why) => criteria.has(metric) ? void 0 : `${why} "criteria": {"${metric}": LOWEST_PASSING_SCORE} to this file`;
  const { obstacle } = pool.get(name) ?? {};
  if (obstacle) return obstacle;
  if (pool.has(name) || builtIn.includes(name)) return unlessListed(name, "has no threshold. Add");
  const standIn = STAND_INS.get(name.toLowerCase().replace(/_v\d+$/, ""));
  const isGoogles = "is scored by Google's evaluation service, which adk-gate does not call.";
  if (standIn) return unlessListed(standIn, `${isGoogles} For a judge with our own prompt, add`);
  const likely = nearMiss(name, [...pool.keys(), ...STAND_INS.keys()]);
  return likely ? `is not defined. Correct it to "${likely}"` : `is not in "custom_metrics", and adk-gate does not call Google's evaluation service. Define it there`;
}

// src/formats/config.ts
var customMetricsSchema = z22.record(
  z22.string(),
  z22.object({
    codeConfig: z22.object({ name: z22.string().min(1).describe("The function, as module.function.") }),
    description: z22.string().optional(),
    metricInfo: z22.unknown().optional()
  })
);
var configSchema = z22.object({
  criteria: z22.unknown().optional(),
  customMetrics: z22.unknown().optional(),
  metricsToRun: z22.unknown().optional(),
  userSimulatorConfig: z22.unknown().optional(),
  multiRunConfig: z22.unknown().optional(),
  liveModelConfig: refused(
    '"live_model_config" is not supported: agents are run in text mode only. Remove it.'
  ),
  parallelism: z22.int().min(1).optional().describe("The most conversations at once."),
  gate: z22.unknown().optional()
});
function readConfig(json, schemas, searchPath) {
  if (refuseOtherKind(json, CONFIG, 'Name a file with "criteria".')) throw new InputError([]);
  const section = (key, schema) => {
    const node = json.get(key);
    return (node && parseNode(node, schema)) ?? schema.parse({});
  };
  const functionAt = ({ name }, ...path) => {
    const node = json.nearest(...path, "codeConfig", "name");
    if (!/.\.[^.]+$/.test(name))
      node.error(`"${name}" should be a module and a function in it, such as "my_metrics.is_safe".`);
    return { name, searchPath, place: node.place };
  };
  const custom = /* @__PURE__ */ new Map();
  const list = json.get("customMetrics");
  const isListed = list?.kind === "array";
  const pool = isListed ? readMetricPool(list, searchPath) : /* @__PURE__ */ new Map();
  for (const [name, { codeConfig, description }] of Object.entries(
    isListed ? {} : section("customMetrics", customMetricsSchema)
  )) {
    custom.set(name, { code: functionAt(codeConfig, "customMetrics", name), description });
  }
  const repeats = section("multiRunConfig", schemas.multiRun);
  const customMethods = Object.entries(repeats.customMethods).map(([name, { codeConfig, usesScores }]) => [
    name,
    { code: functionAt(codeConfig, "multiRunConfig", "customMethods", name), usesScores }
  ]);
  const criteria = json.get("criteria");
  checkMetricNames(json, [...custom.keys()], Object.keys(repeats.scoringByMetric));
  const known = [...custom.keys(), ...schemas.metrics.map(({ name }) => name)];
  const skipped = checkMetricsToRun(json, pool, known);
  const metricNames = [...pool.keys(), ...known];
  const strays = json.entries().filter(([key]) => metricNames.includes(key));
  for (const [name, node] of strays) node.error(`${name} would not be scored here. Move it into "criteria".`);
  return {
    criteria: [
      ...criteria ? readCriteria(criteria, schemas.metrics, new Map([...custom, ...pool])) : [],
      ...skipped
    ],
    simulator: section("userSimulatorConfig", schemas.simulator),
    repeats: { ...repeats, customMethods: Object.fromEntries(customMethods) },
    parallelism: parseNode(json, configSchema, metricNames.map(camelCase))?.parallelism,
    searchPath,
    json
  };
}
function checkMetricNames(json, customNames, namesWithRule) {
  const criteria = json.get("criteria");
  const listed2 = criteria ? namedEntries(criteria).map(([name]) => name) : [];
  const hasRules = json.get("gate")?.get("rules")?.entries().length;
  const isToldElsewhere = json.get("metricsToRun")?.get(0) && !json.get("gate")?.get("skip");
  if (listed2.length === 0 && !hasRules && !isToldElsewhere) {
    const example = '"criteria": {"tool_trajectory_avg_score": 1.0}';
    return json.nearest("criteria").error(`This config has no criteria and no rules, so nothing would be checked. Write, say, ${example}.`);
  }
  for (const name of customNames.filter((one) => !listed2.includes(one))) {
    json.nearest("customMetrics", name).warn(`The custom metric "${name}" will not run. Give it a threshold in "criteria".`);
  }
  for (const name of namesWithRule.filter((one) => !listed2.includes(one))) {
    const rule = json.nearest("multiRunConfig", "crossRunScoringByMetric", name);
    rule.error(`"${name}" is not in "criteria". ${suggestion(name, listed2)}`);
  }
}

// src/verdict/multi-run-config.ts
import * as z23 from "./vendor/zod.js";
var ruleObject = z23.strictObject({
  method: z23.string(),
  threshold: z23.number().min(0).max(1).optional(),
  k: z23.int().min(1).optional()
});
var metricRule = z23.union([z23.string(), ruleObject]);
var fields = z23.strictObject({
  numRuns: z23.int().min(1).optional(),
  maxCrashedRuns: z23.int().min(0).default(0),
  crossRunScoring: metricRule.default(DEFAULT_METHOD),
  crossRunScoringByMetric: z23.record(z23.string(), metricRule).default({}),
  crossRunCriteria: z23.array(ruleObject).default([]),
  customMethods: z23.record(
    z23.string(),
    z23.strictObject({ codeConfig: z23.strictObject({ name: z23.string() }), usesScores: z23.boolean() })
  ).default({})
});
var toRule = (written) => typeof written === "string" ? { method: written } : written;
function mistakeIn(written, methods, scope) {
  const { method, threshold, k } = toRule(written);
  const traits = methods.get(method);
  if (!traits) {
    return `There is no method "${method}". Use one of ${[...methods.keys()].join(", ")}, or add it to custom_methods.`;
  }
  if (traits.usesScores) {
    if (typeof written === "string") return void 0;
    return `${method} combines scores, which answer to the metric's own threshold. Give just its name, in cross_run_scoring or cross_run_scoring_by_metric.`;
  }
  if (traits.takesK) {
    if (scope === "metric")
      return `${method} counts whole runs, not one metric's. Move it to cross_run_criteria.`;
    return k === void 0 ? `${method} has no k. Add how many runs it draws, as in "k": 2.` : void 0;
  }
  if (k !== void 0) return `${method} takes no k. Remove it, or use pass_at_k or pass_hat_k.`;
  if (threshold !== void 0) return void 0;
  return `${method} counts the runs that pass, and has no threshold. Write {"method": "${method}", "threshold": 0.8}, with the share you need.`;
}
function checkMethods(config, context) {
  const report = (path, message) => {
    if (message) context.addIssue({ code: "custom", path, message });
  };
  const methods = new Map(Object.entries(BUILT_IN_METHODS));
  for (const [name, method] of Object.entries(config.customMethods)) {
    if (methods.has(name)) report(["customMethods", name], `${name} is a built-in method. Rename yours.`);
    else methods.set(name, method);
  }
  report(["crossRunScoring"], mistakeIn(config.crossRunScoring, methods, "metric"));
  for (const [metric, rule] of Object.entries(config.crossRunScoringByMetric)) {
    report(["crossRunScoringByMetric", metric], mistakeIn(rule, methods, "metric"));
  }
  for (const [index, rule] of config.crossRunCriteria.entries()) {
    report(["crossRunCriteria", index], mistakeIn(rule, methods, "case"));
  }
}
var multiRunConfigSchema = fields.superRefine(checkMethods).transform(({ crossRunScoring, crossRunScoringByMetric, crossRunCriteria, ...rest }) => ({
  ...rest,
  scoring: toRule(crossRunScoring),
  scoringByMetric: Object.fromEntries(
    Object.entries(crossRunScoringByMetric).map(([metric, rule]) => [metric, toRule(rule)])
  ),
  criteria: crossRunCriteria
}));

// src/plan/configs.ts
var CONFIG_SCHEMAS = {
  metrics: METRICS.filter(({ unlisted }) => !unlisted),
  simulator: simulatorConfigSchema,
  multiRun: multiRunConfigSchema
};
var DEFAULT_CRITERIA = '{"tool_trajectory_avg_score": 1.0, "response_match_score": 0.8}';
function readGatedConfig(json, searchPath) {
  const config = readConfig(json, CONFIG_SCHEMAS, searchPath);
  return { ...config, gate: readGate(json.get("gate"), config.criteria) };
}
function configFor(folder, { root, agentFolder, options, amendedFiles }, problems) {
  const earlier = problems.length;
  const config = collectProblems(problems, () => {
    const file = configFileFor(root, folder, options.config);
    const searchPath = [
      .../* @__PURE__ */ new Set([file ? dirname4(file) : folder, folder, agentFolder, dirname4(agentFolder), root.path])
    ];
    problems.push(...passedOver(root, folder, file));
    if (!file) return defaultConfig(root, folder, searchPath, problems);
    return readGatedConfig(readPlanFile(root, file, problems, amendedFiles), searchPath);
  });
  return problems.slice(earlier).some(isError) ? void 0 : config;
}
function defaultConfig(root, folder, searchPath, problems) {
  problems.push({
    severity: "notice",
    message: `No config is named and ${root.show(folder)} has no test_config.json, so ADK's default criteria apply: ${DEFAULT_CRITERIA}.`
  });
  const config = readGatedConfig(
    parseJsonFile(`{"criteria": ${DEFAULT_CRITERIA}}`, { root, file: "", path: "", problems }),
    searchPath
  );
  return { ...config, criteria: config.criteria.map((criterion) => ({ ...criterion, place: void 0 })) };
}

// src/plan/plan-case.ts
function planCase(evalCase, ownGate, config, options) {
  const own = readGate(ownGate, config.criteria, evalCase);
  const criteria = [...config.criteria, ...defaultCriteria(evalCase, config)];
  const draft = { ...evalCase, criteria, skipped: [], simulator: config.simulator };
  const inputs = inputsOf(evalCase, config);
  const inputsDigest = () => shortDigestOf(canonicalText(inputs));
  for (const [key, setting] of ALL_SETTINGS) {
    const written = { own: own.get(key), shared: config.gate.get(key) };
    const planned = setting.plan({ ...written, draft, config, options, inputsDigest });
    Object.assign(draft, planned);
    if (setting.shapesConversation) Object.assign(inputs, planned);
  }
  const settled = draft;
  return { ...settled, inputsDigest: inputsDigest() };
}
var inputsOf = ({ turns, scenario, session }, { simulator }) => ({
  said: turns.map(({ invocation }) => invocation.userContent),
  scenario,
  simulator: scenario && simulator,
  session: { ...session, stateJson: parseJson(session.stateJson) }
});
function defaultCriteria(evalCase, { criteria, json }) {
  return METRICS.flatMap((metric) => {
    const { name, byDefault, unlisted } = metric;
    if (!byDefault?.appliesTo(evalCase)) return [];
    if (!criteria.some((listed2) => listed2.name === name)) return criterionFor(metric, byDefault.threshold);
    if (unlisted) json.nearest("criteria", name).error(hiddenByCustomMetric(name));
    return [];
  });
}

export {
  escapeRegExp,
  withoutVolatile,
  isVolatile,
  isOnRecord,
  withoutExcuses,
  outcomesOf,
  guardingOfMetric,
  shareFalseAlarms,
  combiningOf,
  runsForRecords,
  heldToRecord,
  criterionFor,
  rulesSchema,
  readRules,
  raisedLimit,
  rulesSetting,
  hasPartner,
  ALL_SETTINGS,
  readGate,
  readPlanFile,
  readGatedConfig,
  configFor,
  planCase
};
