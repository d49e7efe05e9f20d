// src/lib/json.ts
import { isInteger, stringify } from "./vendor/lossless-json.js";
function parseNumber(digits) {
  const value = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(value) ? BigInt(digits) : value;
}
var TOKEN = /\\.|"|(?<![\d.e+-])-?[1-9]\d{15,}(?![\d.e])/gi;
function parseJson(text) {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const mark = `${crypto.getRandomValues(new Uint32Array(4)).join()}:`;
  const pieces = [];
  let copied = 0;
  let inString = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '"') inString = !inString;
    else if (!inString && !token.startsWith("\\")) {
      pieces.push(text.slice(copied, index), `"${mark}${token}"`);
      copied = index + token.length;
    }
  }
  if (pieces.length === 0) return JSON.parse(text);
  return JSON.parse(
    pieces.join("") + text.slice(copied),
    (_, value) => typeof value === "string" && value.startsWith(mark) ? parseNumber(value.slice(mark.length)) : value
  );
}
var stringifyExactly = (value, indent) => stringify(value, null, indent) ?? "null";
function stringifyJson(value, indent) {
  try {
    return JSON.stringify(value, null, indent) ?? "null";
  } catch {
    return stringifyExactly(value, indent);
  }
}
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var isNumeric = (value) => ["number", "bigint", "boolean"].includes(typeof value);
function jsonEquals(a, b) {
  if (a === void 0 || b === void 0) return a === b;
  if (isNumeric(a) && isNumeric(b)) return a == b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonEquals(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && jsonEquals(a[key], b[key]));
  }
  return a === b;
}
var wellFormedJson = (json) => json.replaceAll(/\\(?:\\|ud[89a-f]..)/g, (escape) => escape.length > 2 ? "\uFFFD" : escape);
var wellFormed = (value) => mapTexts(value, (text) => text.toWellFormed());
function mapTexts(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isObject(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => [change(key), mapTexts(field, change)]);
  return Object.fromEntries(fields);
}
var leavesOf = (value) => typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

// src/lib/casing.ts
var camelCase = (key) => key.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter) => letter.toUpperCase());
var snakeCase = (key) => key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
var kebabCase = (name) => snakeCase(name).replaceAll("_", "-");

// src/lib/wording.ts
var clip = (text, length) => text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
var clipStart = (text, length) => text.length <= length ? text : `\u2026${text.slice(1 - length).replace(new RegExp("^\\p{Cs}", "u"), "")}`;
var capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
var count = (number, noun) => `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
var listSome = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
var asSentence = (text) => /[.?!]$/.test(text) ? text : `${text}.`;

// src/lib/errors.ts
var messageOf = (error) => error instanceof Error ? error.message : String(error);
var settle = (work) => work.then(
  (result) => ({ result }),
  (error) => ({ error })
);

export {
  parseNumber,
  parseJson,
  stringifyExactly,
  stringifyJson,
  isObject,
  jsonEquals,
  wellFormedJson,
  wellFormed,
  mapTexts,
  leavesOf,
  camelCase,
  snakeCase,
  kebabCase,
  clip,
  clipStart,
  capitalized,
  count,
  listSome,
  asSentence,
  messageOf,
  settle
};
