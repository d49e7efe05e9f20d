// src/lib/abort.ts
import { addAbortListener } from "node:events";
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason));
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]());
  });
}

// src/workers/event-fields.ts
var fields = (read, inert) => ({
  read: read.split(/\s+/),
  inert: inert.split(/\s+/)
});
var KNOWN_FIELDS = {
  event: fields(
    `author invocationId branch content partial output nodeInfo actions longRunningToolIds groundingMetadata
     usageMetadata modelVersion finishReason errorCode errorMessage isNodeError outputTranscription`,
    `id timestamp route isolationScope turnComplete turnCompleteReason interrupted interactionId interactionStatus
     environmentId customMetadata citationMetadata cacheMetadata cacheCreationTokenCount avgLogprobs logprobsResult
     liveSessionId liveSessionResumptionUpdate goAway voiceActivity inputTranscription errorType
     attemptCount`
  ),
  actions: fields(
    `skipSummarization escalate transferToAgent requestedToolConfirmations requestedAuthConfigs artifactDelta
     renderUiWidgets`,
    `stateDelta transferReason compaction endOfAgent agentState rewindBeforeInvocationId route setModelResponse`
  ),
  part: fields(
    `text thought functionCall functionResponse inlineData fileData executableCode codeExecutionResult toolCall
     toolResponse audioTranscription`,
    `thoughtSignature mediaResolution mediaProcessing videoMetadata speechMetadata partMetadata audioMetadata
     imageMetadata documentMetadata spreadsheetMetadata`
  )
};

export {
  unlessAborted,
  KNOWN_FIELDS
};
