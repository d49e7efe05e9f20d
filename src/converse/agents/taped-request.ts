import { type Content, getText } from '../../core/content.ts'
import { isObject, type Json, type JsonObject } from '../../lib/json.ts'
import type { AgentEvent, ModelCall } from '../../workers/protocol.ts'
import { showsSomething } from '../record/endings.ts'

/** Said apart, or about the transport and not the request. */
const NOT_SETTINGS = new Set(['systemInstruction', 'tools', 'httpOptions', 'labels'])

export const instructionOf = ({ instruction }: ModelCall): string =>
  typeof instruction === 'string' ? instruction : getText({ parts: instruction?.parts ?? [] })

/** An agent's request without what differs between two runs that are the same. */
export function tapedRequest(call: ModelCall, parallelAgents: Map<string, string>): JsonObject {
  const settings = Object.entries(call.settings ?? {}).filter(([name]) => !NOT_SETTINGS.has(name))
  const http = call.settings?.httpOptions
  return {
    model: call.model,
    instruction: instructionOf(call),
    tools: call.tools,
    settings: {
      ...Object.fromEntries(settings),
      extraBody: isObject(http) ? http.extraBody : undefined,
    } as JsonObject,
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
