import type { OpenAI } from 'openai'
import type { Media } from '../../core/media.ts'
import { ModelError, type ModelRequest } from '../../core/model.ts'
import { stringifyJson } from '../../lib/json.ts'
import { firstSet, type ModelEndpoint, type Provider, type Reply } from '../provider.ts'
import { isOnTheWeb, messageParts } from './files.ts'
import { samplingOf } from './sampling.ts'

type Params = OpenAI.ChatCompletionCreateParamsNonStreaming

export const openai: Provider = (model, env) => {
  const baseUrl = firstSet(env, 'OPENAI_BASE_URL', 'OPENAI_API_BASE')
  const apiKey = firstSet(env, 'OPENAI_API_KEY')
  if (!apiKey && !baseUrl)
    return { missing: 'OPENAI_API_KEY (or OPENAI_BASE_URL, for a server that needs no key)' }
  const organization = firstSet(env, 'OPENAI_ORGANIZATION', 'OPENAI_ORG_ID')
  return endpoint(model, baseUrl ?? 'https://api.openai.com/v1', apiKey, organization)
}

export const ollama: Provider = (model, env) => {
  const root = firstSet(env, 'OLLAMA_API_BASE') ?? 'http://localhost:11434'
  return endpoint(model, root.replace(/(\/v1|\/api\/chat)?\/*$/, '/v1'), firstSet(env, 'OLLAMA_API_KEY'))
}

export const hostedVllm: Provider = (model, env) => {
  const baseUrl = firstSet(env, 'HOSTED_VLLM_API_BASE')
  if (!baseUrl) return { missing: 'HOSTED_VLLM_API_BASE' }
  return endpoint(model, baseUrl, firstSet(env, 'HOSTED_VLLM_API_KEY'))
}

// Every setting is given, or the SDK would take OpenAI's from the process and send them to another's server.
const endpoint = (
  model: string,
  baseUrl: string,
  apiKey = 'none',
  organization: string | null = null,
): ModelEndpoint => ({
  baseUrl,
  async connect() {
    const { OpenAI } = await import('openai')
    const unsupported = new Set<string>()
    return async (request, { fetch, signal }) => {
      const client = new OpenAI({
        baseURL: baseUrl,
        apiKey,
        organization,
        project: null,
        maxRetries: 0,
        fetch,
      })
      for (;;) {
        const params = paramsOf(model, request)
        for (const name of unsupported) Reflect.deleteProperty(params, name)
        try {
          return replyOf(await client.chat.completions.create(params, { signal }))
        } catch (error) {
          const name = unsupportedIn(params, error)
          if (!name) throw error
          unsupported.add(name)
        }
      }
    }
  },
})

/** Reasoning models refuse sampling settings, and some servers refuse schemas. A reply can do without them. */
const DISPENSABLE = [
  'response_format',
  'temperature',
  'top_p',
  'stop',
  'seed',
  'presence_penalty',
  'frequency_penalty',
] as const

function unsupportedIn(params: Params, error: unknown): string | undefined {
  if (!(error instanceof Error && error.cause instanceof ModelError)) return undefined
  const { status, body = '' } = error.cause.failure
  if ((status !== 400 && status !== 422) || !/unsupported|not support|unavailable/i.test(body))
    return undefined
  return DISPENSABLE.find((name) => params[name] !== undefined && new RegExp(`\\b${name}\\b`).test(body))
}

const AUDIO_FORMATS: Record<string, 'wav' | 'mp3'> = {
  'audio/wav': 'wav',
  'audio/x-wav': 'wav',
  'audio/mpeg': 'mp3',
  'audio/mp3': 'mp3',
}

function partOf(file: Media): OpenAI.ChatCompletionContentPart | undefined {
  const { mimeType } = file
  const url = 'uri' in file ? file.uri : `data:${mimeType};base64,${file.data}`
  if (mimeType.startsWith('image/') && ('data' in file || isOnTheWeb(url)))
    return { type: 'image_url', image_url: { url } }
  if ('uri' in file) return undefined
  if (mimeType === 'application/pdf') return { type: 'file', file: { filename: 'file.pdf', file_data: url } }
  const format = AUDIO_FORMATS[mimeType]
  return format && { type: 'input_audio', input_audio: { data: file.data, format } }
}

function paramsOf(model: string, request: ModelRequest): Params {
  const { system, prompt, files, schema, config } = request
  const asText = (text: string): OpenAI.ChatCompletionContentPart => ({ type: 'text', text })
  const sampling = samplingOf(config)
  // Local servers enforce a schema without showing it to the model, and some ignore it.
  const format = schema
    ? `\n\nReply with JSON alone, following this JSON Schema:\n${stringifyJson(schema)}`
    : ''
  return {
    model,
    messages: [
      { role: 'system', content: system + format },
      { role: 'user', content: files ? messageParts(request, asText, partOf) : prompt },
    ],
    response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
    // OpenAI's reasoning models refuse the older name, and other servers may ignore the newer one.
    [/^(gpt-\d|o\d)/.test(model) ? 'max_completion_tokens' : 'max_tokens']: sampling.maxOutputTokens,
    temperature: sampling.temperature,
    top_p: sampling.topP,
    stop: sampling.stopSequences,
    seed: sampling.seed,
    presence_penalty: sampling.presencePenalty,
    frequency_penalty: sampling.frequencyPenalty,
  }
}

/** Open models think aloud before they answer. The opening tag is absent if the chat template wrote it. */
const THOUGHTS = /^\s*<think>.*?(?:<\/think>|$)|^(?!\s*[{`]).*?<\/think>/s

function replyOf(completion: Partial<OpenAI.ChatCompletion>): Reply {
  const choice = completion.choices?.[0]
  if (!choice) throw new Error(`Expected a chat completion, found ${stringifyJson(completion)}`)
  const { message, finish_reason: reason } = choice
  const text = (message.content ?? '').replace(THOUGHTS, '').trim()
  if (message.refusal) return { text: message.refusal, stopped: { how: 'refused', reason: 'refusal' } }
  if (reason === 'content_filter') return { text, stopped: { how: 'blocked', reason } }
  return reason === 'length' ? { text, stopped: { how: 'cut off', reason } } : { text }
}
