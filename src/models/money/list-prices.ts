// The list prices that are bundled with @pydantic/genai-prices. It would match nearly any name with somebody's model,
// so it is asked only about a name that says whose the model is.
import type { ModelInfo } from '@pydantic/genai-prices'
import type { Usage } from '../../core/usage.ts'
import { memoize } from '../../lib/memoize.ts'

/** LiteLLM's prefixes, and the library's name for each provider. */
const PREFIXES: Record<string, string> = {
  anthropic: 'anthropic',
  azure: 'azure',
  bedrock: 'aws',
  cerebras: 'cerebras',
  cohere: 'cohere',
  cohere_chat: 'cohere',
  deepseek: 'deepseek',
  fireworks_ai: 'fireworks',
  gemini: 'google',
  groq: 'groq',
  mistral: 'mistral',
  models: 'google',
  moonshot: 'moonshotai',
  openai: 'openai',
  openrouter: 'openrouter',
  perplexity: 'perplexity',
  together_ai: 'together',
  vertex_ai: 'google',
  xai: 'x-ai',
}

/** A pattern's group is the name that the provider lists. */
const NAMES: [pattern: RegExp, provider: string][] = [
  ...Object.entries(PREFIXES).map(([prefix, id]): [RegExp, string] => [new RegExp(`^${prefix}/(.+)`), id]),
  [/^(?:projects\/[^/]+\/locations\/[^/]+\/)?publishers\/[^/]+\/models\/(.+)/, 'google'],
  [/^(gemini-.+|claude-.+@.+)/, 'google'],
  [/^(claude-.+)/, 'anthropic'],
  [/^((?:ft:)?gpt-.+|o\d.*)/, 'openai'],
]

/** These pick a release of a model, and make no other model of it. */
const RELEASE_WORDS = ['latest', 'preview', 'exp', 'v']

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? []

/** Many entries take any name that begins like theirs, such as that of somebody's "gemini-2.5-pro-tuned". */
function accountsFor({ id, match }: ModelInfo, name: string): boolean {
  const known = new Set([...RELEASE_WORDS, ...wordsOf(JSON.stringify([id, match]))])
  return wordsOf(name).every((word) => known.has(word))
}

/** Whose model this is and what they call it, if the name tells. */
function listedAs(model: string): { providerId: string; name: string } | undefined {
  const [pattern, providerId] = NAMES.find(([one]) => one.test(model)) ?? []
  // OpenAI prices a fine-tune by the model that it was made from.
  const name = pattern?.exec(model)?.[1]?.replace(/^(ft:[^:]+):.*/, '$1')
  // Under "openai/", an open model is on somebody else's server.
  const isElsewhere = providerId === 'openai' && name?.startsWith('gpt-oss')
  return providerId && name && !isElsewhere ? { providerId, name } : undefined
}

export interface ListPrice {
  /** The same for all names of one model. */
  id: string
  /** Undefined if the counts contradict each other. */
  of(usage: Usage): number | undefined
}

export const listPriceOf = memoize(async (model: string): Promise<ListPrice | undefined> => {
  const listed = listedAs(model)
  if (!listed) return undefined
  const { providerId, name } = listed
  const { calcPrice } = await import('@pydantic/genai-prices')
  const entry = calcPrice({}, name, { providerId })
  // An entry with no prices would come out as free.
  if (entry?.model_price.input_mtok === undefined || !accountsFor(entry.model, name)) return undefined
  return {
    id: entry.model.id,
    of(usage) {
      const counts = {
        input_tokens: usage.input,
        output_tokens: usage.output,
        cache_read_tokens: usage.cacheRead,
        cache_write_tokens: usage.cacheWrite,
        input_audio_tokens: usage.audioInput,
        cache_audio_read_tokens: usage.audioCacheRead ?? 0,
        output_audio_tokens: usage.audioOutput,
        output_image_tokens: usage.imageOutput,
      }
      try {
        return calcPrice(counts, name, { providerId })?.total_price
      } catch {
        return undefined
      }
    },
  }
})
