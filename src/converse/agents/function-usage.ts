// The token counts that a plain function returns, as its own SDK names them.
import type { InvocationEvent } from '../../core/invocation.ts'
import { camelCase, snakeCase } from '../../lib/casing.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { isObject } from '../../lib/json.ts'

type CallUsage = NonNullable<InvocationEvent['usageMetadata']>

/** What Gemini, OpenAI, Anthropic and Bedrock call each count. Other frameworks borrow these names. */
const NAMES = {
  input: ['promptTokenCount', 'promptTokens', 'inputTokens'],
  output: ['candidatesTokenCount', 'completionTokens', 'outputTokens'],
  total: ['totalTokenCount', 'totalTokens'],
  toolUse: ['toolUsePromptTokenCount'],
  reasoningBesideOutput: ['thoughtsTokenCount'],
  reasoningInOutput: ['completionTokensDetails.reasoningTokens', 'outputTokensDetails.reasoningTokens'],
  cachedInInput: [
    'cachedContentTokenCount',
    'promptTokensDetails.cachedTokens',
    'inputTokensDetails.cachedTokens',
  ],
  cacheRead: ['cacheReadInputTokens'],
  cacheWrite: ['cacheCreationInputTokens', 'cacheWriteInputTokens'],
}

type Counts = Partial<Record<keyof typeof NAMES, number>>

const valueAt = (holder: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce(
      (value, key) =>
        isObject(value) ? Object.entries(value).find(([name]) => camelCase(name) === key)?.[1] : undefined,
      holder,
    ) ?? undefined

function countsIn(usage: unknown): Counts | string {
  const counts: Counts = {}
  for (const [kind, names] of Object.entries(NAMES) as [keyof Counts, string[]][]) {
    for (const name of names) {
      const count = valueAt(usage, name)
      if (count === undefined) continue
      if (typeof count !== 'number' || !Number.isInteger(count) || count < 0)
        return `${snakeCase(name)} is not a count`
      if ((counts[kind] ??= count) !== count) return `${snakeCase(name)} contradicts another count`
    }
  }
  return counts
}

/** One usage in Gemini's terms, or why it cannot be counted. */
export function readUsage(usage: unknown): CallUsage | string {
  const counts = countsIn(usage)
  if (typeof counts === 'string') return counts
  const { input, output, total, toolUse, reasoningBesideOutput, cacheRead, cacheWrite = 0 } = counts
  if (input === undefined) return 'it has no count of input tokens'
  // Gemini leaves out a count of zero, and then the total tells.
  if (output === undefined && total === undefined) return 'it has no count of output tokens'

  // Anthropic's input leaves out the cache. LiteLLM passes its counts on beside a `prompt_tokens` that has them.
  const cache = valueAt(usage, 'promptTokens') === undefined ? (cacheRead ?? 0) + cacheWrite : 0
  const listed = sum([input, cache, output ?? 0, toolUse ?? 0, reasoningBesideOutput ?? 0])
  if (total !== undefined && total < listed) return `its counts add up to ${listed}, more than its total`
  // Some gateways count reasoning in the total alone.
  const allOutput = (total ?? listed) - input - cache - (toolUse ?? 0)
  const reasoning = reasoningBesideOutput ?? counts.reasoningInOutput
  if (reasoning !== undefined && reasoning > allOutput) return 'it has more reasoning than output'
  return {
    promptTokenCount: input + cache,
    cachedContentTokenCount: counts.cachedInInput ?? cacheRead,
    cacheCreationTokenCount: cacheWrite || undefined,
    toolUsePromptTokenCount: toolUse,
    candidatesTokenCount: allOutput - (reasoning ?? 0),
    thoughtsTokenCount: reasoning,
  }
}
