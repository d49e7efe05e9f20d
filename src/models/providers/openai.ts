import type { OpenAI } from 'openai'
import type { Media } from '../../core/media.ts'
import { ModelError, type ModelRequest } from '../../core/model.ts'
import type { Usage } from '../../core/usage.ts'
import { stringifyJson } from '../../lib/json.ts'
import { refusalIn, withSchemaTold } from '../concessions.ts'
import { checkedUsage } from '../money/read-usage.ts'
import { firstSet, type ModelEndpoint, type Provider, type Reply } from '../provider.ts'
import { isOnTheWeb, messageParts } from './files.ts'
import { type ChatCall, type ChatParams, saysOllama, wasCut } from './ollama-context.ts'
import { samplingOf } from './sampling.ts'

type LimitName = 'max_tokens' | 'max_completion_tokens'

interface Server {
  baseUrl: string
  apiKey?: string
  organization?: string
  isOllama?: true
}

export const openai: Provider = (model, env) => {
  const baseUrl = firstSet(env, 'OPENAI_BASE_URL', 'OPENAI_API_BASE')
  const apiKey = firstSet(env, 'OPENAI_API_KEY')
  if (!apiKey && !baseUrl)
    return { missing: 'OPENAI_API_KEY (or OPENAI_BASE_URL, for a server that needs no key)' }
  const organization = firstSet(env, 'OPENAI_ORGANIZATION', 'OPENAI_ORG_ID')
  return endpoint(model, { baseUrl: baseUrl ?? 'https://api.openai.com/v1', apiKey, organization })
}

export const ollama: Provider = (model, env) => {
  const root = firstSet(env, 'OLLAMA_API_BASE') ?? 'http://localhost:11434'
  const baseUrl = root.replace(/(\/v1|\/api\/chat)?\/*$/, '/v1')
  return endpoint(model, { baseUrl, apiKey: firstSet(env, 'OLLAMA_API_KEY'), isOllama: true })
}

export const hostedVllm: Provider = (model, env) => {
  const baseUrl = firstSet(env, 'HOSTED_VLLM_API_BASE')
  if (!baseUrl) return { missing: 'HOSTED_VLLM_API_BASE' }
  return endpoint(model, { baseUrl, apiKey: firstSet(env, 'HOSTED_VLLM_API_KEY') })
}

// Every setting is given, or the SDK would take OpenAI's from the process and send them to another's server.
const endpoint = (
  model: string,
  { baseUrl, apiKey = 'none', organization, isOllama }: Server,
): ModelEndpoint => ({
  baseUrl,
  async connect() {
    const { OpenAI } = await import('openai')
    // OpenAI's reasoning models refuse the older name, and other servers may ignore the newer one.
    let limitName: LimitName = /^(gpt-\d|o\d)/.test(model) ? 'max_completion_tokens' : 'max_tokens'
    return async (request, { fetch, signal, bill }) => {
      const client = new OpenAI({
        baseURL: baseUrl,
        apiKey,
        organization: organization ?? null,
        project: null,
        maxRetries: 0,
        fetch,
      })
      const complete: ChatCall = async (params) => {
        const completion = await client.chat.completions.create(params, { signal })
        bill({ version: completion.model, usage: usageOf(completion) })
        return completion
      }
      const tried = limitName
      let params = paramsOf(model, request, tried)
      const completion = await complete(params).catch((error: Error) => {
        if (params[tried] === undefined || !refusalIn(error.cause).includes(tried)) throw error
        limitName = tried === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens'
        return complete((params = paramsOf(model, request, limitName)))
      })
      const reply = replyOf(completion)
      return (isOllama || saysOllama(completion)) && (await wasCut(params, completion, complete))
        ? { ...reply, stopped: { how: 'overflowed', reason: 'Ollama cut the prompt' } }
        : reply
    }
  },
})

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

function paramsOf(model: string, request: ModelRequest, limitName: LimitName): ChatParams {
  const { files, schema, config } = request
  const asText = (text: string): OpenAI.ChatCompletionContentPart => ({ type: 'text', text })
  const sampling = samplingOf(config)
  // Local servers enforce a schema without showing it to the model, and some ignore it.
  const { system, prompt } = withSchemaTold(request)
  return {
    model,
    messages: [
      ...(system ? [{ role: 'system', content: system } as const] : []),
      { role: 'user', content: files ? messageParts({ ...request, prompt }, asText, partOf) : prompt },
    ],
    response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
    [limitName]: sampling.maxOutputTokens,
    temperature: sampling.temperature,
    top_p: sampling.topP,
    stop: sampling.stopSequences,
    seed: sampling.seed,
    presence_penalty: sampling.presencePenalty,
    frequency_penalty: sampling.frequencyPenalty,
  }
}

/** OpenAI's input has the cache, and its output the reasoning. Some other servers count that in the total alone. */
function usageOf({ usage }: OpenAI.ChatCompletion): Usage | undefined {
  if (!usage) return undefined
  const { prompt_tokens: input, prompt_tokens_details: details } = usage
  return checkedUsage({
    input,
    output: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - input),
    cacheRead: details?.cached_tokens,
    cacheWrite: details?.cache_write_tokens,
    audioInput: details?.audio_tokens,
  })
}

/** Open models think aloud before they answer. The opening tag is absent if the chat template wrote it. */
const THOUGHTS = /^\s*<think>.*?(?:<\/think>|$)|^(?!\s*[{`]).*?<\/think>/s

function replyOf(completion: Partial<OpenAI.ChatCompletion>): Reply {
  const choice = completion.choices?.[0]
  if (!choice) throw new Error(`Expected a chat completion, found ${stringifyJson(completion)}`)
  const { message, finish_reason: reason } = choice
  // OpenRouter, when a provider fails in the middle of a reply.
  if ('error' in choice && choice.error) {
    const body = stringifyJson({ error: choice.error })
    throw new ModelError({ message: body, status: 200, body })
  }
  const text = (message.content ?? '').replace(THOUGHTS, '').trim()
  if (message.refusal) return { text: message.refusal, stopped: { how: 'refused', reason: 'refusal' } }
  if (reason === 'content_filter') return { text, stopped: { how: 'blocked', reason } }
  return reason === 'length' ? { text, stopped: { how: 'cut off', reason } } : { text }
}
