import { type Content, getText } from '../../core/content.ts'
import { snakeCase } from '../../lib/casing.ts'
import { isObject, type Json, type JsonObject } from '../../lib/json.ts'
import { secrecyOfField } from '../../secrets/looks.ts'
import type { AgentEvent, ModelCall } from '../../workers/protocol.ts'
import { showsSomething } from '../record/endings.ts'

/** Said apart, or about the transport and not the request. */
const NOT_SETTINGS = new Set(['systemInstruction', 'tools', 'httpOptions', 'labels'])

/** Where, how and as whom a model is called, and the bookkeeping of its cache. All else may shape the reply. */
const ABOUT_ACCESS =
  /^((aws|azure|vertex)_.*|vertexai|project(_id)?|location|region|organization|api_(base|version|type|backend)|(.*_)?(url|endpoint|proxy|headers|client|client_kwargs|timeout|retries|retry_options|credentials?|auth)|metadata|cache(able)?_.*|previous_interaction_id|live_connect_config)$/

function withoutAccess(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutAccess)
  if (!isObject(value)) return value
  const isAccess = (name: string): boolean =>
    ABOUT_ACCESS.test(snakeCase(name)) || secrecyOfField(name) === 'always'
  const fields = Object.entries(value).filter(([name, field]) => !isAccess(name) && field !== undefined)
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutAccess(field)]))
}

/** An instruction may be text, a part, a message, or a list of any of these. */
function partsOf(instruction: Json | undefined): JsonObject[] {
  if (typeof instruction === 'string') return [{ text: instruction }]
  if (Array.isArray(instruction)) return instruction.flatMap(partsOf)
  if (!isObject(instruction)) return []
  return 'parts' in instruction || 'role' in instruction ? partsOf(instruction.parts) : [instruction]
}

export const instructionOf = ({ instruction }: ModelCall): string => getText({ parts: partsOf(instruction) })

/** An agent's whole request, without what differs between two runs that are the same. */
export function tapedRequest(call: ModelCall, parallelAgents: Map<string, string>): JsonObject {
  const settings = Object.entries(call.settings ?? {}).filter(([name]) => !NOT_SETTINGS.has(name))
  const http = call.settings?.httpOptions
  const besideText = partsOf(call.instruction).filter((part) =>
    Object.keys(part).some((key) => key !== 'text'),
  )
  const rest = {
    ...(withoutAccess(call.rest ?? {}) as JsonObject),
    ...(besideText.length > 0 && { instruction: besideText }),
  }
  return {
    model: call.model,
    instruction: instructionOf(call),
    tools: call.tools,
    settings: {
      ...Object.fromEntries(settings),
      extraBody: isObject(http) ? http.extraBody : undefined,
    } as JsonObject,
    ...(Object.keys(rest).length > 0 && { rest }),
    contents: renumberIds(inBranchOrder(call.contents ?? [], parallelAgents)),
  }
}

/** Providers mint new ids for calls on every run. Only which result belongs to which call matters. */
function renumberIds(contents: JsonObject[]): JsonObject[] {
  const numbers = new Map<Json, string>()
  const renumber = (field: Json): Json => {
    if (!isObject(field) || field.id === undefined) return field
    if (!numbers.has(field.id)) numbers.set(field.id, `call-${numbers.size + 1}`)
    return { ...field, id: numbers.get(field.id) ?? '' }
  }
  const inPart = (part: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(part).map(([kind, field]) => [
        kind,
        /^function(Call|Response)$/.test(kind) ? renumber(field) : field,
      ]),
    )
  return contents.map((content) => ({
    ...content,
    parts: ((content.parts ?? []) as JsonObject[]).map(inPart),
  }))
}

/**
 * ADK tells an agent what others did in the order in which they finished, and among parallel agents that is a
 * race. So each stretch of their reports is put in the order of their branches.
 */
function inBranchOrder(contents: JsonObject[], parallelAgents: Map<string, string>): JsonObject[] {
  const stretches: { branch: string; content: JsonObject }[][] = []
  for (const content of contents) {
    const text = getText(content as unknown as Content)
    const author = text.startsWith('For context:') ? /^\[([^\]\n]+)\] /m.exec(text)?.[1] : undefined
    const branch = parallelAgents.get(author ?? '') ?? ''
    const last = stretches.at(-1)
    if (branch && last?.[0]?.branch) last.push({ branch, content })
    else stretches.push([{ branch, content }])
  }
  return stretches.flatMap((stretch) =>
    stretch
      .sort((a, b) => Number(a.branch > b.branch) - Number(a.branch < b.branch))
      .map(({ content }) => content),
  )
}

/** Not empty, unless a tool has just answered: a bad moment must not be replayed for ever. */
export function isWorthRecording({ contents = [] }: ModelCall, responses: AgentEvent[]): boolean {
  const afterTool = (contents.at(-1) as Partial<Content> | undefined)?.parts?.some(
    (part) => part.functionResponse,
  )
  return Boolean(afterTool) || responses.some(showsSomething)
}
