// Every field of ADK's Event and of Gemini's Part, and whether it can hold something that the agent did or showed.
// A test holds these lists against the installed releases of both languages.
import type { Part } from '../../core/content.ts'
import type { AgentEvent } from '../../workers/protocol.ts'

interface Classified {
  /** The record keeps what these hold. */
  read: string[]
  /** These are about transport, billing, state or control, whose effects show in other fields. */
  inert: string[]
}

const fields = (read: string, inert: string): Classified => ({
  read: read.split(/\s+/),
  inert: inert.split(/\s+/),
})

export const KNOWN_FIELDS = {
  event: fields(
    `author invocationId branch content partial output nodeInfo actions longRunningToolIds groundingMetadata
     usageMetadata modelVersion finishReason errorCode errorMessage outputTranscription`,
    `id timestamp route isolationScope turnComplete turnCompleteReason interrupted interactionId interactionStatus
     environmentId customMetadata citationMetadata cacheMetadata cacheCreationTokenCount avgLogprobs logprobsResult
     liveSessionId liveSessionResumptionUpdate goAway voiceActivity inputTranscription isNodeError errorType
     attemptCount`,
  ),
  actions: fields(
    `skipSummarization escalate transferToAgent requestedToolConfirmations requestedAuthConfigs artifactDelta
     renderUiWidgets`,
    `stateDelta transferReason compaction endOfAgent agentState rewindBeforeInvocationId route setModelResponse`,
  ),
  part: fields(
    `text thought functionCall functionResponse inlineData fileData executableCode codeExecutionResult toolCall
     toolResponse audioTranscription`,
    `thoughtSignature mediaResolution mediaProcessing videoMetadata speechMetadata partMetadata audioMetadata
     imageMetadata documentMetadata spreadsheetMetadata`,
  ),
}

/** What our own workers add to an event. */
const OURS = ['nested', 'implied', 'artifacts']

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value

/** ADK often adds an id or a flag to what it sends, so a plain value counts only where there is nothing else to read. */
function unknownIn(kind: keyof typeof KNOWN_FIELDS, holder: object | undefined, saysMore: boolean): string[] {
  const { read, inert } = KNOWN_FIELDS[kind]
  return Object.entries(holder ?? {})
    .filter(([key]) => ![read, inert, OURS].some((known) => known.includes(key)))
    .filter(
      ([, value]) =>
        (kind === 'part' ? value !== null : !isEmpty(value)) && (typeof value === 'object' || !saysMore),
    )
    .map(([key]) => key)
}

const holdsSomething = (part: Part): boolean =>
  Object.keys(part).some((key) => key !== 'thought' && KNOWN_FIELDS.part.read.includes(key))

/** The fields of an event that may hold something which no check can read. */
export function unreadIn(event: AgentEvent): string[] {
  const parts = event.content?.parts ?? []
  const saysMore = parts.length > 0 || event.output !== undefined || !isEmpty(event.actions?.stateDelta)
  const unknown = [
    ...unknownIn('event', event, saysMore),
    ...unknownIn('actions', event.actions, saysMore),
    ...parts.flatMap((part) => unknownIn('part', part, holdsSomething(part))),
  ]
  return [...new Set(unknown)]
}
