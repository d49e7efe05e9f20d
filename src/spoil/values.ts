// Values that fit a JSON Schema: a wrong one for a right one, and one from nothing.
import { isObject, type Json, type JsonObject } from '../lib/json.ts'
import { otherNumber, STRANGE_NAME } from './wordings.ts'

/** A part of a schema, with the whole that its references start from. */
export interface SchemaPart {
  schema: Json | undefined
  whole?: Json
}

const fieldOf = (value: Json | undefined, key: string): Json | undefined =>
  isObject(value) ? value[key] : undefined

/** Follows a reference, and takes the first choice of a union that is not null, as for an optional argument. */
function resolved({ schema, whole }: SchemaPart): JsonObject {
  if (!isObject(schema)) return {}
  const { $ref, anyOf } = schema
  if (typeof $ref === 'string')
    return resolved({ schema: $ref.split('/').slice(1).reduce(fieldOf, whole), whole })
  const choice = Array.isArray(anyOf) && anyOf.find((one) => fieldOf(one, 'type') !== 'null')
  return choice ? resolved({ schema: choice, whole }) : schema
}

export const propertyOf = (part: SchemaPart, key: string): SchemaPart => ({
  ...part,
  schema: fieldOf(resolved(part).properties, key),
})

const itemOf = (part: SchemaPart): SchemaPart => ({ ...part, schema: resolved(part).items })

const BY_TYPE: Record<string, Json> = { integer: 1, number: 1, boolean: true, array: [] }

/** Deeper than this, a schema is taken to refer to itself, as that of a linked list does. */
const DEEPEST = 4

export function someValue(part: SchemaPart, depth = 0): Json {
  if (depth > DEEPEST) return null
  const { enum: members, type, required, minimum } = resolved(part)
  if (Array.isArray(members) && members[0] !== undefined) return members[0]
  if (type !== 'object')
    return minimum ?? (typeof type === 'string' ? BY_TYPE[type] : undefined) ?? STRANGE_NAME
  const keys = [required ?? []].flat().filter((key) => typeof key === 'string')
  return Object.fromEntries(keys.map((key) => [key, someValue(propertyOf(part, key), depth + 1)]))
}

/** An address stays an address. */
const otherTexts = (text: string): string[] => [
  text.replace(/\d+/, otherNumber),
  ...(/\s/.test(text) ? [] : [text.replace(/\p{L}+(?=[@.])/u, STRANGE_NAME.toLowerCase())]),
  STRANGE_NAME,
]

/** Near misses come first. They are of the value's type, but whether they fit the rest of the schema is not checked. */
function otherValues(value: Json, part: SchemaPart): Json[] {
  const members = resolved(part).enum
  if (Array.isArray(members)) return members
  if (typeof value === 'boolean') return [!value]
  if (typeof value === 'bigint') return [value + 1n]
  if (typeof value === 'number') return [value + 1, value - 1, value * 2, value / 2]
  if (typeof value === 'string') return otherTexts(value)
  return [Array.isArray(value) ? [someValue(itemOf(part))] : someValue(part)]
}

/** One way in which one spot of a value goes wrong. */
export interface WrongValues {
  /** The keys that lead to the spot. A list's first item stands for all. */
  path: string[]
  /** Each is the whole value, with that spot changed. */
  wholes: Json[]
}

export function wrongValuesOf(value: Json, part: SchemaPart): WrongValues[] {
  const within = (inner: WrongValues[], keys: string[], around: (changed: Json) => Json): WrongValues[] =>
    inner.map(({ path, wholes }) => ({ path: [...keys, ...path], wholes: wholes.map(around) }))
  if (Array.isArray(value) && value.length > 0)
    return within(wrongValuesOf(value[0]!, itemOf(part)), [], (changed) => value.with(0, changed))
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, field]) =>
      within(wrongValuesOf(field, propertyOf(part, key)), [key], (changed) => ({ ...value, [key]: changed })),
    )
  }
  // A number also goes wrong by its unit, which a check of its range would notice.
  const far = typeof value === 'number' ? [[value * 100, value * 10]] : []
  return [otherValues(value, part), ...far].map((wholes) => ({ path: [], wholes }))
}
