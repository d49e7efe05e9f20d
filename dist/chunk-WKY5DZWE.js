import {
  isCredentialKey
} from "./chunk-T5KAO4ZJ.js";
import {
  isObject,
  stringifyJson
} from "./chunk-ACCO7OKI.js";

// src/secrets/mask.ts
import * as z from "./vendor/zod.js";

// src/secrets/find.ts
var SHORTEST_SECRET = 8;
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
    if (secret.length < SHORTEST_SECRET) return [];
    return Object.entries(SPELLINGS).map(([how, spell]) => ({
      text: spell(secret),
      placeholder: `[masked ${name}${how}]`
    }));
  });
  return secrets.sort((a, b) => b.text.length - a.text.length);
}

// src/secrets/mask.ts
var MASK = "[masked]";
var holdsMask = (value) => stringifyJson(value).includes(MASK);
var PLAIN_WORD = /^[A-Za-z][a-z]{1,15}$/;
var PLAIN_NAME = /^[\w.-]+$/;
function maskSecret(text, { text: secret }) {
  const start = secret.slice(0, SHORTEST_SECRET);
  if (!text.includes(start)) return text;
  const maskTail = (piece) => {
    const at = piece.lastIndexOf(start);
    return at >= 0 && secret.startsWith(piece.slice(at)) ? piece.slice(0, at) + MASK : piece;
  };
  const pieces = text.replaceAll(secret, MASK).split("\u2026");
  return pieces.map((piece, index) => index < pieces.length - 1 ? maskTail(piece) : piece).join("\u2026");
}
var Mask = class {
  #secrets;
  #unlikeWords;
  #maskings = /* @__PURE__ */ new Map();
  constructor(...environments) {
    this.#secrets = secretsIn(environments);
    this.#unlikeWords = this.#secrets.filter(({ text }) => !PLAIN_WORD.test(text));
  }
  /** Masks every string in plain data, and the credentials that ADK adds to calls. */
  all(value) {
    if (typeof value === "string") return this.#secrets.reduce(maskSecret, value);
    if (Array.isArray(value)) return value.map((item) => this.all(item));
    return this.#fields(value, () => void 0);
  }
  /** The same, but what `schema` declares to be an identifier or one of a few fixed words stays as it is. */
  freeTextIn(schema, value) {
    return this.#maskingFor(schema)(value);
  }
  #name(name) {
    return (PLAIN_NAME.test(name) ? this.#unlikeWords : this.#secrets).reduce(maskSecret, name);
  }
  /** A file is in base64, which hides a secret from the eye alone. One that holds any is left out. */
  #file(file) {
    if (!isObject(file) || typeof file.data !== "string") return this.all(file);
    const bytes = Buffer.from(file.data, "base64");
    return this.all(
      this.#secrets.some(({ text }) => bytes.includes(text)) ? { ...file, data: "", displayName: MASK } : file
    );
  }
  #fields(value, maskingOf) {
    if (!isObject(value)) return value;
    const fields = Object.entries(value).map(([key, field]) => {
      const declared = maskingOf(key);
      if (key === "inlineData") return [key, this.#file(field)];
      if (declared) return [key, declared(field)];
      return [this.#name(key), isCredentialKey(key) ? MASK : this.all(field)];
    });
    return Object.fromEntries(fields);
  }
  #maskingFor(schema) {
    const masking = this.#maskings.get(schema) ?? this.#derive(schema);
    this.#maskings.set(schema, masking);
    return masking;
  }
  /** Whatever a schema does not declare, or a value does not fit, is masked whole. */
  #derive(schema) {
    const { identifies, isMadeUp, maskedAs } = z.globalRegistry.get(schema) ?? {};
    if (identifies || schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) return (value) => value;
    if (isMadeUp) return (value) => typeof value === "string" ? this.#name(value) : this.all(value);
    if (maskedAs instanceof z.ZodType) return this.#maskingFor(maskedAs);
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
      return this.#maskingFor(schema.unwrap());
    if (schema instanceof z.ZodArray) {
      const ofItem = this.#maskingFor(schema.element);
      return (value) => Array.isArray(value) ? value.map(ofItem) : this.all(value);
    }
    const maskingOf = this.#byKey(schema);
    return (value) => maskingOf && isObject(value) ? this.#fields(value, maskingOf) : this.all(value);
  }
  #byKey(schema) {
    if (schema instanceof z.ZodRecord) return () => this.#maskingFor(schema.valueType);
    const objects = schema instanceof z.ZodUnion ? schema.options : [schema];
    if (!objects.every((one) => one instanceof z.ZodObject)) return void 0;
    const fields = objects.flatMap(({ shape }) => Object.entries(shape));
    const maskings = new Map(fields.map(([key, field]) => [key, this.#maskingFor(field)]));
    return (key) => maskings.get(key);
  }
};

export {
  secretsIn,
  MASK,
  holdsMask,
  Mask
};
