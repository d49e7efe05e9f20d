import { CANCELLED, type Fault, FaultError, faultOf } from '../core/fault.ts'
import type { LimitedCall, Limiter, ModelRequest, Models } from '../core/model.ts'
import type { Tape } from '../core/tape.ts'
import { isHttpUrl } from '../lib/url.ts'
import { ask, causeOf, type Generate } from './ask.ts'
import { attempt } from './attempt.ts'
import type { Environment, ModelEndpoint, Send } from './provider.ts'
import { findEndpoint, KNOWN_NAMES } from './providers/index.ts'
import { tapedModels } from './taped-models.ts'

/** ADK's default model for agents. Its default for judges, `gemini-2.5-flash`, is being shut down. */
const DEFAULT_MODEL = 'gemini-3.5-flash'

type Role = ModelRequest['role']

export interface ModelClientOptions {
  /** Where credentials and base URLs are read: the process's variables and the agent's `.env`. */
  env: Environment
  limiter: Limiter
  /** Overrides every judge's model. */
  judgeModel?: string
}

export interface ModelClient {
  /** `onWait` hears of each wait for quota, so that a case's clock can stop for it. */
  forRun(signal: AbortSignal, run?: { tape?: Tape; onWait?: LimitedCall['onWait'] }): Models
  /** What is known to stand in the way of calling a model, without calling it or loading an SDK. */
  check(model: string | undefined, role: Role): { severity: 'error' | 'warning'; message: string } | undefined
}

export function createModelClient({ env, limiter, judgeModel }: ModelClientOptions): ModelClient {
  const connections = new Map<string, Promise<Send>>()
  const choose = (model: string | undefined, role: Role): string =>
    (role === 'judge' && judgeModel) || model || DEFAULT_MODEL

  function connect(model: string, role: Role): Promise<Send> {
    const found = locate(model, role, env)
    if ('cause' in found) throw new FaultError(found)
    const connection = connections.get(model) ?? found.connect()
    connections.set(model, connection)
    return connection
  }

  return {
    check(model, role) {
      const found = locate(choose(model, role), role, env)
      if (!('cause' in found)) return undefined
      const severity = found.cause === 'credentials' ? 'warning' : 'error'
      return { severity, message: `${found.message} ${found.remedy}` }
    },

    forRun(signal, { tape, onWait } = {}) {
      const generate: Generate = async (request) => {
        const send = await connect(request.model, request.role)
        const call = { model: request.model, cause: causeOf(request), signal, onWait }
        return limiter.run(call, () => attempt(send, request, signal))
      }
      const live: Models = {
        ask: (request, read) =>
          ask(generate, { ...request, model: choose(request.model, request.role) }, read).catch(
            (error: unknown) => {
              const cancelled = signal.aborted && !(error instanceof FaultError)
              throw new FaultError(cancelled ? CANCELLED : faultOf(error, causeOf(request)))
            },
          ),
      }
      return tape ? tapedModels(live, tape, ({ model, role }) => choose(model, role)) : live
    },
  }
}

function locate(model: string, role: Role, env: Environment): ModelEndpoint | Fault {
  const subject = `The ${role === 'judge' ? 'judge' : 'simulated user'} model "${model}"`
  const cause = causeOf({ role })
  const found = findEndpoint(model, env)
  if (!found) {
    return {
      cause,
      message: `${subject} is from no known provider.`,
      remedy: `Use one of ${KNOWN_NAMES}. For any other OpenAI-compatible server, write openai/NAME and set OPENAI_BASE_URL.`,
    }
  }
  if ('missing' in found) {
    return {
      cause: 'credentials',
      message: `${subject} cannot be called without ${found.missing}.`,
      remedy:
        "Set it in the environment or the agent's .env. Until then, what needs this model is not evaluated.",
    }
  }
  if (found.baseUrl && !(isHttpUrl(found.baseUrl) && URL.canParse(found.baseUrl))) {
    return {
      cause,
      message: `${subject} has the base URL "${found.baseUrl}", which is not an HTTP URL.`,
      remedy: 'Write it in full, as in http://localhost:8080/v1.',
    }
  }
  return found
}
