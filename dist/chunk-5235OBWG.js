import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  clip,
  count,
  isObject,
  listSome,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/lib/group-by.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
var distinct = (items) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values()
];
var sortedBy = (items, keyOf) => items.map((item) => ({ item, key: keyOf(item) })).sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ item }) => item);

// src/text/canonical-text.ts
var WHEREABOUTS = /* @__PURE__ */ new Set(["place", "places", "argPlaces", "searchPath"]);
var USER_DATA = /* @__PURE__ */ new Set(["args", "response", "values", "state", "stateDelta"]);
var isPlace = (value) => isObject(value) && typeof value.file === "string";
var locates = (key, value) => WHEREABOUTS.has(key) && (key === "searchPath" || isPlace(value) || isObject(value) && Object.values(value).every(isPlace));
var digests = /* @__PURE__ */ new WeakMap();
function digestOfAttachment(attachment, data) {
  const digest = digests.get(attachment) ?? digestOf(data);
  digests.set(attachment, digest);
  return digest;
}
function canonicalText(value, isUserData = false) {
  if (Array.isArray(value)) return `[${value.map((item) => canonicalText(item, isUserData)).join()}]`;
  if (value instanceof Map || value instanceof Set) return canonicalText([...value], isUserData);
  if (typeof value === "string") return JSON.stringify(value);
  if (!isObject(value) || value instanceof RegExp) return String(value);
  if (!isUserData && typeof value.data === "string" && typeof value.mimeType === "string") {
    return `${value.mimeType} ${digestOfAttachment(value, value.data)}`;
  }
  const fields = Object.entries(value).filter(([key, field]) => field !== void 0 && (isUserData || !locates(key, field))).map(([key, field]) => `${JSON.stringify(key)}:${canonicalText(field, isUserData || USER_DATA.has(key))}`);
  return `{${fields.sort().join()}}`;
}

// src/text/changes.ts
var LONGEST_VALUE = 120;
var MOST_DETAILS = 4;
var sameMeaning = (a, b) => a === b || canonicalText(a) === canonicalText(b);
function changesBetween(before, after, path = []) {
  if (sameMeaning(before, after)) return [];
  if (!isObject(before) || !isObject(after) || before.type !== after.type) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).filter((key) => !sameMeaning({ [key]: before[key] }, { [key]: after[key] })).flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}
function showValue(value) {
  const text = value === void 0 ? "nothing" : typeof value === "string" ? JSON.stringify(value) : spell(value);
  return clip(text, LONGEST_VALUE);
}
var spell = (value) => isObject(value) || Array.isArray(value) ? canonicalText(value) : stringifyJson(value);
var missingFrom = (list, items) => items.filter((item) => !list.some((other) => sameMeaning(item, other)));
var isCompound = (value) => isObject(value) || Array.isArray(value);
var isAttachment = (value) => "data" in value && "mimeType" in value;
var nameOf = (item) => isObject(item) && typeof item.name === "string" ? item.name : void 0;
function partsOf(value) {
  if (isObject(value)) return isAttachment(value) ? void 0 : new Map(Object.entries(value));
  if (!Array.isArray(value) || !value.every(isCompound)) return void 0;
  const names = value.map(nameOf);
  const isNamed = !names.includes(void 0) && new Set(names).size === names.length;
  return new Map(value.map((item, index) => [isNamed ? names[index] : `${index + 1}`, item]));
}
function detailsOf({ path, before, after }) {
  const [was, is] = [partsOf(before), partsOf(after)];
  if (!was || !is || Array.isArray(before) !== Array.isArray(after)) return [{ path, before, after }];
  const details = [.../* @__PURE__ */ new Set([...was.keys(), ...is.keys()])].filter((key) => !sameMeaning({ [key]: was.get(key) }, { [key]: is.get(key) })).flatMap((key) => detailsOf({ path: [...path, key], before: was.get(key), after: is.get(key) }));
  return details.length > 0 ? details : [{ path, before, after }];
}
function valuesIn(value, path = []) {
  const parts = partsOf(value);
  if (!parts) return [`${pathText(path)} ${showValue(value)}`.trim()];
  return [...parts].filter(([key, part]) => !sameMeaning({ [key]: part }, {}) && !(key === "name" && part === path.at(-1))).flatMap(([key, part]) => valuesIn(part, [...path, key]));
}
var pathText = (path) => path.map(snakeCase).join(".");
function clauseOf({ path, before, after }) {
  if (after === void 0 && isCompound(before)) return `${pathText(path)} is gone`;
  if (before !== void 0 || !isCompound(after))
    return `${pathText(path)} changed ${valueFromTo(before, after)}`;
  const values = listSome(valuesIn(after), MOST_DETAILS);
  return `${pathText(path)} is new${values && `, with ${values}`}`;
}
function clausesOf(change) {
  const clauses = detailsOf(change).map(clauseOf);
  const more = clauses.length - MOST_DETAILS;
  return [
    ...clauses.slice(0, MOST_DETAILS),
    ...more > 0 ? [`${count(more, "more value")} changed`] : []
  ].join("; ");
}
function fromTo(before, after) {
  const change = { path: [], before, after };
  return detailsOf(change)[0].path.length > 0 ? `(${clausesOf(change)})` : valueFromTo(before, after);
}
function valueFromTo(before, after) {
  if (Array.isArray(before) && Array.isArray(after)) {
    const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)];
    const listed = (items) => listSome(items.map(showValue), MOST_DETAILS);
    const parts = [
      lost.length > 0 && `losing ${listed(lost)}`,
      gained.length > 0 && `gaining ${listed(gained)}`
    ];
    return `by ${parts.filter(Boolean).join(" and ") || (before.length === after.length ? "reordering" : "repeating other items")}`;
  }
  if (typeof before !== "string" || typeof after !== "string") {
    return showValue(before) === showValue(after) ? "in its details" : `from ${showValue(before)} to ${showValue(after)}`;
  }
  let alike = 0;
  while (alike < before.length && before[alike] === after[alike]) alike++;
  const start = alike < LONGEST_VALUE * 0.75 ? 0 : before.lastIndexOf(" ", alike - LONGEST_VALUE / 4) + 1;
  const [was, is] = [before, after].map((text) => showValue(start > 0 ? `\u2026${text.slice(start)}` : text));
  return `from ${was} to ${is}`;
}
var describeChange = (change) => `${clausesOf(change)}.`;
var rose = ({ before, after }) => typeof before === "number" && typeof after === "number" && after > before;
var changedSettings = (before, after) => changesBetween(before, after).map((change) => ({
  kind: "changed setting",
  message: describeChange(change)
}));

export {
  groupBy,
  distinct,
  sortedBy,
  canonicalText,
  sameMeaning,
  changesBetween,
  showValue,
  fromTo,
  describeChange,
  rose,
  changedSettings
};
