import type { ErrorObject, ValidateFunction } from 'ajv'
import type { Ajv2020 } from 'ajv/dist/2020.js'
import { FaultError } from '../../core/fault.ts'
import type { Place } from '../../core/problem.ts'
import { compilePattern, withinTimeLimit } from '../../formats/user-pattern.ts'
import { messageOf } from '../../lib/errors.ts'
import { isObject, type Json, type JsonObject, stringifyJson } from '../../lib/json.ts'
import { quoteValue } from '../reference/call-evidence.ts'
import { FORMATS } from './check-schema.ts'
import { oversightOf } from './schema-oversight.ts'

/** Such a schema looks at each value once, and can do without the time limit, which costs a thread each time. */
const onlyCompares = (schema: unknown): boolean =>
  isObject(schema) &&
  Object.entries(schema).every(([keyword, value]) =>
    keyword === 'properties'
      ? isObject(value) && Object.values(value).every(onlyCompares)
      : ['type', 'const', 'enum', 'required'].includes(keyword),
  )

/** By the schema's text, since every case has its own copy of a config's rules. */
const validators = new Map<string, Promise<ValidateFunction>>()

async function loadAjv(): Promise<Ajv2020> {
  const [{ Ajv2020 }, { fullFormats }] = await Promise.all([
    import('ajv/dist/2020.js'),
    import('ajv-formats/dist/formats.js'),
  ])
  return new Ajv2020({
    // The schema was checked when it was read.
    validateSchema: false,
    meta: false,
    strict: false,
    addUsedSchema: false,
    logger: false,
    verbose: true,
    ownProperties: true,
    // Or 0.3 would be no multiple of 0.1.
    multipleOfPrecision: 9,
    formats: Object.fromEntries(FORMATS.map((name) => [name, fullFormats[name]])),
    code: { regExp: Object.assign((pattern: string) => compilePattern(pattern), { code: 'compilePattern' }) },
  })
}

let ajv: Promise<Ajv2020> | undefined

export const compileSchema = async (schema: JsonObject): Promise<ValidateFunction> =>
  (await (ajv ??= loadAjv())).compile(schema)

function describe({ instancePath, message, params, data }: ErrorObject, whole: string): string {
  const subject = instancePath.slice(1).replaceAll('/', '.') || whole
  const named: unknown =
    params.allowedValues ?? params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValue
  const found = typeof data === 'object' && data !== null ? '' : `, but is ${quoteValue(data as Json)}`
  return `${subject} ${message}${named === undefined ? '' : ` (${quoteValue(named as Json)})`}${found}`
}

/** How a value departs from a rule's schema, as a clause, if it does. `whole` is what to call the value. */
export async function schemaViolation(
  { schema, place }: { schema: JsonObject; place: Place },
  value: Json,
  whole: string,
  declared?: string[],
): Promise<string | undefined> {
  const text = stringifyJson(schema)
  const compiling = validators.get(text) ?? compileSchema(schema)
  validators.set(text, compiling)
  try {
    const validate = await compiling
    // Ajv knows no bigints.
    const plain: unknown = JSON.parse(stringifyJson(value))
    const fits = onlyCompares(schema)
      ? validate(plain)
      : withinTimeLimit(() => validate(plain), { cause: 'metric', place })
    // The last error is the outermost: that of an `anyOf`, say, and not of one of its branches.
    if (!fits) return describe(validate.errors!.at(-1)!, whole)
    const oversight = oversightOf(schema, value, whole, declared)
    if (!oversight) return undefined
    throw new FaultError({
      cause: 'metric',
      message: `A rule's JSON Schema has missed what it is meant to check: ${oversight}.`,
      remedy:
        'Correct the schema. If it is right, give it a "type" there, or add the other name to "properties".',
      place,
    })
  } catch (error) {
    if (error instanceof FaultError) throw error
    throw new FaultError({
      cause: 'metric',
      message: `A rule's JSON Schema cannot be applied: ${messageOf(error)}`,
      remedy: 'Look for a "$ref" that leads back to itself.',
      place,
    })
  }
}
