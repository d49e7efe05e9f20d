import {
  nearMiss,
  suggestion
} from "./chunk-TM753NIR.js";
import {
  camelCase,
  clip,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/formats/parse-node.ts
import * as z2 from "./vendor/zod.js";

// src/formats/normalize.ts
import * as z from "./vendor/zod.js";
var SILENT_KEY = /^(_|\/\/)|^(\$schema|\$comment|comments?|description|notes?|(invocation|tool_?[uU]se|final_?[rR]esponse_?[pP]art)_?[iI]ndex)$/;
var NOTE_KEY = /^[_$/]/;
function normalize(node, schema, tolerated = []) {
  const inner = unwrap(schema, node);
  if (inner instanceof z.ZodObject && node.kind === "object") return normalizeObject(node, inner, tolerated);
  if (inner instanceof z.ZodArray && node.kind === "array") {
    return node.items().map((item) => normalize(item, inner.element));
  }
  if (inner instanceof z.ZodTuple && node.kind === "array") {
    return node.items().map((item, index) => normalize(item, inner.def.items[index] ?? z.unknown()));
  }
  if (inner instanceof z.ZodRecord && node.kind === "object" && !(inner.valueType instanceof z.ZodUnknown)) {
    return Object.fromEntries(
      namedEntries(node).map(([key, field]) => [key, normalize(field, inner.valueType)])
    );
  }
  if (inner instanceof z.ZodRecord) {
    const [, dropped] = node.entries().find(([key]) => key === "__proto__") ?? [];
    dropped?.error('A key named "__proto__" cannot be checked. Rename it.');
  }
  return unquoted(node.value(), inner);
}
function unquoted(value, schema) {
  if (typeof value !== "string") return value;
  const types = (schema instanceof z.ZodUnion ? schema.options : [schema]).map(({ _zod }) => _zod.def.type);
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
    } else if (schema.def.catchall instanceof z.ZodUnknown) {
      fields.set(written, field.value());
    } else if (!SILENT_KEY.test(written) && !tolerated.includes(key)) {
      const { severity, message } = unknownKeyProblem(written, field, node, schema);
      field[severity === "error" ? "error" : "warn"](message);
    }
  }
  return Object.fromEntries(fields);
}
var withoutEffect = (written, { where }) => `"${written}" would have no effect here. Move what it holds to ${where}.`;
function unknownKeyProblem(written, field, parent, schema) {
  const known = Object.keys(schema.shape).filter(
    (key) => !(unwrap(schema.shape[key], field) instanceof z.ZodNever)
  );
  const absent = known.filter((key) => !parent.get(key)).map(snakeCase);
  const isSlip = nearMiss(written, absent) !== void 0;
  const home = isSlip ? void 0 : field.source.homeOf?.(field);
  const isStrict = schema.def.catchall instanceof z.ZodNever;
  if (home)
    return { severity: home.matters || isStrict ? "error" : "warning", message: withoutEffect(written, home) };
  if (isSlip || isStrict)
    return {
      severity: "error",
      message: `Unknown key "${written}". ${suggestion(written, known.map(snakeCase))}`
    };
  const message = `"${written}" is not one of ADK's keys, so nothing checks it. Name it "_${written}" if it is a note.`;
  return { severity: "warning", message };
}
function keysWithin(schema, node) {
  const shapeOf = (part) => {
    const inner = unwrap(part, node);
    return inner instanceof z.ZodObject ? inner.shape : {};
  };
  return Object.entries(shapeOf(schema)).flatMap(([key, part]) => [key, ...Object.keys(shapeOf(part))]);
}
function unwrap(schema, node) {
  if (schema instanceof z.ZodPipe)
    return unwrap(schema.in instanceof z.ZodTransform ? schema.out : schema.in, node);
  if (schema instanceof z.ZodUnion) {
    const tag = schema instanceof z.ZodDiscriminatedUnion ? schema.def.discriminator : void 0;
    const options = schema.options.map((option) => unwrap(option, node));
    return options.find((option) => fits(option, node, tag)) ?? schema;
  }
  const { innerType } = schema._zod.def;
  return innerType ? unwrap(innerType, node) : schema;
}
function fits(option, node, tag) {
  if (tag)
    return option instanceof z.ZodObject && z.safeParse(option.shape[tag], node.get(tag)?.value()).success;
  return option._zod.def.type === node.kind || option instanceof z.ZodRecord && node.kind === "object";
}

// src/formats/parse-node.ts
var refused = (why) => z2.never({ error: why }).optional();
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

export {
  SILENT_KEY,
  namedEntries,
  withoutEffect,
  unknownKeyProblem,
  keysWithin,
  refused,
  parseNode,
  parseValueAt
};
