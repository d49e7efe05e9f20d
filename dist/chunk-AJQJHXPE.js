import {
  camelCase,
  isObject
} from "./chunk-NUTUI7WN.js";

// src/formats/recase.ts
var USER_DATA = /* @__PURE__ */ new Set([
  "args",
  "response",
  "output",
  "state",
  "stateDelta",
  "artifactDelta",
  "agentState",
  "payload",
  "requestedToolConfirmations",
  "requestedAuthConfigs",
  "customMetadata",
  "partMetadata",
  "labels",
  "headers",
  "default",
  "example",
  "parametersJsonSchema",
  "responseJsonSchema"
]);
var NAMED_BY_USER = /* @__PURE__ */ new Set(["agentDetails", "properties"]);
function recase(value, spell) {
  if (Array.isArray(value)) return value.map((item) => recase(item, spell));
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null && field !== void 0);
  return Object.fromEntries(fields.map(([key, field]) => [spell(key), recaseField(key, field, spell)]));
}
function recaseField(key, field, spell) {
  if (USER_DATA.has(camelCase(key))) return field;
  if (!NAMED_BY_USER.has(camelCase(key)) || !isObject(field)) return recase(field, spell);
  return Object.fromEntries(Object.entries(field).map(([name, entry]) => [name, recase(entry, spell)]));
}

export {
  recase
};
