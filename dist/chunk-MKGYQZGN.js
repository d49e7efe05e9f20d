import {
  clip
} from "./chunk-L4SKAEEJ.js";
import {
  readText
} from "./chunk-5RWB2MJK.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TM753NIR.js";
import {
  recase
} from "./chunk-2MDGNZTV.js";
import {
  InputError
} from "./chunk-PZSEFPCE.js";
import {
  camelCase,
  snakeCase
} from "./chunk-HX7IB6B4.js";
import {
  isFrameworkCall,
  messageOf,
  parseNumber,
  stringifyExactly,
  stringifyJson
} from "./chunk-ZCES6RB2.js";

// src/formats/file-kind.ts
var EVAL_SET = "an eval set";
var CONFIG = "an eval config";
var ADK_RESULT = "an ADK result file";
var TRACK_RECORD = "a track record";
var SESSION = "a session";
var hasAny = (...keys) => (json) => keys.some((key) => json.get(key));
var isEncodedResult = (json) => json.kind === "string" && /^\s*\{.*"eval_?case_?results"/is.test(json.value());
var NAME_AS_CONFIG = 'A config goes in the option "config".';
var KINDS = [
  { name: EVAL_SET, fits: (json) => json.kind === "array" || hasAny("evalCases", "scenarios")(json) },
  {
    name: CONFIG,
    fits: hasAny("criteria", "customMetrics", "userSimulatorConfig", "multiRunConfig"),
    use: NAME_AS_CONFIG
  },
  {
    name: ADK_RESULT,
    fits: (json) => hasAny("evalCaseResults")(json) || isEncodedResult(json),
    use: '"adk-gate score" reads results.'
  },
  { name: TRACK_RECORD, fits: hasAny("evalSets"), use: "A config names it in gate.track_record." },
  { name: "adk-gate's results", fits: hasAny("formatVersion"), use: '"adk-gate report" reads them.' },
  { name: SESSION, fits: hasAny("events"), use: '"adk-gate capture --from" turns a session into a case.' },
  {
    name: "a single eval case",
    fits: hasAny("evalId", "conversation", "conversationScenario"),
    use: 'Wrap it in {"eval_set_id": "...", "eval_cases": [...]}.'
  },
  { name: EVAL_SET, fits: hasAny("evalSetId") },
  { name: CONFIG, fits: hasAny("gate"), use: NAME_AS_CONFIG },
  { name: "a session input", fits: hasAny("appName", "state"), use: `It goes in a case's "session_input".` },
  { name: "an agents-cli config", fits: hasAny("metricsToRun") },
  { name: "a JSON Schema", fits: hasAny("properties", "$defs", "definitions") }
];
var kindFitting = (json) => KINDS.find((kind) => kind.fits(json));
var kindOf = (json) => kindFitting(json)?.name;
function refuseOtherKind(json, wanted, remedy) {
  const { name = json.kind === "object" ? wanted : `a JSON ${json.kind}`, use } = kindFitting(json) ?? {};
  if (name === wanted) return false;
  json.error([`This is ${name}, not ${wanted}.`, remedy, use].filter(Boolean).join(" "));
  return true;
}

// src/formats/json-file.ts
import { parse } from "./vendor/humanwhocodes-momoa.js";

// src/formats/json-node.ts
import { LosslessNumber } from "./vendor/lossless-json.js";
var MAX_DEPTH = 100;
var JsonNode = class _JsonNode {
  #source;
  #node;
  #member;
  constructor(source, node, member) {
    this.#source = source;
    this.#node = node;
    this.#member = member;
  }
  static tooDeep(place) {
    return InputError.of(`Values are nested more than ${MAX_DEPTH} deep. Flatten them.`, place);
  }
  get source() {
    return this.#source;
  }
  get kind() {
    return this.#node.type.toLowerCase();
  }
  /** The key that this value stands under, as written. */
  get key() {
    return this.#member?.name?.value;
  }
  get place() {
    const { line, column } = (this.#member ?? this.#node).loc.start;
    return { file: this.#source.file, line, column };
  }
  /** Where `place` is in the file's text. */
  get offset() {
    return (this.#member ?? this.#node).loc.start.offset;
  }
  /** The indentation of the line that `place` is on. */
  get margin() {
    const { offset, column } = (this.#member ?? this.#node).loc.start;
    return /^[ \t]*/.exec(this.#source.text.slice(offset - column + 1, offset))[0];
  }
  /** The file's text, and the stretch of it that holds the value without its key. */
  get span() {
    return { text: this.#source.text, start: this.#node.loc.start.offset, end: this.#node.loc.end.offset };
  }
  items() {
    if (this.#node.type !== "Array") return [];
    return this.#node.elements.map(({ value }) => new _JsonNode(this.#source, value));
  }
  entries() {
    if (this.#node.type !== "Object") return [];
    return this.#node.members.map((member) => [
      member.name.value,
      new _JsonNode(this.#source, member.value, member)
    ]);
  }
  /** An item, or a field in either key casing. A null counts as absent. */
  get(step) {
    if (this.#node.type === "Array") {
      const item = this.#node.elements[Number(step)];
      return item && new _JsonNode(this.#source, item.value);
    }
    const fields = this.entries().filter(([, field]) => field.kind !== "null");
    return (fields.find(([key]) => key === step) ?? fields.find(([key]) => camelCase(key) === step))?.[1];
  }
  /** The value at `path`, or the last one on the way that exists. */
  nearest(...[step, ...rest]) {
    return step !== void 0 && this.get(step)?.nearest(...rest) || this;
  }
  value() {
    return this.#convert(parseNumber, 0);
  }
  /** The value as JSON text, with each number's digits as they are written. */
  exactJson() {
    return stringifyExactly(this.#convert((digits) => new LosslessNumber(digits), 0));
  }
  error(message) {
    const { line, column } = this.place;
    this.#report("error", message, `${line}:${column} ${message}`);
  }
  /** A file that repeats one habit in every case gets one warning for it. */
  warn(message) {
    this.#report("warning", message, message);
  }
  #report(severity, message, identity) {
    if (this.#source.reported.has(identity)) return;
    this.#source.reported.add(identity);
    this.#source.problems.push({ severity, message, place: this.place });
  }
  #convert(number2, depth) {
    const node = this.#node;
    if (depth > MAX_DEPTH) throw _JsonNode.tooDeep(this.place);
    if (node.type === "Number")
      return number2(this.#source.text.slice(node.loc.start.offset, node.loc.end.offset));
    if (node.type === "Array") return this.items().map((item) => item.#convert(number2, depth + 1));
    if (node.type !== "Object") return "value" in node ? node.value : null;
    const fields = /* @__PURE__ */ new Map();
    for (const [key, field] of this.entries()) {
      if (fields.has(key)) field.error(`"${key}" appears twice in this object. Keep one.`);
      fields.set(key, field.#convert(number2, depth + 1));
    }
    return Object.fromEntries(fields);
  }
};

// src/formats/json-file.ts
var readJsonFile = (root, path, problems, homeOf) => parseJsonFile(readText(root, path), {
  root,
  file: root.show(path),
  path: root.resolve(path),
  problems,
  homeOf
});
function parseJsonFile(text, source) {
  const { file } = source;
  if (!text.trim()) throw InputError.of("This file is empty. It should hold JSON.", { file, line: 1 });
  try {
    const { body } = parse(text, { mode: "jsonc", allowTrailingCommas: true });
    return new JsonNode({ ...source, text, reported: /* @__PURE__ */ new Set() }, body);
  } catch (error) {
    if (error instanceof RangeError) throw JsonNode.tooDeep({ file, line: 1 });
    const { line = 1, column } = error;
    const found = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    const message = `This is not valid JSON. ${found} ${/\.ya?ml$/i.test(file) ? "YAML is not read. Convert it to JSON." : syntaxHint(text, line)}`;
    throw InputError.of(message, { file, line, column });
  }
}
function syntaxHint(text, line) {
  const written = text.split(/\r\n|\r|\n/)[line - 1] ?? "";
  if (/^(<{7}|={7}|>{7})/.test(written)) return "Resolve the merge conflict on this line.";
  if (written.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/[:[,]\s*-?(NaN|Infinity)\b/.test(written)) return "JSON has no NaN or Infinity. Write a number.";
  if (/[:[,]\s*(True|False|None)\b|^[\s{[]*'/.test(written)) {
    return "This looks like Python. JSON takes double quotes, and true, false and null.";
  }
  if (/[“”‘’]/.test(written)) return "Keys and strings take straight double quotes, not curly ones.";
  if (/[\u00a0\u200b\ufeff]/.test(written))
    return "This line has a non-breaking or invisible space. Remove it.";
  if (text.includes("\0")) return "The file has null bytes, as UTF-16 does. Save it with the encoding UTF-8.";
  return "Look for a missing comma, quote or bracket here or just before.";
}

// src/formats/eval-sets/session-input.ts
import * as z2 from "./vendor/zod.js";

// src/formats/gemini.ts
import * as z from "./vendor/zod.js";
var userData = z.record(z.string(), z.unknown());
var passedOn = userData.transform((value) => recase(value, camelCase));
var functionCallSchema = z.strictObject({
  id: z.string().optional(),
  name: z.string().min(1),
  args: userData.default({}),
  partialArgs: z.unknown().optional(),
  willContinue: z.boolean().optional()
}).transform(({ id, name, args }) => ({ id, name, args }));
var functionResponseSchema = z.object({
  id: z.string().optional(),
  name: z.string().default(""),
  response: userData.optional(),
  parts: z.array(passedOn).optional(),
  scheduling: z.string().optional(),
  willContinue: z.boolean().optional()
});
var partSchema = z.object({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  thoughtSignature: z.string().optional(),
  functionCall: functionCallSchema.optional(),
  functionResponse: functionResponseSchema.optional(),
  inlineData: passedOn.optional(),
  fileData: passedOn.optional(),
  executableCode: passedOn.optional(),
  codeExecutionResult: passedOn.optional(),
  toolCall: passedOn.optional(),
  toolResponse: passedOn.optional(),
  mediaResolution: passedOn.optional(),
  videoMetadata: passedOn.optional(),
  partMetadata: userData.optional()
});
var contentSchema = z.object({
  role: z.string().optional(),
  parts: z.array(partSchema).default([])
});

// src/formats/eval-sets/session-input.ts
var sessionInputSchema = z2.object({
  appName: z2.string().optional(),
  userId: z2.string().optional(),
  sessionId: z2.string().optional(),
  state: userData.optional(),
  events: z2.array(passedOn).optional()
});
var toSessionInput = (input, state) => ({
  appName: input?.appName || "EvaluationGenerator",
  userId: input?.userId || "test_user_id",
  sessionId: input?.sessionId,
  stateJson: state?.exactJson() ?? "{}",
  events: input?.events ?? []
});

// src/formats/parse-node.ts
import * as z4 from "./vendor/zod.js";

// src/formats/normalize.ts
import * as z3 from "./vendor/zod.js";
var SILENT_KEY = /^(_|\/\/)|^(\$schema|\$comment|comments?|description|notes?|(invocation|tool_?[uU]se|final_?[rR]esponse_?[pP]art)_?[iI]ndex)$/;
var NOTE_KEY = /^[_$/]/;
function normalize(node, schema, tolerated = []) {
  const inner = unwrap(schema, node);
  if (inner instanceof z3.ZodObject && node.kind === "object") return normalizeObject(node, inner, tolerated);
  if (inner instanceof z3.ZodArray && node.kind === "array") {
    return node.items().map((item) => normalize(item, inner.element));
  }
  if (inner instanceof z3.ZodTuple && node.kind === "array") {
    return node.items().map((item, index) => normalize(item, inner.def.items[index] ?? z3.unknown()));
  }
  if (inner instanceof z3.ZodRecord && node.kind === "object" && !(inner.valueType instanceof z3.ZodUnknown)) {
    return Object.fromEntries(
      namedEntries(node).map(([key, field]) => [key, normalize(field, inner.valueType)])
    );
  }
  if (inner instanceof z3.ZodRecord) {
    const [, dropped] = node.entries().find(([key]) => key === "__proto__") ?? [];
    dropped?.error('A key named "__proto__" cannot be checked. Rename it.');
  }
  return unquoted(node.value(), inner);
}
function unquoted(value, schema) {
  if (typeof value !== "string") return value;
  const types = (schema instanceof z3.ZodUnion ? schema.options : [schema]).map(({ _zod }) => _zod.def.type);
  if (types.includes("string")) return value;
  if (types.includes("number") && /^\s*-?\d+(\.\d+)?\s*$/.test(value)) return Number(value);
  return types.includes("boolean") && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
}
function namedEntries(node) {
  const entries = node.entries().filter(([key, field]) => !(NOTE_KEY.test(key) && field.kind === "string"));
  const seen = /* @__PURE__ */ new Set();
  for (const [key, field] of entries) {
    if (seen.has(key)) field.error(`"${key}" appears twice in this object. Keep one.`);
    seen.add(key);
  }
  return entries;
}
function normalizeObject(node, schema, tolerated) {
  const fields = /* @__PURE__ */ new Map();
  for (const [written, field] of node.entries()) {
    if (field.kind === "null") continue;
    const key = camelCase(written);
    if (Object.hasOwn(schema.shape, key)) {
      if (fields.has(key)) field.error(`"${snakeCase(key)}" appears twice in this object. Keep one.`);
      fields.set(key, normalize(field, schema.shape[key]));
    } else if (schema.def.catchall instanceof z3.ZodUnknown) {
      fields.set(written, field.value());
    } else if (!SILENT_KEY.test(written) && !tolerated.includes(key)) {
      reportUnknown(written, field, node, schema);
    }
  }
  return Object.fromEntries(fields);
}
var withoutEffect = (written, { where }) => `"${written}" would have no effect here. Move what it holds to ${where}.`;
function reportUnknown(written, field, parent, schema) {
  const known = Object.keys(schema.shape).filter(
    (key) => !(unwrap(schema.shape[key], field) instanceof z3.ZodNever)
  );
  const absent = known.filter((key) => !parent.get(key)).map(snakeCase);
  const isSlip = nearMiss(written, absent) !== void 0;
  const home = isSlip ? void 0 : field.source.homeOf?.(field);
  const isStrict = schema.def.catchall instanceof z3.ZodNever;
  if (home) {
    field[home.matters || isStrict ? "error" : "warn"](withoutEffect(written, home));
  } else if (isSlip || isStrict) {
    field.error(`Unknown key "${written}". ${suggestion(written, known.map(snakeCase))}`);
  } else {
    field.warn(
      `"${written}" is not one of ADK's keys, so nothing checks it. Name it "_${written}" if it is a note.`
    );
  }
}
function keysWithin(schema, node) {
  const shapeOf = (part) => {
    const inner = unwrap(part, node);
    return inner instanceof z3.ZodObject ? inner.shape : {};
  };
  return Object.entries(shapeOf(schema)).flatMap(([key, part]) => [key, ...Object.keys(shapeOf(part))]);
}
function unwrap(schema, node) {
  if (schema instanceof z3.ZodPipe)
    return unwrap(schema.in instanceof z3.ZodTransform ? schema.out : schema.in, node);
  if (schema instanceof z3.ZodUnion) {
    const tag = schema instanceof z3.ZodDiscriminatedUnion ? schema.def.discriminator : void 0;
    const options = schema.options.map((option) => unwrap(option, node));
    return options.find((option) => fits(option, node, tag)) ?? schema;
  }
  const { innerType } = schema._zod.def;
  return innerType ? unwrap(innerType, node) : schema;
}
function fits(option, node, tag) {
  if (tag)
    return option instanceof z3.ZodObject && z3.safeParse(option.shape[tag], node.get(tag)?.value()).success;
  return option._zod.def.type === node.kind || option instanceof z3.ZodRecord && node.kind === "object";
}

// src/formats/parse-node.ts
var refused = (why) => z4.never({ error: why }).optional();
var parseNode = (node, schema, tolerated) => parseValueAt(node, schema, normalize(node, schema, tolerated));
function parseValueAt(node, schema, value) {
  const parsed = schema.safeParse(value, { error: () => ({ message: "" }), reportInput: true });
  for (const issue of parsed.error?.issues.flatMap(intendedBranch) ?? []) {
    const culprit = node.nearest(...issue.path);
    culprit.error(isWorded(issue) ? issue.message : describe(issue, culprit, node));
  }
  return parsed.data;
}
var isWorded = ({ message }) => message !== "" && message !== "Invalid input";
function intendedBranch(issue) {
  if (issue.code !== "invalid_union" || isWorded(issue)) return [issue];
  const branch = issue.errors.find(
    (issues) => issues.every(({ path, code }) => path.length > 0 || code !== "invalid_type")
  );
  const inner = branch?.map((one) => ({ ...one, path: [...issue.path, ...one.path] }));
  return inner?.flatMap(intendedBranch) ?? [issue];
}
function describe(issue, culprit, json) {
  const key = issue.path.findLast((step) => typeof step === "string") ?? json.key;
  const inList = typeof issue.path.at(-1) === "number";
  if (issue.input === void 0 && key) return `"${snakeCase(key)}" is missing here. Add it.`;
  const subject = key ? `${inList ? "Each item of " : ""}"${culprit.key ?? snakeCase(key)}"` : "This";
  const found = culprit.kind === "object" || culprit.kind === "array" ? NOUNS[culprit.kind] : clip(culprit.exactJson(), 60);
  switch (issue.code) {
    case "invalid_type":
      return `${subject} must be ${nounFor(issue)}, not ${found}.`;
    case "invalid_value":
      return `${subject} cannot be ${found}. ${suggestion(stringifyJson(issue.input).replaceAll('"', ""), issue.values.map(String))}`;
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return `${subject} must not be empty.`;
      return `${subject} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, not ${found}.`;
    case "too_big":
      return `${subject} must be at most ${issue.maximum}${issue.origin === "array" ? " items long" : `, not ${found}`}.`;
    case "invalid_union": {
      const kinds = issue.errors.flat().flatMap((one) => one.code === "invalid_type" ? [nounFor(one)] : []);
      return kinds.length > 0 ? `${subject} must be ${kinds.join(" or ")}, not ${found}.` : `${subject} cannot be ${found}.`;
    }
    default:
      return `${subject} cannot be ${found}.`;
  }
}
var NOUNS = {
  array: "a list",
  tuple: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "a string in quotes"
};
var nounFor = ({ expected }) => NOUNS[expected] ?? expected;

// src/formats/rubric.ts
import * as z5 from "./vendor/zod.js";
var rubricSchema = z5.object({
  rubricId: z5.string().min(1),
  rubricContent: z5.object({ textProperty: z5.string().min(1) }),
  description: z5.string().optional(),
  type: z5.string().optional()
});

// src/formats/eval-sets/turn.ts
import * as z6 from "./vendor/zod.js";
var eventSchema = z6.object({
  author: z6.string(),
  content: contentSchema.optional(),
  groundingMetadata: passedOn.optional(),
  usageMetadata: passedOn.optional(),
  modelVersion: z6.string().optional()
});
var intermediateDataSchema = z6.strictObject({
  toolUses: z6.array(functionCallSchema).default([]),
  toolResponses: z6.array(functionResponseSchema).default([]),
  intermediateResponses: z6.array(z6.tuple([z6.string(), z6.array(partSchema)])).default([]),
  invocationEvents: z6.array(eventSchema).optional()
}).refine(({ toolUses, invocationEvents = [] }) => toolUses.length === 0 || invocationEvents.length === 0, {
  error: 'Expected calls go in "tool_uses" or in "invocation_events", not in both. Keep one.'
});
var userContentSchema = contentSchema.refine(({ parts }) => parts.some(({ text, ...rest }) => text || Object.keys(rest).length > 0), {
  error: 'The user says nothing in this turn. Add "parts": [{"text": "..."}].'
}).describe("What the user says.");
var turnSchema = z6.object({
  invocationId: z6.string().default(""),
  userContent: userContentSchema,
  finalResponse: contentSchema.optional().describe("The expected answer."),
  intermediateData: intermediateDataSchema.optional().describe("The expected tool calls. Left out, none are expected."),
  rubrics: z6.array(rubricSchema).optional(),
  appDetails: passedOn.optional(),
  creationTimestamp: z6.number().optional(),
  duration: z6.number().optional(),
  modelDuration: z6.number().optional(),
  toolDuration: z6.number().optional()
});
function toExpectedTurn(turn, node) {
  const { invocationEvents = [], ...lists } = turn.intermediateData ?? NO_LISTS;
  const data = node.nearest("intermediateData");
  const asEvents = invocationEvents.length > 0;
  const calls = asEvents ? callsInEvents(invocationEvents, data.nearest("invocationEvents")) : lists.toolUses.map((call, index) => toExpectedCall(call, data.nearest("toolUses", index), "args"));
  const { invocationId, userContent, finalResponse, rubrics, appDetails, creationTimestamp } = turn;
  return {
    invocation: {
      invocationId,
      userContent: { role: "user", ...userContent },
      finalResponse,
      intermediateData: { invocationEvents: asEvents ? invocationEvents : eventsOf(lists) },
      rubrics,
      appDetails,
      creationTimestamp
    },
    calls: calls.filter((call) => !isFrameworkCall(call)),
    rubrics: placeRubrics(rubrics, node),
    toolLists: asEvents || data.get("invocationEvents") ? void 0 : lists,
    places: {
      turn: node.nearest("userContent").place,
      answer: node.nearest("finalResponse", "parts", 0, "text").place,
      calls: data.nearest(asEvents ? "invocationEvents" : "toolUses").place
    }
  };
}
var NO_LISTS = {
  toolUses: [],
  toolResponses: [],
  intermediateResponses: []
};
var placeRubrics = (rubrics, owner) => (rubrics ?? []).map((rubric, index) => ({
  ...rubric,
  place: owner.nearest("rubrics", index, "rubricId").place
}));
var placesOfKeys = (node) => Object.fromEntries((node?.entries() ?? []).map(([key, field]) => [key, field.place]));
function toExpectedCall({ id, name, args }, node, argsKey) {
  const place = (node.get("name") ?? node.get("toolName") ?? node).place;
  return { id, name, args, place, argPlaces: placesOfKeys(node.get(argsKey)) };
}
var callsInEvents = (events, node) => events.flatMap(
  ({ content }, event) => (content?.parts ?? []).flatMap(
    ({ functionCall }, part) => functionCall ? toExpectedCall(functionCall, node.nearest(event, "content", "parts", part, "functionCall"), "args") : []
  )
);
function eventsOf({ toolUses, toolResponses, intermediateResponses }) {
  const events = [
    ...intermediateResponses.map(([author, parts]) => ({ author, content: { role: "model", parts } })),
    {
      author: "agent",
      content: { role: "model", parts: toolUses.map((functionCall) => ({ functionCall })) }
    },
    {
      author: "agent",
      content: { role: "user", parts: toolResponses.map((functionResponse) => ({ functionResponse })) }
    }
  ];
  return events.filter(({ content }) => content?.parts.length);
}

export {
  userData,
  passedOn,
  contentSchema,
  EVAL_SET,
  CONFIG,
  ADK_RESULT,
  TRACK_RECORD,
  SESSION,
  kindOf,
  refuseOtherKind,
  readJsonFile,
  parseJsonFile,
  SILENT_KEY,
  namedEntries,
  withoutEffect,
  keysWithin,
  refused,
  parseNode,
  parseValueAt,
  rubricSchema,
  sessionInputSchema,
  toSessionInput,
  userContentSchema,
  turnSchema,
  toExpectedTurn,
  placeRubrics,
  placesOfKeys,
  toExpectedCall,
  eventsOf
};
