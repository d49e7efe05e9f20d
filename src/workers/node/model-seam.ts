import type * as Adk from '@google/adk'
import type { ModelFailure } from '../../core/model.ts'
import { digestOf } from '../../lib/digest.ts'
import { messageOf } from '../../lib/errors.ts'
import { stringifyJson } from '../../lib/json.ts'
import { type AttemptOutcome, type ModelCall, NO_KEY } from '../protocol.ts'
import type { AdkModule } from './adk-module.ts'
import { offerGoogleKey } from './google-key.ts'
import { checkModelCall, conversingJob } from './importing.ts'
import type { AssignedJob } from './job.ts'
import { settingsOf } from './model-settings.ts'
import { enforceSwap, noteAgent, swappedModelOf } from './model-swap.ts'
import { plain } from './plain.ts'
import { revise } from './revision.ts'
import { isInsideCall, noteServed, type Served } from './served-calls.ts'
import { checkInnerCall } from './swapped-model.ts'

const wrappers = new WeakMap<Adk.BaseLlm, unknown>()
let nextCall = 0

/** Makes every model call wait for the host's word. It sits below the user's callbacks and plugins. */
export function installModelSeam(adk: AdkModule): void {
  const { BaseLlm, LlmAgent } = adk
  // Every model's constructor sets its name. That catches those which callbacks and plugins call for themselves.
  Object.defineProperty(BaseLlm.prototype, 'model', {
    set(this: Adk.BaseLlm, value: string) {
      Object.defineProperty(this, 'model', { value, writable: true, enumerable: true, configurable: true })
      offerGoogleKey(adk)
      if (this.generateContentAsync as unknown) throughHost(this)
    },
  })
  Object.defineProperty(LlmAgent.prototype, 'model', {
    set(this: Adk.LlmAgent, value: unknown) {
      Object.defineProperty(this, 'model', { value, writable: true, enumerable: true, configurable: true })
      noteAgent(this)
    },
  })
  // A model from another copy of ADK is caught when an agent uses it.
  const original = Object.getOwnPropertyDescriptor(LlmAgent.prototype, 'canonicalModel')
  Object.defineProperty(LlmAgent.prototype, 'canonicalModel', {
    get(this: Adk.LlmAgent) {
      return throughHost(swappedModelOf(adk, this) ?? (original?.get?.call(this) as Adk.BaseLlm))
    },
  })
}

function throughHost(model: Adk.BaseLlm): Adk.BaseLlm {
  if (wrappers.get(model) === model.generateContentAsync) return model
  const generate = model.generateContentAsync.bind(model)
  model.generateContentAsync = async function* (request, ...rest) {
    // ADK runs tools while this generator is suspended, so the call is finished before any is yielded.
    const generateAll = async (): Promise<Adk.LlmResponse[]> => {
      if ('apiKey' in model && model.apiKey === NO_KEY)
        throw new Error('No API key was provided. Set GOOGLE_API_KEY.')
      const responses = []
      for await (const response of generate(copyOf(request), ...rest)) responses.push(response)
      // ADK for TypeScript drops the version, by which a call without usage is counted.
      return responses.map((response) => ({ modelVersion: model.model, ...response }))
    }
    const attempt = (served: Served[] = []): Promise<Adk.LlmResponse[]> =>
      noteServed(request.model ?? model.model, generateAll, served)
    checkModelCall(model.model)
    enforceSwap(model, request)
    checkInnerCall(request.model ?? model.model)
    // Only the outermost call waits for the host.
    const job = isInsideCall() ? undefined : conversingJob()
    const agent = request.config?.labels?.adk_agent_name
    if (job?.adkRun.revising && agent)
      revise(request, await job.ask('revise', { ...describe(model, request, false), agent }))
    yield* await (job ? call(job, describe(model, request, job.adkRun.recording), attempt) : attempt())
  }
  wrappers.set(model, Reflect.get(model, 'generateContentAsync'))
  return model
}

async function call(
  job: AssignedJob,
  described: ModelCall,
  attempt: (served: Served[]) => Promise<Adk.LlmResponse[]>,
): Promise<Adk.LlmResponse[]> {
  let responses: Adk.LlmResponse[] = []
  let error: unknown
  let step = await job.ask('model', described)
  while (step.action === 'attempt') {
    let outcome: AttemptOutcome
    const served: Served[] = []
    try {
      responses = await attempt(served)
      outcome = { responsesJson: JSON.stringify(responses) }
    } catch (thrown) {
      error = thrown
      outcome = { failure: describeFailure(thrown) }
    }
    if (served.length > 0) outcome.served = plain(served) as AttemptOutcome['served']
    step = await job.ask('attempted', { call: described.call, ...outcome })
  }
  if (step.action === 'replay') return JSON.parse(step.responsesJson) as Adk.LlmResponse[]
  // The model's own error, since the user's error callbacks may look at it.
  if (step.action === 'fail') throw error ?? new Error(step.message)
  return responses
}

/** Models edit the request that they are given, and a retry must start from the original. */
const copyOf = (request: Adk.LlmRequest): Adk.LlmRequest => ({
  ...request,
  contents: [...request.contents],
  config: { ...request.config },
})

const describe = (
  model: Adk.BaseLlm,
  { model: name, config, contents, toolsDict: _tools, ...rest }: Adk.LlmRequest,
  inFull: boolean,
): ModelCall => ({
  call: nextCall++,
  model: name ?? model.model,
  agent: config?.labels?.adk_agent_name,
  instruction: plain(config?.systemInstruction) as ModelCall['instruction'],
  tools: plain(config?.tools ?? []) as ModelCall['tools'],
  question: digestOf(stringifyJson(plain(contents.at(-1)?.parts ?? []))),
  ...(inFull &&
    (plain({
      contents,
      settings: { ...config, abortSignal: undefined },
      rest: { ...settingsOf(model), ...rest },
    }) as Partial<ModelCall>)),
})

/** What fetch, and the SDKs built on it, say when a connection fails or breaks. */
const NETWORK_ERROR = /^(fetch failed|terminated|Connection error|Request timed out)/

export function describeFailure(error: unknown): ModelFailure {
  const { statusCode, status = statusCode, headers, cause } = Object(error) as Record<string, unknown>
  const message = messageOf(error)
  if (NETWORK_ERROR.test(message))
    return { message: cause ? `${message}: ${messageOf(cause)}` : message, network: true }
  return {
    message,
    status: typeof status === 'number' ? status : undefined,
    retryAfter: headers instanceof Headers ? (headers.get('retry-after') ?? undefined) : undefined,
  }
}
