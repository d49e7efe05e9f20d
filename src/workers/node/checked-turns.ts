// Metrics run without a type check. Reading a field that is not there would give undefined, in which "never calls X"
// finds nothing and passes.
import type { Content, FunctionCall, FunctionResponse, Part } from '../../core/content.ts'
import type { IntermediateData, Invocation, InvocationEvent } from '../../core/invocation.ts'
import { camelCase } from '../../lib/casing.ts'
import { isObject, type JsonObject } from '../../lib/json.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { EvalMetric, MetricSession } from '../../metric-api/custom-metric.ts'
import { KNOWN_FIELDS } from '../event-fields.ts'
import { Refusal } from './errors.ts'

/** The value, with the checks of its type. */
type Guard = <Value>(value: Value) => Value

/** What the language and common libraries look for on any object. */
const PROBES = new Set(['then', 'toJSON', 'inspect', 'nodeType', 'asymmetricMatch', 'href'])

const isProbe = (key: string): boolean => PROBES.has(key) || /^[$@_]/.test(key)

const asIs: Guard = (value) => value

const refusing = (
  isKnown: (key: string) => boolean,
  complaint: (key: string) => string,
): ProxyHandler<object> => ({
  get(target, key) {
    if (typeof key === 'symbol' || key in target || isProbe(key) || isKnown(key))
      return Reflect.get(target, key) as unknown
    throw new TypeError(complaint(key))
  },
})

const OF_A_LIST = refusing(
  (key) => Number.isFinite(Number(key)),
  (key) => `This is a list, which has no field \`${key}\`. Read that from each of its items.`,
)

const each =
  (guard: Guard): Guard =>
  (list) =>
    Array.isArray(list) ? (new Proxy(list.map(guard), OF_A_LIST) as typeof list) : list

function guardOf<Type>(
  noun: string,
  fields: Record<keyof Type, Guard>,
  advice: Record<string, string> = {},
  known = Object.keys(fields),
): Guard {
  const checks = refusing(
    (key) => known.includes(key),
    (key) => `${noun} has no field \`${key}\`. ${advice[camelCase(key)] ?? suggestion(key, known)}`,
  )
  const handler: ProxyHandler<object> = {
    get(target, key, receiver) {
      // As text it would be "[object Object]", which matches nothing.
      if (key === Symbol.toPrimitive)
        throw new TypeError(`${noun} is no text. ${advice.text ?? 'Read one of its fields.'}`)
      return checks.get?.(target, key, receiver) as unknown
    },
  }
  return (value) => {
    if (!isObject(value)) return value
    const guarded = Object.entries(value).map(([key, field]) => [
      key,
      (fields[key as keyof Type] ?? asIs)(field),
    ])
    return new Proxy(Object.fromEntries(guarded), handler) as typeof value
  }
}

const IN_CAMEL_CASE = refusing(
  (key) => !key.includes('_'),
  (key) => `There is no field \`${key}\`. Did you mean "${camelCase(key)}"?`,
)

/** For Gemini's own types, whose fields are not all known here. None of them is spelt as in Python. */
const fromGemini: Guard = (value) =>
  isObject(value) ? (new Proxy(value, IN_CAMEL_CASE) as typeof value) : value

function unguarded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unguarded)
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, unguarded(field)]))
}

const nativeClone = structuredClone

/** `structuredClone` refuses a proxy, but a metric may well copy a turn. */
export function allowCloning(): void {
  globalThis.structuredClone = (value, options) => {
    try {
      return nativeClone(value, options)
    } catch {
      return nativeClone(unguarded(value), options) as typeof value
    }
  }
}

const CALLS = 'Use `getAllToolCalls(turn.intermediateData)`.'

const call = guardOf<FunctionCall>(
  'A call',
  { id: asIs, name: asIs, args: asIs },
  { arguments: 'Use `args`.' },
)

const response = guardOf<FunctionResponse>('A response', {
  id: asIs,
  name: asIs,
  response: asIs,
  parts: asIs,
})

const part = guardOf<Part>(
  'A part',
  {
    text: asIs,
    thought: asIs,
    functionCall: call,
    functionResponse: response,
    inlineData: fromGemini,
    fileData: fromGemini,
    executableCode: asIs,
    codeExecutionResult: asIs,
  },
  {},
  Object.values(KNOWN_FIELDS.part).flat(),
)

const content = guardOf<Content>(
  'A message',
  { role: asIs, parts: each(part) },
  { text: 'Use `getText(message)`.' },
)

const event = guardOf<InvocationEvent>('An event', {
  author: asIs,
  content,
  groundingMetadata: fromGemini,
  usageMetadata: fromGemini,
  modelVersion: asIs,
  nested: asIs,
  implied: asIs,
  isAnswer: asIs,
  branch: asIs,
  node: asIs,
  ranWith: call,
  longRunningToolIds: asIs,
  cutOff: asIs,
  unread: asIs,
})

const intermediateData = guardOf<IntermediateData>(
  '`intermediateData`',
  { invocationEvents: each(event) },
  { toolUses: CALLS, toolCalls: CALLS, toolResponses: 'Use `getAllToolResponses(turn.intermediateData)`.' },
)

export const guardTurns = each(
  guardOf<Invocation>(
    'A turn',
    {
      invocationId: asIs,
      userContent: content,
      finalResponse: content,
      intermediateData,
      rubrics: asIs,
      appDetails: fromGemini,
      creationTimestamp: asIs,
      duration: asIs,
      modelDuration: asIs,
      toolDuration: asIs,
      modelCalls: asIs,
      modelUses: asIs,
    },
    { toolUses: CALLS, toolCalls: CALLS },
  ),
)

export const guardMetric = guardOf<EvalMetric>('`evalMetric`', {
  metricName: asIs,
  threshold: asIs,
  criterion: asIs,
})

export function sessionOf(state: JsonObject | undefined): MetricSession {
  const session = {
    get state() {
      if (state) return state
      throw new Refusal("It reads the session's state, which this agent does not tell.")
    },
  }
  const complaint = (key: string): string =>
    `The session has no field \`${key}\`. Use \`session.state.${key}\`.`
  return new Proxy(
    session,
    refusing(() => false, complaint),
  ) as MetricSession
}
