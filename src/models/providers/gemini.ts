import type { GenerateContentConfig, GenerateContentResponse, GoogleGenAIOptions, Part } from '@google/genai'
import { FaultError } from '../../core/fault.ts'
import type { Media } from '../../core/media.ts'
import type { ModelRequest } from '../../core/model.ts'
import { messageOf } from '../../lib/errors.ts'
import { rootCauseOf } from '../../lib/network.ts'
import { useOfResponses } from '../money/read-usage.ts'
import {
  type Environment,
  firstSet,
  type Missing,
  type ModelEndpoint,
  type Provider,
  type Reply,
} from '../provider.ts'
import { isOnTheWeb, messageParts } from './files.ts'
import { vertexLogin } from './vertex-login.ts'

const apiKeyIn = (env: Environment): string | undefined =>
  firstSet(env, 'GOOGLE_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_GENAI_API_KEY')

export const geminiByEnvironment: Provider = (model, env) => {
  const flag = env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? ''
  return /^(1|true)$/i.test(flag) ? vertex(model, env) : geminiApi(model, env)
}

export const geminiOfLiteLlm: Provider = (model, env) => {
  const baseUrl = firstSet(env, 'GEMINI_API_BASE')
  // LiteLLM's base URL includes the API's version.
  return geminiApi(model, env, baseUrl ? { baseUrl, apiVersion: '' } : undefined)
}

function geminiApi(
  model: string,
  env: Environment,
  // The SDK defaults to v1, which is reported to refuse system instructions and schemas. ADK uses v1beta.
  httpOptions = { baseUrl: firstSet(env, 'GOOGLE_GEMINI_BASE_URL'), apiVersion: 'v1beta' },
): ModelEndpoint | Missing {
  const apiKey = apiKeyIn(env)
  if (!apiKey) return { missing: 'GOOGLE_API_KEY (or GEMINI_API_KEY)' }
  return endpoint(model, { vertexai: false, apiKey, httpOptions })
}

export const vertex: Provider = (model, env) => {
  const [, namedProject, namedLocation] = /^projects\/([^/]+)\/locations\/([^/]+)/.exec(model) ?? []
  const project = namedProject ?? firstSet(env, 'GOOGLE_CLOUD_PROJECT', 'VERTEXAI_PROJECT')
  const location = namedLocation ?? firstSet(env, 'GOOGLE_CLOUD_LOCATION', 'VERTEXAI_LOCATION') ?? 'global'
  const shared = { vertexai: true, httpOptions: { baseUrl: firstSet(env, 'GOOGLE_VERTEX_BASE_URL') } }
  if (project) return endpoint(model, { ...shared, project, location }, () => vertexLogin(env))
  const apiKey = apiKeyIn(env)
  if (apiKey) return endpoint(model, { ...shared, apiKey })
  return { missing: "GOOGLE_CLOUD_PROJECT (or GOOGLE_API_KEY, for Vertex's express mode)" }
}

const endpoint = (
  model: string,
  options: GoogleGenAIOptions,
  logIn?: () => Promise<GoogleGenAIOptions['googleAuthOptions']>,
): ModelEndpoint => ({
  baseUrl: options.httpOptions?.baseUrl,
  async connect() {
    const { GoogleGenAI } = await import('@google/genai')
    let client: Promise<InstanceType<typeof GoogleGenAI>> | undefined
    const openClient = async () => new GoogleGenAI({ ...options, googleAuthOptions: await logIn?.() })
    return async (request, http) => {
      const contents = [{ role: 'user', parts: messageParts<Part>(request, (text) => ({ text }), partOf) }]
      let signedIn = options.apiKey !== undefined
      const fetch: typeof http.fetch = (...args) => {
        signedIn = true
        return http.fetch(...args)
      }
      // Replacing httpOptions keeps the SDK's retries off, and a config file from sending the key elsewhere.
      const config = { ...configOf(request), httpOptions: { fetch }, abortSignal: http.signal }
      try {
        const { models } = await (client ??= openClient())
        const response = await models.generateContent({ model, contents, config })
        http.bill(useOfResponses([response]))
        return replyOf(response)
      } catch (error) {
        // Before it sends, the SDK checks the config and signs in. It throws plain errors for both.
        throw signedIn || /\bparameter\b/.test(messageOf(error)) ? error : signInFault(error)
      }
    }
  },
})

export function partOf(file: Media): Part | undefined {
  const { mimeType } = file
  if ('uri' in file)
    return isOnTheWeb(file.uri) || file.uri.startsWith('gs://')
      ? { fileData: { mimeType, fileUri: file.uri } }
      : undefined
  return /^(image|audio|video)\/|^application\/pdf$/.test(mimeType)
    ? { inlineData: { mimeType, data: file.data } }
    : undefined
}

const signInFault = (error: unknown): FaultError =>
  new FaultError({
    cause: 'credentials',
    message: `Could not sign in to Vertex: ${messageOf(rootCauseOf(error))}`,
    remedy:
      'Set GOOGLE_APPLICATION_CREDENTIALS, or run `gcloud auth application-default login`. If Google was not reached, check HTTPS_PROXY and SSL_CERT_FILE.',
  })

export const configOf = ({ config, system, schema }: ModelRequest): GenerateContentConfig => ({
  ...config,
  systemInstruction: system || undefined,
  candidateCount: undefined,
  responseSchema: undefined,
  responseJsonSchema: schema,
  responseMimeType: schema && 'application/json',
})

function replyOf({ candidates: [candidate] = [], promptFeedback }: GenerateContentResponse): Reply {
  const reply = replyIn(candidate?.content?.parts, candidate?.finishReason)
  const reason = promptFeedback?.blockReason
  return reason ? { ...reply, stopped: { how: 'blocked', reason } } : reply
}

export function replyIn(parts: Pick<Part, 'text' | 'thought'>[] = [], reason = 'STOP'): Reply {
  const text = parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('')
  if (reason === 'STOP' || reason === 'FINISH_REASON_UNSPECIFIED') return { text }
  const blocked = /SAFETY|BLOCKLIST|PROHIBITED|SPII|RECITATION|ARMOR/.test(reason)
  return { text, stopped: { how: blocked ? 'blocked' : 'cut off', reason } }
}
