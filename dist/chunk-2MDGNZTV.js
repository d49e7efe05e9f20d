import {
  isCredentialKey
} from "./chunk-PZSEFPCE.js";
import {
  camelCase,
  snakeCase
} from "./chunk-HX7IB6B4.js";
import {
  eventsWithAnswer,
  getText,
  isObject,
  isToolTraffic
} from "./chunk-ZCES6RB2.js";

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

// src/core/shown.ts
var isVisible = (part) => !part.thought && Boolean(part.text || part.inlineData || part.fileData);
function asMessage(event) {
  const parts = event.nested || event.author === "user" ? [] : (event.content?.parts ?? []).filter(isVisible);
  return parts.length > 0 ? { ...event, content: { parts } } : [];
}
var messagesShown = (turn) => eventsWithAnswer(turn).flatMap(asMessage);
var runBeside = ({ branch: a }, { branch: b }) => a !== void 0 && b !== void 0 && !`${a}.`.startsWith(`${b}.`) && !`${b}.`.startsWith(`${a}.`);
function answersOf(turn) {
  const answer = messagesShown(turn).find(({ isAnswer }) => isAnswer);
  if (!answer) return [];
  const spoken = eventsWithAnswer(turn).filter(({ content }) => getText(content) && !content?.parts.some(isToolTraffic)).flatMap(asMessage);
  const endsItsBranch = (message, index) => spoken.slice(index + 1).every((later) => runBeside(message, later));
  return [
    answer,
    ...spoken.filter((message, index) => runBeside(message, answer) && endsItsBranch(message, index))
  ];
}

// src/secrets/looks.ts
var SHORTEST_SECRET = 8;
var LONG = 16;
var LONGEST_KEY = 8192;
var isPlainWord = (text) => /^(?:[A-Za-z][a-z]{0,15}|[A-Z]{1,16}|[a-z]*(?:[A-Z][a-z]{2,15}){1,5})$/.test(text);
var looksRandom = (text) => (text.match(/[A-Za-z\d]{8,256}/g) ?? []).some((run) => !isPlainWord(run));
var looksLikeKey = (text) => text.length >= LONG && text.length <= LONGEST_KEY && !/\s/.test(text) && looksRandom(text);
var SECRET_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(^|[-_])(PASS|PAT|AUTH|AUTHORIZATION|COOKIE|CREDS)|_PWD)S?\d*([-_]|$)/i;
var SECRET_ADDRESS = /WEBHOOK|CONNECTION_?STRING|(^|_)DSN\d*$/i;
var NAMES_SOMETHING_ELSE = /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK|DOMAIN|HOST|ENDPOINT|PROVIDER|BACKEND|METHOD|SCHEME|ALGORITHM|ISSUER|AUDIENCE|SCOPES?|REGION|PROJECT|MODEL|PROMPT|INSTRUCTIONS?|MESSAGE)$/i;
var KEY_TO_SOMETHING = /(API|APP|SECRET|ACCESS|PRIVATE|JWT|SIGNING|ENCRYPTION|MASTER|HMAC)_?KEY/i;
function isSecretVariable(given, value) {
  const name = snakeCase(given);
  const isFieldName = /KEYS?\d*$/i.test(name) && !KEY_TO_SOMETHING.test(name) && /^[a-z_]+$/.test(value);
  const namesSomethingElse = NAMES_SOMETHING_ELSE.test(name) || name === "GOOGLE_APPLICATION_CREDENTIALS";
  return SECRET_ADDRESS.test(name) || SECRET_VARIABLE.test(name) && !namesSomethingElse && !isFieldName;
}
var ALWAYS_SECRET = /(api_?key|(access|refresh|id|o?auth|bearer|api|session)_?token|client_?secret|secret_?(string|value)|(secret|private|access)_?key(_id)?|passw(or)?d|passphrase|db_pass)s?_?\d*$/;
var OFTEN_SECRET = /(token|secret|credential|cookie|(^|[\W_])(auth|authorization|pwd|jwt)|[\W_]key)s?_?\d*$/;
var POINTS_AT_DATA = /(page|next|continuation|cursor|sync|idempotency|cache|partition|sort|row|object|file|blob|storage|s3|primary|foreign|public|credential)[\W_]?(token|key)s?$/;
function secrecyOfField(name) {
  const words = snakeCase(name).toLowerCase().replaceAll("-", "_");
  if (ALWAYS_SECRET.test(words) || isCredentialKey(name)) return "always";
  return OFTEN_SECRET.test(words) && !POINTS_AT_DATA.test(words) ? "often" : void 0;
}
var ABOUT_A_SECRET = new Set(
  `a an the is are was be must should has have not no your at for to of and by please enter set unset none null required
  optional missing provided valid invalid incorrect expired revoked active changed updated reset accepted rejected unknown
  configured hidden masked redacted unavailable verified strong weak placeholder string`.split(/\s+/)
);
var isRemark = (value) => /^(?:[*•]+|<.*>|\[.*\])$/.test(value) || !looksRandom(value) && value.toLowerCase().split(/[\s_.,]+/).some((word) => ABOUT_A_SECRET.has(word));
var namesAThing = (value) => value.includes("/") && /\.[a-z\d]{2,4}$/.test(value) || /^0x[\da-f]{40}$/i.test(value) || /^[a-z_]+$/i.test(value) && value.split("_").every(isPlainWord);
function isSecretField(name, value) {
  const secrecy = secrecyOfField(name);
  if (!secrecy || value.length > LONGEST_KEY || isRemark(value)) return false;
  if (secrecy === "always") return true;
  if (/[^\w.~+/=:|-]/.test(value) || namesAThing(value)) return false;
  if (/key/i.test(name)) return looksLikeKey(value);
  return value.length >= LONG || /secret/i.test(name) && looksRandom(value);
}

// src/core/media.ts
import { isUtf8 } from "node:buffer";
var UNKNOWN_TYPE = "application/octet-stream";
var isText = (mimeType) => /^text\/|^application\/(.+\+)?(json|xml|yaml|x-yaml)\b/i.test(mimeType);
function textInside({ inlineData }) {
  const bytes = inlineData?.data && isText(inlineData.mimeType ?? "") && Buffer.from(inlineData.data, "base64");
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : void 0;
}
var normalized = /* @__PURE__ */ new WeakMap();
function mediaOf({ inlineData, fileData }) {
  if (fileData?.fileUri) return { mimeType: fileData.mimeType ?? UNKNOWN_TYPE, uri: fileData.fileUri };
  const { mimeType = UNKNOWN_TYPE, data } = inlineData ?? {};
  if (!inlineData || !data || textInside({ inlineData }) !== void 0) return void 0;
  const media = normalized.get(inlineData) ?? {
    mimeType,
    data: Buffer.from(data, "base64").toString("base64")
  };
  normalized.set(inlineData, media);
  return media;
}

export {
  recase,
  messagesShown,
  answersOf,
  SHORTEST_SECRET,
  isPlainWord,
  looksRandom,
  looksLikeKey,
  isSecretVariable,
  secrecyOfField,
  isSecretField,
  textInside,
  mediaOf
};
