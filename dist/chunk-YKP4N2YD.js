import {
  escapeRegExp
} from "./chunk-CEQBYYKN.js";
import {
  isObject
} from "./chunk-HBPPZM4O.js";

// src/app/secrets.ts
var MASK = "[masked]";
var LEAST_LENGTH = 8;
var SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(^|[-_])(PASS|PAT|AUTH|AUTHORIZATION)|_PWD)S?([-_]|$)/i;
var NAMES_SOMETHING_ELSE = /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK)$|^GOOGLE_APPLICATION_CREDENTIALS$/i;
var SECRET_ADDRESS = /WEBHOOK|CONNECTION_?STRING|(^|_)DSN$/i;
var KEY_TO_SOMETHING = /(API|SECRET|ACCESS|PRIVATE)_?KEY/i;
var PASSWORD_IN_URL = /:\/\/[^/:@\s]*:([^/@\s]+)@/;
function isSecret(name, value) {
  const isFieldName = /KEYS?$/i.test(name) && !KEY_TO_SOMETHING.test(name) && /^[a-z_]+$/.test(value);
  return SECRET_ADDRESS.test(name) || SECRET_NAME.test(name) && !NAMES_SOMETHING_ELSE.test(name) && !isFieldName;
}
var SPELLINGS = {
  "": (value) => value,
  " in JSON": (value) => JSON.stringify(value).slice(1, -1),
  " in a URL": encodeURIComponent,
  " in a path": (value) => encodeURIComponent(value).replaceAll("%2F", "/")
};
function secretsIn(environments) {
  const variables = environments.flatMap((env) => Object.entries(env)).sort(([a], [b]) => a < b ? -1 : 1);
  const secrets = variables.flatMap(([name, value = ""]) => {
    const secret = isSecret(name, value) ? value.trim() : PASSWORD_IN_URL.exec(value)?.[1] ?? "";
    if (secret.length < LEAST_LENGTH) return [];
    return Object.entries(SPELLINGS).map(([how, spell]) => ({
      text: spell(secret),
      placeholder: `[masked ${name}${how}]`
    }));
  });
  return secrets.sort((a, b) => b.text.length - a.text.length);
}
function maskSecret(text, { text: secret }) {
  const start = secret.slice(0, LEAST_LENGTH);
  if (!text.includes(start)) return text;
  const maskTail = (piece) => {
    const at = piece.lastIndexOf(start);
    return at >= 0 && secret.startsWith(piece.slice(at)) ? piece.slice(0, at) + MASK : piece;
  };
  const pieces = text.replaceAll(secret, MASK).split("\u2026");
  return pieces.map((piece, index) => index < pieces.length - 1 ? maskTail(piece) : piece).join("\u2026");
}
function inAllText(change) {
  const visit = (value) => {
    if (typeof value === "string") return change(value);
    if (Array.isArray(value)) return value.map(visit);
    if (!isObject(value) || value.isLosslessNumber) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        // A password that is a plain word must not rename a field of ours.
        /^[a-z]+$/i.test(key) ? key : change(key),
        key.startsWith("_auth_prefix_") ? MASK : visit(field)
      ])
    );
  };
  return visit;
}
function maskFor(...environments) {
  const secrets = secretsIn(environments);
  return inAllText((text) => secrets.reduce(maskSecret, text));
}
function concealerFor(...environments) {
  const secrets = secretsIn(environments);
  const byText = new Map(secrets.toReversed().map(({ text, placeholder }) => [text, placeholder]));
  const byPlaceholder = new Map(secrets.map(({ text, placeholder }) => [placeholder, text]));
  const any = new RegExp(secrets.map(({ text }) => escapeRegExp(text)).join("|") || "(?!)", "g");
  return {
    conceal: inAllText((text) => text.replaceAll(any, (secret) => byText.get(secret) ?? MASK)),
    reveal(value, whenUnset) {
      const restore = (placeholder, name) => byPlaceholder.get(placeholder) ?? whenUnset(name);
      return inAllText((text) => text.replaceAll(/\[masked ([^\s\]]+)(?: in [\w ]+)?\]/g, restore))(value);
    }
  };
}

export {
  MASK,
  maskFor,
  concealerFor
};
