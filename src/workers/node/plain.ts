import { isObject, stringifyJson } from '../../lib/json.ts'

const MAX_DEPTH = 200

/** JSON data for one of the user's values. What JSON cannot hold becomes text, as in the Python worker. */
export function plain(value: unknown, ancestors: unknown[] = []): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value)
  if (typeof value !== 'object' || value === null) return value
  if (ancestors.length > MAX_DEPTH) throw new RangeError(`A value is nested more than ${MAX_DEPTH} deep.`)
  if (ancestors.includes(value)) return '[circular]'
  if ('toJSON' in value && typeof value.toJSON === 'function') return (value.toJSON as () => unknown)()
  const inner = (item: unknown): unknown => plain(item, [...ancestors, value])
  if (!isObject(value)) return (value as unknown[]).map(inner)
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, inner(field)]))
}

/** ADK for TypeScript cannot send a bigint to a model, so it gets long integers rounded. */
export const rounded = <T>(value: T): T => JSON.parse(stringifyJson(value)) as T

const MAX_DATA_DEPTH = 8

/** Only what is data already, and the models inside a model. A client or a function is left out. */
export function dataIn(value: unknown, depth = 0): unknown {
  if (typeof value === 'function' || depth > MAX_DATA_DEPTH) return undefined
  if (Array.isArray(value)) return value.map((item) => dataIn(item, depth + 1))
  if (!isObject(value)) return value
  if (!('generateContentAsync' in value) && Object.getPrototypeOf(value) !== Object.prototype)
    return undefined
  const fields = Object.entries(value).filter(([name]) => !name.startsWith('_'))
  return Object.fromEntries(fields.map(([name, field]) => [name, dataIn(field, depth + 1)]))
}
