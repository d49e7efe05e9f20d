// Every field of ADK's Event and of Gemini's Part, and whether it can hold something that the agent did or showed.
// A test holds these lists against the installed releases of both languages.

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
     usageMetadata modelVersion finishReason errorCode errorMessage isNodeError outputTranscription`,
    `id timestamp route isolationScope turnComplete turnCompleteReason interrupted interactionId interactionStatus
     environmentId customMetadata citationMetadata cacheMetadata cacheCreationTokenCount avgLogprobs logprobsResult
     liveSessionId liveSessionResumptionUpdate goAway voiceActivity inputTranscription errorType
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
