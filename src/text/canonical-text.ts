import { digestOf } from '../lib/digest.ts'
import { isObject } from '../lib/json.ts'

/** Fields of a plan that say where something is written or looked for, not what it is. */
const WHEREABOUTS = new Set(['place', 'places', 'argPlaces', 'searchPath'])

/** Fields that hold the user's own data, in which a key named `place` is part of the meaning. */
const USER_DATA = new Set(['args', 'response', 'values', 'state', 'stateDelta'])

const isPlace = (value: unknown): boolean => isObject(value) && typeof value.file === 'string'

/** A place, a folder list, or places by name. A custom metric's option named `place` is none of these. */
const locates = (key: string, value: unknown): boolean =>
  WHEREABOUTS.has(key) &&
  (key === 'searchPath' || isPlace(value) || (isObject(value) && Object.values(value).every(isPlace)))

/** One attachment of megabytes may serve thousands of cases, so it is read once and known by its digest. */
const digests = new WeakMap<object, string>()

function digestOfAttachment(attachment: object, data: string): string {
  const digest = digests.get(attachment) ?? digestOf(data)
  digests.set(attachment, digest)
  return digest
}

/**
 * A part of a plan as text that is the same for the same meaning, whatever the layout of its files, the order of
 * their keys and the path of the checkout.
 */
export function canonicalText(value: unknown, isUserData = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => canonicalText(item, isUserData)).join()}]`
  if (value instanceof Map || value instanceof Set) return canonicalText([...value], isUserData)
  if (typeof value === 'string') return JSON.stringify(value)
  if (!isObject(value) || value instanceof RegExp) return String(value)
  if (!isUserData && typeof value.data === 'string' && typeof value.mimeType === 'string') {
    return `${value.mimeType} ${digestOfAttachment(value, value.data)}`
  }
  const fields = Object.entries(value)
    .filter(([key, field]) => field !== undefined && (isUserData || !locates(key, field)))
    .map(([key, field]) => `${JSON.stringify(key)}:${canonicalText(field, isUserData || USER_DATA.has(key))}`)
  return `{${fields.sort().join()}}`
}
