import type { Volatile } from '../core/plan.ts'
import type { TapedCall } from '../core/tape.ts'
import { digestOf } from '../lib/digest.ts'
import { isObject, type Json, type JsonObject, stringifyExactly } from '../lib/json.ts'
import { withoutVolatile } from './volatile.ts'

/** These fields of a request come first in a file, and are split into lines, so that a diff shows what changed. */
const PROSE = ['instruction', 'prompt']
const FIRST = ['model', ...PROSE]

const inOrder = (request: JsonObject): [string, Json][] =>
  [...new Set([...FIRST, ...Object.keys(request).sort()])].flatMap((name) =>
    request[name] === undefined ? [] : [[name, request[name]]],
  )

function withSortedKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withSortedKeys)
  if (!isObject(value)) return value
  const fields = Object.entries(value).filter(([, field]) => field !== undefined)
  return Object.fromEntries(
    fields.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, field]) => [key, withSortedKeys(field)]),
  )
}

/** A request as it is stored and looked up: keys in one order, volatile values left out. */
export const canonical = (request: JsonObject, volatile?: Volatile): JsonObject =>
  Object.fromEntries(
    inOrder(volatile ? withoutVolatile(request, volatile) : request).map(([name, value]) => [
      name,
      PROSE.includes(name) && typeof value === 'string' ? value.split('\n') : withSortedKeys(value),
    ]),
  )

export const withProseJoined = (request: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(request).map(([name, value]) => [
      name,
      PROSE.includes(name) && Array.isArray(value) ? (value as string[]).join('\n') : value,
    ]),
  )

export const requestText = (request: JsonObject): string => stringifyExactly(inOrder(request))

export const keyOf = ({ role, request }: Pick<TapedCall, 'role' | 'request'>): string =>
  digestOf(role + requestText(request))
