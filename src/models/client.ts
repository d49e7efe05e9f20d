import { CANCELLED, type Fault, FaultError, faultOf, faultText } from '../core/fault.ts'
import type { LimitedCall, Limiter, ModelRequest, Models } from '../core/model.ts'
import type { Problem } from '../core/problem.ts'
import type { Bill, Tab } from '../core/tab.ts'
import type { Tape } from '../core/tape.ts'
import type { Usage } from '../core/usage.ts'
import { memoize } from '../lib/memoize.ts'
import { fetchWith } from '../lib/network.ts'
import { ask, causeOf, type Generate } from './ask.ts'
import { attempt } from './attempt.ts'
import { Concessions } from './concessions.ts'
import type { ModelEndpoint, Reply } from './provider.ts'
import { findRoute, type NoRoute, type Routing } from './route.ts'
import { type LiveModels, tapedModels } from './taped-models.ts'

/** ADK's default model for agents. Its default for judges, `gemini-2.5-flash`, is being shut down. */
const DEFAULT_MODEL = 'gemini-3.5-flash'

type Role = ModelRequest['role']

export const chosenModel = (
  { model, role }: Pick<ModelRequest, 'model' | 'role'>,
  judgeModel?: string,
): string => (role === 'judge' && judgeModel) || model || DEFAULT_MODEL

export interface ModelClientOptions {
  routing: Routing
  limiter: Limiter
  /** Overrides every judge's model. */
  judgeModel?: string
}

type Attempt = (request: ModelRequest, signal: AbortSignal, bill: Bill) => Promise<Reply>

/** Calls judges and simulated users. */
export class ModelClient {
  readonly #limiter: Limiter
  readonly #judgeModel?: string
  readonly #routeOf: (model: string) => Promise<ModelEndpoint | NoRoute>
  readonly #attemptsAt: (endpoint: ModelEndpoint) => Promise<Attempt>

  constructor({ routing, limiter, judgeModel }: ModelClientOptions) {
    const fetch = fetchWith(routing.env)
    this.#limiter = limiter
    this.#judgeModel = judgeModel
    this.#routeOf = memoize((model: string) => findRoute(model, routing))
    this.#attemptsAt = memoize(async (endpoint: ModelEndpoint): Promise<Attempt> => {
      const send = await endpoint.connect()
      const concessions = new Concessions()
      return (asked, signal, bill) =>
        concessions.around(asked, (request) => attempt(send, request, { fetch, signal, bill }))
    })
  }

  /** What is known to stand in the way of calling a model, without calling it. */
  async check(
    model: string | undefined,
    role: Role,
  ): Promise<Pick<Problem, 'severity' | 'message'> | undefined> {
    const found = await this.#locate(chosenModel({ model, role }, this.#judgeModel), role)
    if (!('cause' in found)) return undefined
    return {
      severity: found.cause === 'credentials' ? 'warning' : 'error',
      message: faultText(found),
    }
  }

  /** `onWait` hears of each wait for quota, so that a case's clock can stop for it. */
  forRun(
    signal: AbortSignal,
    { tab, tape, onWait }: Pick<LimitedCall, 'onWait'> & { tab: Tab; tape?: Tape },
  ): Models {
    const generate: Generate = async (request) => {
      const found = await this.#locate(request.model, request.role)
      if ('cause' in found) throw new FaultError(found)
      const attemptOnce = await this.#attemptsAt(found)
      const call = { model: request.model, cause: causeOf(request), signal, onWait }
      return tab.pay({ ...call, role: request.role }, (bill) =>
        this.#limiter.run(call, async () => {
          let usage: Usage | undefined
          const reply = await attemptOnce(request, signal, (paid) => {
            usage ??= paid.usage
            bill(paid)
          })
          return { ...reply, usage }
        }),
      )
    }
    const nameOf = (request: ModelRequest): string => chosenModel(request, this.#judgeModel)
    const live: LiveModels = {
      ask: (request, read) =>
        ask(generate, { ...request, model: nameOf(request) }, read).catch((error: unknown) => {
          const cancelled = signal.aborted && !(error instanceof FaultError)
          throw new FaultError(cancelled ? CANCELLED : faultOf(error, causeOf(request)))
        }),
    }
    return tape ? tapedModels(live, tape, tab, nameOf) : live
  }

  async #locate(model: string, role: Role): Promise<ModelEndpoint | Fault> {
    const route = await this.#routeOf(model)
    if (!('problem' in route)) return route
    return {
      cause: route.lacksCredentials ? 'credentials' : causeOf({ role }),
      message: `The ${role === 'judge' ? 'judge' : 'simulated user'} model "${model}" ${route.problem}`,
      remedy: route.remedy,
    }
  }
}
