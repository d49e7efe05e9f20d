import * as z from 'zod'
import { NOTE_KEY, SILENT_KEY } from '../../src/formats/normalize.ts'
import { snakeCase } from '../../src/lib/casing.ts'
import { isObject } from '../../src/lib/json.ts'

type Schema = z.core.JSONSchema.JSONSchema
type Subschema = Schema | boolean

/**
 * The JSON Schema of what the reader accepts for `schema`. Editors offer snake_case; camelCase, nulls and
 * comment keys pass. Draft 7, since that is what editors support in full.
 */
export function toFileSchema(schema: z.ZodType): Schema {
  const plain = z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' })
  return loosen(plain, '#') as Schema
}

/** `pointer` is where the result will stand in the whole. */
function loosen(schema: Subschema, pointer: string): Subschema {
  if (typeof schema === 'boolean') return schema
  const { default: _default, ...result } = schema
  if (!isObject(schema.default) && schema.default !== undefined) result.default = schema.default
  if (result.maximum === Number.MAX_SAFE_INTEGER) delete result.maximum
  if (result.minimum === Number.MIN_SAFE_INTEGER) delete result.minimum
  for (const keyword of ['anyOf', 'oneOf', 'allOf', 'items', 'additionalProperties']) {
    const inner = schema[keyword] as Subschema | Subschema[] | undefined
    if (Array.isArray(inner))
      result[keyword] = inner.map((one, index) => loosen(one, `${pointer}/${keyword}/${index}`))
    else if (inner) result[keyword] = loosen(inner, `${pointer}/${keyword}`)
  }
  if (schema.properties) return { ...result, ...loosenFields(schema, pointer) }
  const { additionalProperties: values } = schema
  const isNamed = isObject(values) && Object.keys(values).length > 0
  return isNamed ? { ...result, patternProperties: { [NOTE_KEY.source]: true } } : result
}

function loosenFields(
  { properties = {}, required = [], additionalProperties }: Schema,
  pointer: string,
): Schema {
  const pointerTo = (key: string): string => `${pointer}/properties/${snakeCase(key)}`
  const fields = Object.entries(properties).map(([key, field]) => [
    snakeCase(key),
    required.includes(key) ? loosen(field, pointerTo(key)) : orNull(field, pointerTo(key)),
  ])
  const hasTwoSpellings = (key: string): boolean => snakeCase(key) !== key
  const aliases = Object.keys(properties)
    .filter(hasTwoSpellings)
    .map((key) => [`^${key}$`, { $ref: pointerTo(key) }])
  const eitherSpelling = required
    .filter(hasTwoSpellings)
    .map((key) => ({ anyOf: [{ required: [snakeCase(key)] }, { required: [key] }] }))
  const plainlyRequired = required.filter((key) => !hasTwoSpellings(key))
  const patterns = [
    ...aliases,
    ...(additionalProperties ? [[NOTE_KEY.source, true]] : []),
    ...(additionalProperties === false ? [[SILENT_KEY.source, true]] : []),
  ]
  return {
    properties: Object.fromEntries(fields),
    patternProperties: patterns.length > 0 ? Object.fromEntries(patterns) : undefined,
    required: plainlyRequired.length > 0 ? plainlyRequired : undefined,
    allOf: eitherSpelling.length > 0 ? eitherSpelling : undefined,
  }
}

function orNull(field: Subschema, pointer: string): Subschema {
  if (typeof field === 'boolean') return field
  if (field.not) return { type: 'null', description: 'Not supported here.', doNotSuggest: true }
  const loose = loosen(field, pointer) as Schema
  if (loose.anyOf) return { ...loose, anyOf: [...loose.anyOf, { type: 'null' }] }
  if (loose.oneOf) return { ...loose, oneOf: [...loose.oneOf, { type: 'null' }] }
  const { const: only, enum: choices = only === undefined ? undefined : [only], ...rest } = loose
  const type = loose.type && ([loose.type, 'null'].flat() as unknown as Schema['type'])
  return { ...rest, type, enum: choices && [...choices, null] }
}
