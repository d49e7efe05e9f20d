// Hides secrets in what leaves a run, for good.
import * as z from 'zod'
import { isObject, stringifyJson } from '../lib/json.ts'
import { isCredentialKey } from '../text/call-text.ts'
import { type Secret, secretsIn, SHORTEST_SECRET } from './find.ts'

export const MASK = '[masked]'

export const holdsMask = (value: unknown): boolean => stringifyJson(value).includes(MASK)

type Masking = (value: unknown) => unknown

/** A password such as `password` is a word in many a name, such as `new_password`, and is no secret there. */
const PLAIN_WORD = /^[A-Za-z][a-z]{1,15}$/
const PLAIN_NAME = /^[\w.-]+$/

/** Also where a report has cut the secret short with an ellipsis. */
function maskSecret(text: string, { text: secret }: Secret): string {
  const start = secret.slice(0, SHORTEST_SECRET)
  if (!text.includes(start)) return text
  const maskTail = (piece: string): string => {
    const at = piece.lastIndexOf(start)
    return at >= 0 && secret.startsWith(piece.slice(at)) ? piece.slice(0, at) + MASK : piece
  }
  const pieces = text.replaceAll(secret, MASK).split('…')
  return pieces.map((piece, index) => (index < pieces.length - 1 ? maskTail(piece) : piece)).join('…')
}

export class Mask {
  readonly #secrets: Secret[]
  readonly #unlikeWords: Secret[]
  readonly #maskings = new Map<z.core.$ZodType, Masking>()

  constructor(...environments: NodeJS.ProcessEnv[]) {
    this.#secrets = secretsIn(environments)
    this.#unlikeWords = this.#secrets.filter(({ text }) => !PLAIN_WORD.test(text))
  }

  /** Masks every string in plain data, and the credentials that ADK adds to calls. */
  all<T>(value: T): T {
    if (typeof value === 'string') return this.#secrets.reduce(maskSecret, value) as T
    if (Array.isArray(value)) return value.map((item: unknown) => this.all(item)) as T
    return this.#fields(value, () => undefined) as T
  }

  /** The same, but what `schema` declares to be an identifier or one of a few fixed words stays as it is. */
  freeTextIn<T>(schema: z.ZodType<T>, value: T): T {
    return this.#maskingFor(schema)(value) as T
  }

  #name(name: string): string {
    return (PLAIN_NAME.test(name) ? this.#unlikeWords : this.#secrets).reduce(maskSecret, name)
  }

  /** A file is in base64, which hides a secret from the eye alone. One that holds any is left out. */
  #file(file: unknown): unknown {
    if (!isObject(file) || typeof file.data !== 'string') return this.all(file)
    const bytes = Buffer.from(file.data, 'base64')
    return this.all(
      this.#secrets.some(({ text }) => bytes.includes(text))
        ? { ...file, data: '', displayName: MASK }
        : file,
    )
  }

  #fields(value: unknown, maskingOf: (key: string) => Masking | undefined): unknown {
    if (!isObject(value)) return value
    const fields = Object.entries(value).map(([key, field]) => {
      const declared = maskingOf(key)
      if (key === 'inlineData') return [key, this.#file(field)]
      if (declared) return [key, declared(field)]
      return [this.#name(key), isCredentialKey(key) ? MASK : this.all(field)]
    })
    return Object.fromEntries(fields)
  }

  #maskingFor(schema: z.core.$ZodType): Masking {
    const masking = this.#maskings.get(schema) ?? this.#derive(schema)
    this.#maskings.set(schema, masking)
    return masking
  }

  /** Whatever a schema does not declare, or a value does not fit, is masked whole. */
  #derive(schema: z.core.$ZodType): Masking {
    const { identifies, isMadeUp, maskedAs } = z.globalRegistry.get(schema) ?? {}
    if (identifies || schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) return (value) => value
    if (isMadeUp) return (value) => (typeof value === 'string' ? this.#name(value) : this.all(value))
    if (maskedAs instanceof z.ZodType) return this.#maskingFor(maskedAs)
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
      return this.#maskingFor(schema.unwrap())
    if (schema instanceof z.ZodArray) {
      const ofItem = this.#maskingFor(schema.element)
      return (value) => (Array.isArray(value) ? value.map(ofItem) : this.all(value))
    }
    const maskingOf = this.#byKey(schema)
    return (value) => (maskingOf && isObject(value) ? this.#fields(value, maskingOf) : this.all(value))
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
