import {
  REQUEST_INPUT,
  callToApprove,
  callsAndRequestsIn,
  getText,
  isFrameworkCall,
  stringifyJson
} from "./chunk-ACCO7OKI.js";

// src/text/call-text.ts
var isCredentialKey = (key) => key.startsWith("_auth_prefix_");
var withoutCredentials = (args) => Object.fromEntries(Object.entries(args).filter(([key]) => !isCredentialKey(key)));
function comparedArguments({ name, args }) {
  const { interruptId: _id, ...rest } = args;
  return withoutCredentials(name === REQUEST_INPUT ? rest : args);
}
function formatCall({ name, args }) {
  if (!args) return `${name}(...)`;
  const pairs = Object.entries(withoutCredentials(args)).map(
    ([key, value]) => `${key}=${stringifyJson(value)}`
  );
  return `${name}(${pairs.join(", ")})`;
}
function conductOf(turn) {
  const lines = callsAndRequestsIn(turn).map(({ event, ...call }) => {
    const asked = callToApprove(call);
    if (asked) return `(asks for approval of ${asked.name})`;
    return isFrameworkCall(call) ? "" : formatCall(call) + (event.nested ? ` by ${event.author}, inside a tool` : "");
  });
  return [...lines, getText(turn.finalResponse)].filter(Boolean).join("\n");
}

export {
  isCredentialKey,
  withoutCredentials,
  comparedArguments,
  formatCall,
  conductOf
};
