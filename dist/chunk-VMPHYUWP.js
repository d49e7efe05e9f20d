import {
  isCredentialKey
} from "./chunk-4JJOY5XN.js";
import {
  identifier,
  openObject
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_CONFIRMATION,
  REQUEST_CREDENTIAL,
  REQUEST_INPUT,
  SET_MODEL_RESPONSE,
  STEERING_TOOLS,
  callsIn,
  getAllToolCalls,
  getText,
  isToolTraffic,
  withEvents
} from "./chunk-TVEOR53E.js";
import {
  camelCase,
  isObject
} from "./chunk-NUTUI7WN.js";

// src/secrets/credentials.ts
var MASK = "[masked]";
var AUTH_TYPES = /^(api_?key|http|oauth2|open_?id_?connect|service_?account)$/i;
var SECRET_FIELDS = new Set(
  `password token additionalHeaders clientSecret authResponseUri authCode accessToken refreshToken idToken
  codeVerifier privateKeyId privateKey apiKey result`.split(/\s+/)
);
var isCredential = (value) => value.name === REQUEST_CREDENTIAL || [value.authType, value.auth_type].some((type) => typeof type === "string" && AUTH_TYPES.test(type));
var isCredentialField = (key, inCredential) => isCredentialKey(key) || inCredential && SECRET_FIELDS.has(camelCase(key));
function withoutCredentialFields(value, inCredential = false) {
  if (Array.isArray(value))
    return value.map((item) => withoutCredentialFields(item, inCredential));
  if (!isObject(value) || value.isLosslessNumber) return value;
  const inside = inCredential || isCredential(value);
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    isCredentialField(key, inside) && (field ?? "") !== "" ? MASK : withoutCredentialFields(field, inside)
  ]);
  return Object.fromEntries(fields);
}

// src/core/views.ts
var toolOf = ({ functionCall, functionResponse }) => (functionCall ?? functionResponse)?.name;
var withParts = (event, keep) => event.content ? { ...event, content: { ...event.content, parts: event.content.parts.filter(keep) } } : event;
var namesCalledIn = (turn) => getAllToolCalls(turn?.intermediateData).map(({ name }) => name);
function withoutPlumbing(turn, expected) {
  if (namesCalledIn(expected).includes(SET_MODEL_RESPONSE)) return turn;
  const events = turn.intermediateData.invocationEvents;
  return withEvents(
    turn,
    events.map((event) => withParts(event, (part) => toolOf(part) !== SET_MODEL_RESPONSE))
  );
}
var isBeyondAdk = ({ nested, implied }) => Boolean(nested ?? implied);
function isUnrecordable(expected, turn, isHidden = isBeyondAdk) {
  const recorded = callsIn(turn).flatMap(({ name, event }) => isHidden(event) ? [] : name);
  const meant = namesCalledIn(expected).filter((name) => !recorded.includes(name));
  return (event, tool) => isHidden(event) && !meant.includes(tool ?? "");
}
function comparableWith(expected, turn, isHidden) {
  const leavesOut = isUnrecordable(expected, turn, isHidden);
  const events = turn.intermediateData.invocationEvents.flatMap((event) => {
    if (event.isAnswer || !leavesOut(event, void 0)) return event;
    const kept = withParts(event, (part) => !leavesOut(event, toolOf(part)));
    return kept.content?.parts.length ? kept : [];
  });
  return withEvents(turn, events);
}
function lastMessageOf({ intermediateData, finalResponse }) {
  const events = intermediateData.invocationEvents;
  if (!events.some(({ isAnswer, implied }) => isAnswer && implied)) return finalResponse;
  const isMessage = ({ content, ...event }) => !isBeyondAdk(event) && getText(content).trim() !== "" && !content?.parts.some(isToolTraffic);
  return events.findLast(isMessage)?.content ?? finalResponse;
}

// src/core/inventory.ts
import * as z from "./vendor/zod.js";
var inventorySchema = openObject({
  agents: z.array(identifier).describe("The root comes first."),
  tools: z.array(identifier),
  silent: z.array(identifier).optional().describe(
    "Those that leave no event: agents that only direct others, and tools that the model's server runs."
  )
}).meta({ title: "Inventory", description: "What an agent is made of." });
var callableNames = ({ tools, agents }) => [
  .../* @__PURE__ */ new Set([
    ...tools,
    ...agents.slice(1),
    ...STEERING_TOOLS,
    REQUEST_CONFIRMATION,
    REQUEST_CREDENTIAL,
    REQUEST_INPUT
  ])
];
var declarationsIn = (turns) => turns.flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {})).flatMap(
  ({ toolDeclarations }) => toolDeclarations.flatMap(({ functionDeclarations }) => functionDeclarations ?? [])
).filter((declaration) => isObject(declaration));
var schemaIn = (declaration) => declaration?.parametersJsonSchema ?? declaration?.parameters;
function parametersIn(declaration) {
  const schema = schemaIn(declaration);
  return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
}

// src/formats/rubric.ts
import * as z2 from "./vendor/zod.js";
var rubricSchema = z2.object({
  rubricId: z2.string().min(1),
  rubricContent: z2.object({ textProperty: z2.string().min(1) }),
  description: z2.string().optional(),
  type: z2.string().optional()
});

export {
  MASK,
  isCredential,
  isCredentialField,
  withoutCredentialFields,
  rubricSchema,
  withoutPlumbing,
  isBeyondAdk,
  isUnrecordable,
  comparableWith,
  lastMessageOf,
  inventorySchema,
  callableNames,
  declarationsIn,
  schemaIn,
  parametersIn
};
