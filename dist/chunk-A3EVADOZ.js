import {
  callsIn,
  getText,
  stringifyJson
} from "./chunk-ZTRPPWWT.js";

// src/text/call-text.ts
var isCredentialKey = (key) => key.startsWith("_auth_prefix_");
var withoutCredentials = (args) => Object.fromEntries(Object.entries(args).filter(([key]) => !isCredentialKey(key)));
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
  isCredentialKey,
  withoutCredentials,
  formatCall,
  conductOf
};
