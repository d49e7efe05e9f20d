// Metrics run without a type check. Reading a field that is not there would give undefined, in which "never calls X"
// finds nothing and passes.
import type { Content, FunctionCall, FunctionResponse, Part } from '../../core/content.ts'
import type { IntermediateData, Invocation, InvocationEvent } from '../../core/invocation.ts'
import { camelCase } from '../../lib/casing.ts'
import { isObject } from '../../lib/json.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { EvalMetric } from '../../metric-api/custom-metric.ts'

/** The value, with the checks of its type. */
type Guard = <Value>(value: Value) => Value

/** What the language and common libraries look for on any object. */
const PROBES = new Set(['then', 'toJSON', 'length', 'inspect', 'nodeType', 'asymmetricMatch', 'href'])

const isProbe = (key: string): boolean => PROBES.has(key) || /^[$@_]/.test(key)

const asIs: Guard = (value) => value

const each =
  (guard: Guard): Guard =>
  (list) =>
    Array.isArray(list) ? (list.map(guard) as typeof list) : list

function guardOf<Type>(
  noun: string,
  fields: Record<keyof Type, Guard>,
  advice: Record<string, string> = {},
): Guard {
  const known = Object.keys(fields)
  const handler: ProxyHandler<object> = {
    get(target, key) {
      if (typeof key === 'symbol' || key in target || known.includes(key) || isProbe(key))
        return Reflect.get(target, key) as unknown
      throw new TypeError(
        `${noun} has no field \`${key}\`. ${advice[camelCase(key)] ?? suggestion(key, known)}`,
      )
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

const part = guardOf<
  Part & Record<'thoughtSignature' | 'toolCall' | 'toolResponse' | 'partMetadata', unknown>
>('A part', {
  text: asIs,
  thought: asIs,
  functionCall: call,
  functionResponse: response,
  inlineData: asIs,
  fileData: asIs,
  executableCode: asIs,
  codeExecutionResult: asIs,
  thoughtSignature: asIs,
  toolCall: asIs,
  toolResponse: asIs,
  partMetadata: asIs,
})

const content = guardOf<Content>(
  'A message',
  { role: asIs, parts: each(part) },
  { text: 'Use `getText(message)`.' },
)

const event = guardOf<InvocationEvent>('An event', {
  author: asIs,
  content,
  groundingMetadata: asIs,
  usageMetadata: asIs,
  modelVersion: asIs,
  nested: asIs,
  implied: asIs,
  isAnswer: asIs,
  branch: asIs,
  node: asIs,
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
      appDetails: asIs,
      creationTimestamp: asIs,
      duration: asIs,
      modelDuration: asIs,
      toolDuration: asIs,
      modelCalls: asIs,
    },
    { toolUses: CALLS, toolCalls: CALLS },
  ),
)

export const guardMetric = guardOf<EvalMetric>('`evalMetric`', {
  metricName: asIs,
  threshold: asIs,
  criterion: asIs,
})
