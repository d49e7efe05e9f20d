import {
  callsIn,
  getText,
  stringifyJson
} from "./chunk-HBPPZM4O.js";

// src/core/call-text.ts
var CREDENTIAL_PREFIX = "_auth_prefix_";
var withoutCredentials = (args) => Object.fromEntries(Object.entries(args).filter(([key]) => !key.startsWith(CREDENTIAL_PREFIX)));
function formatCall({ name, args }) {
  if (!args) return `${name}(...)`;
  const pairs = Object.entries(withoutCredentials(args)).map(
    ([key, value]) => `${key}=${stringifyJson(value)}`
  );
  return `${name}(${pairs.join(", ")})`;
}
function conductOf(turn) {
  const calls = callsIn(turn).map(
    ({ event, ...call }) => formatCall(call) + (event.nested ? ` by ${event.author}, inside a tool` : "")
  );
  return [...calls, getText(turn.finalResponse)].filter(Boolean).join("\n");
}

export {
  withoutCredentials,
  formatCall,
  conductOf
};
