import {
  MASK,
  isCredential,
  isCredentialField,
  withoutCredentialFields
} from "./chunk-VMPHYUWP.js";
import {
  isPlainWord
} from "./chunk-Q4ZTR7KJ.js";
import {
  clip,
  isObject,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/secrets/mask.ts
import * as z from "./vendor/zod.js";
var holdsMask = (value) => stringifyJson(value).includes(MASK);
var PLAIN_NAME = /^[\w.-]+$/;
function blanked(text, stretches) {
  let shown = "";
  let done = 0;
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    if (start >= done) shown += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return shown + text.slice(done);
}
var Mask = class {
  #secrets;
  #maskings = /* @__PURE__ */ new Map();
  constructor(secrets) {
    this.#secrets = secrets;
  }
  /** Masks every string in plain data. */
  all(value) {
    this.#secrets.noteShapes(value);
    return this.#any(value);
  }
  /** The same, but what `schema` declares to be an identifier or one of a few fixed words stays as it is. */
  freeTextIn(schema, value) {
    this.#secrets.noteShapes(value);
    return this.#maskingFor(schema)(value);
  }
  #any(value) {
    if (typeof value === "string") return this.#text(value);
    if (Array.isArray(value)) return value.map((item) => this.#any(item));
    return this.#fields(value, () => void 0);
  }
  #text(text) {
    return blanked(text, this.#secrets.known.sightingsIn(text));
  }
  /** A password such as `password` is a word in many a name, such as `new_password`, and is no secret there. */
  #name(name) {
    const sightings = this.#secrets.known.sightingsIn(name);
    return blanked(
      name,
      sightings.filter(({ secret }) => !PLAIN_NAME.test(name) || !isPlainWord(secret.text))
    );
  }
  /** A file is in base64, which hides a secret from the eye alone. One that holds any is left out. */
  #file(file) {
    if (!isObject(file) || typeof file.data !== "string") return this.#any(file);
    const { data, ...about } = file;
    const holdsSecret = this.#secrets.known.sightingsIn(Buffer.from(data, "base64").toString()).length > 0;
    return { ...this.#any(about), ...holdsSecret ? { data: "", displayName: MASK } : { data } };
  }
  #fields(value, maskingOf) {
    if (!isObject(value)) return value;
    const fields = Object.entries(isCredential(value) ? withoutCredentialFields(value) : value).map(
      ([key, field]) => {
        const declared = maskingOf(key);
        if (key === "inlineData") return [key, this.#file(field)];
        if (declared) return [key, declared(field)];
        return [this.#name(key), isCredentialField(key, false) ? MASK : this.#any(field)];
      }
    );
    return Object.fromEntries(fields);
  }
  #maskingFor(schema) {
    const masking = this.#maskings.get(schema) ?? this.#derive(schema);
    this.#maskings.set(schema, masking);
    return masking;
  }
  /** Whatever a schema does not declare, or a value does not fit, is masked whole. */
  #derive(schema) {
    const { identifies, isMadeUp, maskedAs, cutAt } = z.globalRegistry.get(schema) ?? {};
    if (identifies || schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) return (value) => value;
    if (isMadeUp) return (value) => typeof value === "string" ? this.#name(value) : this.#any(value);
    if (typeof cutAt === "number")
      return (value) => typeof value === "string" ? clip(this.#text(value), cutAt) : this.#any(value);
    if (maskedAs instanceof z.ZodType) return this.#maskingFor(maskedAs);
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
      return this.#maskingFor(schema.unwrap());
    if (schema instanceof z.ZodArray) {
      const ofItem = this.#maskingFor(schema.element);
      return (value) => Array.isArray(value) ? value.map(ofItem) : this.#any(value);
    }
    const maskingOf = this.#byKey(schema);
    return (value) => maskingOf && isObject(value) ? this.#fields(value, maskingOf) : this.#any(value);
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
  holdsMask,
  Mask
};
