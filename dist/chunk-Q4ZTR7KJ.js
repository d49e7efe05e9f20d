import {
  isCredentialKey
} from "./chunk-4JJOY5XN.js";
import {
  snakeCase
} from "./chunk-NUTUI7WN.js";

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

export {
  SHORTEST_SECRET,
  isPlainWord,
  looksRandom,
  looksLikeKey,
  isSecretVariable,
  secrecyOfField,
  isSecretField
};
