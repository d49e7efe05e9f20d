import { camelCase } from '../lib/casing.ts'
import { isObject } from '../lib/json.ts'

/** Fields of ADK's and Gemini's types that hold the user's own data, whose keys must stay as written. */
const USER_DATA = new Set([
  'args',
  'response',
  'output',
  'state',
  'stateDelta',
  'artifactDelta',
  'agentState',
  'payload',
  'requestedToolConfirmations',
  'requestedAuthConfigs',
  'customMetadata',
  'partMetadata',
  'labels',
  'headers',
  'default',
  'example',
  'parametersJsonSchema',
  'responseJsonSchema',
])

/** Fields that map the user's own names to values of ADK's types. */
const NAMED_BY_USER = new Set(['agentDetails', 'properties'])

/** Respells the keys of a value of one of ADK's or Gemini's types. Unset (null) fields are dropped. */
export function recase(value: unknown, spell: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => recase(item, spell))
  if (!isObject(value)) return value
  const fields = Object.entries(value).filter(([, field]) => field !== null && field !== undefined)
  return Object.fromEntries(fields.map(([key, field]) => [spell(key), recaseField(key, field, spell)]))
}

function recaseField(key: string, field: unknown, spell: (key: string) => string): unknown {
  if (USER_DATA.has(camelCase(key))) return field
  if (!NAMED_BY_USER.has(camelCase(key)) || !isObject(field)) return recase(field, spell)
  return Object.fromEntries(Object.entries(field).map(([name, entry]) => [name, recase(entry, spell)]))
}
