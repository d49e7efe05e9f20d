// The one way out for a run's text. It hides secrets for good, and only then cuts what is too long.
import * as z from 'zod'
import type { Stretch } from '../core/secret-watch.ts'
import { isObject, stringifyJson } from '../lib/json.ts'
import { clip } from '../lib/wording.ts'
import { isCredential, isCredentialField, MASK, withoutCredentialFields } from './credentials.ts'
import { isPlainWord } from './looks.ts'
import type { Secrets } from './secrets.ts'

export const holdsMask = (value: unknown): boolean => stringifyJson(value).includes(MASK)

type Masking = (value: unknown) => unknown

const PLAIN_NAME = /^[\w.-]+$/

function blanked(text: string, stretches: Stretch[]): string {
  let shown = ''
  let done = 0
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    if (start >= done) shown += text.slice(done, start) + MASK
    done = Math.max(done, end)
  }
  return shown + text.slice(done)
}

export class Mask {
  readonly #secrets: Secrets
  readonly #maskings = new Map<z.core.$ZodType, Masking>()

  constructor(secrets: Secrets) {
    this.#secrets = secrets
  }

  /** Masks every string in plain data. */
  all<T>(value: T): T {
    this.#secrets.noteShapes(value)
    return this.#any(value) as T
  }

  /** The same, but what `schema` declares to be an identifier or one of a few fixed words stays as it is. */
  freeTextIn<T>(schema: z.ZodType<T>, value: T): T {
    this.#secrets.noteShapes(value)
    return this.#maskingFor(schema)(value) as T
  }

  #any(value: unknown): unknown {
    if (typeof value === 'string') return this.#text(value)
    if (Array.isArray(value)) return value.map((item) => this.#any(item))
    return this.#fields(value, () => undefined)
  }

  #text(text: string): string {
    return blanked(text, this.#secrets.known.sightingsIn(text))
  }

  /** A password such as `password` is a word in many a name, such as `new_password`, and is no secret there. */
  #name(name: string): string {
    const sightings = this.#secrets.known.sightingsIn(name)
    return blanked(
      name,
      sightings.filter(({ secret }) => !PLAIN_NAME.test(name) || !isPlainWord(secret.text)),
    )
  }

  /** A file is in base64, which hides a secret from the eye alone. One that holds any is left out. */
  #file(file: unknown): unknown {
    if (!isObject(file) || typeof file.data !== 'string') return this.#any(file)
    const { data, ...about } = file
    const holdsSecret = this.#secrets.known.sightingsIn(Buffer.from(data, 'base64').toString()).length > 0
    return { ...(this.#any(about) as object), ...(holdsSecret ? { data: '', displayName: MASK } : { data }) }
  }

  #fields(value: unknown, maskingOf: (key: string) => Masking | undefined): unknown {
    if (!isObject(value)) return value
    const fields = Object.entries(isCredential(value) ? withoutCredentialFields(value) : value).map(
      ([key, field]) => {
        const declared = maskingOf(key)
        if (key === 'inlineData') return [key, this.#file(field)]
        if (declared) return [key, declared(field)]
        return [this.#name(key), isCredentialField(key, false) ? MASK : this.#any(field)]
      },
    )
    return Object.fromEntries(fields)
  }

  #maskingFor(schema: z.core.$ZodType): Masking {
    const masking = this.#maskings.get(schema) ?? this.#derive(schema)
    this.#maskings.set(schema, masking)
    return masking
  }

  /** Whatever a schema does not declare, or a value does not fit, is masked whole. */
  #derive(schema: z.core.$ZodType): Masking {
    const { identifies, isMadeUp, maskedAs, cutAt } = z.globalRegistry.get(schema) ?? {}
    if (identifies || schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) return (value) => value
    if (isMadeUp) return (value) => (typeof value === 'string' ? this.#name(value) : this.#any(value))
    if (typeof cutAt === 'number')
      return (value) => (typeof value === 'string' ? clip(this.#text(value), cutAt) : this.#any(value))
    if (maskedAs instanceof z.ZodType) return this.#maskingFor(maskedAs)
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
      return this.#maskingFor(schema.unwrap())
    if (schema instanceof z.ZodArray) {
      const ofItem = this.#maskingFor(schema.element)
      return (value) => (Array.isArray(value) ? value.map(ofItem) : this.#any(value))
    }
    const maskingOf = this.#byKey(schema)
    return (value) => (maskingOf && isObject(value) ? this.#fields(value, maskingOf) : this.#any(value))
  }

  #byKey(schema: z.core.$ZodType): ((key: string) => Masking | undefined) | undefined {
    if (schema instanceof z.ZodRecord) return () => this.#maskingFor(schema.valueType)
    // The options of a tagged union mean the same by a key that they share.
    const objects = schema instanceof z.ZodUnion ? schema.options : [schema]
    if (!objects.every((one) => one instanceof z.ZodObject)) return undefined
    const fields = objects.flatMap(({ shape }) => Object.entries<z.core.$ZodType>(shape))
    const maskings = new Map(fields.map(([key, field]) => [key, this.#maskingFor(field)]))
    return (key) => maskings.get(key)
  }
}
