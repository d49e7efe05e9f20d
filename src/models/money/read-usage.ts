// Reads token counts in Gemini's terms, which is how all of ADK's model classes report them.
import type { Invocation, ModalityCount, UsageMetadata } from '../../core/invocation.ts'
import type { AdkResponse } from '../../core/model.ts'
import { type ModelUse, UNTOLD_USE, type Usage } from '../../core/usage.ts'

/** A server that is not the provider's own may send anything. Undefined unless the counts can be priced. */
export function checkedUsage({
  input,
  output,
  ...parts
}: Partial<Record<keyof Usage, unknown>>): Usage | undefined {
  const usage = { input, output, ...Object.fromEntries(Object.entries(parts).filter(([, count]) => count)) }
  const areCounts = Object.values(usage).every((count) => Number.isSafeInteger(count) && Number(count) >= 0)
  // No request is empty. ADK's LiteLlm gives zeros where its server gave nothing.
  return areCounts && input !== 0 ? (usage as Usage) : undefined
}

const countOf = (modality: string, details?: ModalityCount[]): number | undefined =>
  details?.find((detail) => detail.modality === modality)?.tokenCount

function usageOfGemini(counts: UsageMetadata | undefined): Usage | undefined {
  if (!counts?.promptTokenCount) return undefined
  const input = counts.promptTokenCount + (counts.toolUsePromptTokenCount ?? 0)
  const answer = counts.candidatesTokenCount ?? 0
  // Gemini and Claude count reasoning beside the answer, and LiteLlm inside it. Only the total tells which.
  const byTotal = (counts.totalTokenCount ?? 0) - input
  return checkedUsage({
    input,
    output: byTotal >= answer ? byTotal : answer + (counts.thoughtsTokenCount ?? 0),
    cacheRead: counts.cachedContentTokenCount,
    cacheWrite: counts.cacheCreationTokenCount,
    audioInput: countOf('AUDIO', counts.promptTokensDetails),
    audioCacheRead: countOf('AUDIO', counts.cacheTokensDetails),
    audioOutput: countOf('AUDIO', counts.candidatesTokensDetails),
    imageOutput: countOf('IMAGE', counts.candidatesTokensDetails),
  })
}

type Counted = Pick<AdkResponse, 'usageMetadata' | 'cacheCreationTokenCount' | 'modelVersion'>

/** ADK tells of what was written to a cache beside the other counts. */
export const countsIn = ({ usageMetadata, cacheCreationTokenCount }: Counted): UsageMetadata | undefined =>
  usageMetadata && cacheCreationTokenCount ? { ...usageMetadata, cacheCreationTokenCount } : usageMetadata

/** Of one call. In a stream each count is a running total, so the last stands. */
export const useOfResponses = (responses: Counted[]): Omit<ModelUse, 'model'> => ({
  version: responses.findLast(({ modelVersion }) => modelVersion)?.modelVersion,
  usage: responses.map((response) => usageOfGemini(countsIn(response))).findLast(Boolean),
})

/** The agent's calls in a turn. Where the host did not see them, its events tell, and silence is no proof of none. */
export function usesOfTurn({ modelUses, modelCalls, intermediateData }: Invocation): ModelUse[] {
  if (modelUses) return modelUses
  const told = intermediateData.invocationEvents
    .filter(({ usageMetadata, modelVersion }) => usageMetadata ?? modelVersion)
    .map(({ usageMetadata, modelVersion = '' }) => ({
      model: modelVersion,
      usage: usageOfGemini(usageMetadata),
    }))
  return told.length >= (modelCalls ?? 1) ? told : [...told, UNTOLD_USE]
}
