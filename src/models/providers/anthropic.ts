import type { Anthropic } from '@anthropic-ai/sdk'
import type { Media } from '../../core/media.ts'
import type { Usage } from '../../core/usage.ts'
import { checkedUsage } from '../money/read-usage.ts'
import { firstSet, type Provider, type Reply } from '../provider.ts'
import { isOnTheWeb, messageParts } from './files.ts'
import { samplingOf } from './sampling.ts'

/** The API requires a limit, and thinking counts against it. */
const MAX_TOKENS = 16_384
/** Unless it is given a timeout, the SDK refuses a request that it expects to be slow. Ours ends it sooner. */
const SDK_TIMEOUT_MS = 600_000

export const anthropic: Provider = (name, env) => {
  const apiKey = firstSet(env, 'ANTHROPIC_API_KEY')
  const authToken = firstSet(env, 'ANTHROPIC_AUTH_TOKEN')
  if (!apiKey && !authToken) return { missing: 'ANTHROPIC_API_KEY' }
  const root = firstSet(env, 'ANTHROPIC_API_BASE', 'ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com'
  const baseUrl = root.replace(/\/v1\/messages\/?$/, '')
  const options = { ...(apiKey ? { apiKey } : { authToken }), baseURL: baseUrl, timeout: SDK_TIMEOUT_MS }
  // Vertex, where ADK sends a bare name, writes a model's date after an @.
  const model = name.replace(/@(?=\d{8}$)/, '-')

  return {
    baseUrl,
    async connect() {
      const { Anthropic } = await import('@anthropic-ai/sdk')
      // Moves the keywords that the API refuses, such as bounds, into descriptions.
      const { transformJSONSchema } = await import('@anthropic-ai/sdk/lib/transform-json-schema')
      return async (request, { fetch, signal, bill }) => {
        const { system, prompt, files, schema, config } = request
        const { maxOutputTokens = MAX_TOKENS, stopSequences } = samplingOf(config)
        const params: Anthropic.MessageCreateParamsNonStreaming = {
          model,
          system: system || undefined,
          messages: [{ role: 'user', content: files ? messageParts(request, textBlock, blockOf) : prompt }],
          max_tokens: maxOutputTokens,
          stop_sequences: stopSequences,
          output_config: schema && { format: { type: 'json_schema', schema: transformJSONSchema(schema) } },
        }
        const client = new Anthropic({ ...options, maxRetries: 0, fetch })
        const message = await client.messages.create(params, { signal })
        bill({ version: message.model, usage: usageOf(message) })
        return replyOf(message)
      }
    },
  }
}

/** ADK sends such a name to Vertex. So do we, through ADK, where there is a project and no key for Anthropic. */
export const bareClaude: Provider = (name, env) => {
  const found = anthropic(name, env)
  return 'missing' in found && firstSet(env, 'GOOGLE_CLOUD_PROJECT')
    ? { missing: `${found.missing}, or google-adk[extensions] for Vertex`, unlessThroughAdk: true }
    : found
}

const textBlock = (text: string): Anthropic.ContentBlockParam => ({ type: 'text', text })

const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'] as const

function blockOf(file: Media): Anthropic.ContentBlockParam | undefined {
  if ('uri' in file && !isOnTheWeb(file.uri)) return undefined
  const sourceOf = <Type>(type: Type) =>
    'uri' in file
      ? ({ type: 'url', url: file.uri } as const)
      : ({ type: 'base64', media_type: type, data: file.data } as const)
  if (file.mimeType === 'application/pdf')
    return { type: 'document', source: sourceOf('application/pdf' as const) }
  const type = IMAGE_TYPES.find((one) => one === file.mimeType)
  return type && { type: 'image', source: sourceOf(type) }
}

/** Anthropic's input leaves out the cache. Its output has the thinking. */
function usageOf({ usage }: Partial<Anthropic.Message>): Usage | undefined {
  if (!usage) return undefined
  const [cacheRead, cacheWrite] = [usage.cache_read_input_tokens ?? 0, usage.cache_creation_input_tokens ?? 0]
  const input = usage.input_tokens + cacheRead + cacheWrite
  return checkedUsage({ input, output: usage.output_tokens, cacheRead, cacheWrite })
}

function replyOf({ content, stop_reason: reason, stop_details: details }: Anthropic.Message): Reply {
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  if (!reason || reason === 'end_turn' || reason === 'stop_sequence') return { text }
  if (reason !== 'refusal') return { text, stopped: { how: 'cut off', reason } }
  return {
    text: details?.explanation ?? text,
    stopped: { how: 'refused', reason: details?.category ?? reason },
  }
}
