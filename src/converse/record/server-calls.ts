// Tools that the model's server runs, and code that is executed, leave no function call. These are their traces.
import type { FunctionCall, Part } from '../../core/content.ts'
import { RAG_RETRIEVAL, SERVER_TOOLS } from '../../core/server-tools.ts'
import { isObject, type Json, type JsonObject } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { partsOf } from './parts.ts'

const URL_CONTEXT = 'url_context'

const BY_TOOL_TYPE: Record<string, string> = {
  GOOGLE_SEARCH_WEB: SERVER_TOOLS.search,
  GOOGLE_SEARCH_IMAGE: SERVER_TOOLS.search,
}

interface ServerPart extends Part {
  toolCall?: { id?: string; toolType?: string; args?: JsonObject }
  toolResponse?: { id?: string; toolType?: string; response?: JsonObject }
}

const nameOfType = (toolType = 'unknown_tool'): string => BY_TOOL_TYPE[toolType] ?? toolType.toLowerCase()

function asToolTraffic({ toolCall, toolResponse, executableCode, codeExecutionResult }: ServerPart): Part[] {
  if (toolCall) {
    const { id, toolType, args = {} } = toolCall
    return [{ functionCall: { id, name: nameOfType(toolType), args } }]
  }
  if (toolResponse) {
    const { id, toolType, response } = toolResponse
    return [{ functionResponse: { id, name: nameOfType(toolType), response } }]
  }
  if (executableCode) return [{ functionCall: { name: SERVER_TOOLS.code, args: { ...executableCode } } }]
  if (!codeExecutionResult) return []
  return [{ functionResponse: { name: SERVER_TOOLS.code, response: { ...codeExecutionResult } } }]
}

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])

/** Several tools leave the same trace, so those that the model was `given` decide which it was. */
function groundedCalls(grounding: JsonObject, given: JsonObject[]): FunctionCall[] {
  const has = (tool: string): boolean => given.some((one) => tool in one)
  const cites = (kind: string): boolean =>
    listOf(grounding.groundingChunks).some((chunk) => isObject(chunk) && kind in chunk)
  const searched = [...listOf(grounding.webSearchQueries), ...listOf(grounding.imageSearchQueries)]
  const retrieved = listOf(grounding.retrievalQueries)
  const mapped = cites('maps') || grounding.googleMapsWidgetContextToken !== undefined
  const canSearch = ['googleSearch', 'googleSearchRetrieval', 'enterpriseWebSearch'].some(has)
  const hasRagStore = given.some(({ retrieval }) => isObject(retrieval) && 'vertexRagStore' in retrieval)
  const store = has('fileSearch') ? 'file_search' : hasRagStore ? RAG_RETRIEVAL : SERVER_TOOLS.dataStore

  const calls: FunctionCall[] = []
  const searchedOnlyMaps = has('googleMaps') && !canSearch
  if (searched.length > 0 ? !searchedOnlyMaps : cites('web') && !has('urlContext')) {
    const name = has('enterpriseWebSearch') ? SERVER_TOOLS.enterpriseSearch : SERVER_TOOLS.search
    calls.push({ name, args: { queries: searched } })
  }
  if (searched.length === 0 && cites('web') && has('urlContext')) calls.push({ name: URL_CONTEXT, args: {} })
  if (mapped || (searchedOnlyMaps && searched.length + retrieved.length > 0))
    calls.push({ name: SERVER_TOOLS.maps, args: { queries: [...searched, ...retrieved] } })
  else if (retrieved.length > 0) calls.push({ name: store, args: { queries: retrieved } })
  if (retrieved.length === 0 && cites('retrievedContext')) calls.push({ name: store, args: { queries: [] } })
  return calls
}

/** The calls and results that an event tells of without holding them, in order. */
export function serverTrafficIn(event: AgentEvent, given: JsonObject[]): Part[] {
  const told = partsOf(event).flatMap(asToolTraffic)
  const grounded = groundedCalls(event.groundingMetadata ?? {}, given).filter(
    ({ name }) => !told.some(({ functionCall }) => functionCall?.name === name),
  )
  return [...grounded.map((functionCall) => ({ functionCall })), ...told]
}
