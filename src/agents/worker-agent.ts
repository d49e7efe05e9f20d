import type { Agent, AgentTurn, RunContext, Session } from '../core/agent.ts'
import type { Content } from '../core/content.ts'
import { type Fault, FaultError } from '../core/fault.ts'
import type { JsonObject } from '../core/json.ts'
import type { Limiter } from '../core/model.ts'
import { shownPath } from '../core/paths.ts'
import { InputError } from '../core/problem.ts'
import { asSentence, blameFor, unexplainedFault } from '../workers/blame.ts'
import type { Job } from '../workers/job.ts'
import { whileLoading } from '../workers/loading.ts'
import type { Pool } from '../workers/pool.ts'
import type { Inspection } from '../workers/protocol.ts'
import type { AgentSetup } from './kind.ts'
import { ModelCalls } from './model-calls.ts'
import { TurnLog } from './turn-log.ts'

/** An ADK agent that runs in workers, whichever language they speak. */
export const workerAgent = (path: string, pool: Pool, limiter: Limiter): Agent => ({
  converse: (talk) => pool.use((job) => talk(new WorkerSession(job, path, limiter))),
  faults: () => pool.unexplained().map((death) => unexplainedFault('agent', death)),
})

/** Imports the agent once. If that fails, every case would, so the run does not start. */
export async function inspectAgent(
  path: string,
  pool: Pool,
  { timeout, signal }: AgentSetup,
): Promise<Inspection> {
  const { value, printed } = await pool.use((job) =>
    whileLoading('the agent', { seconds: timeout, signal }, (loading) =>
      job.request('inspect', { path }, loading),
    ).then(
      (inspection) => ({ inspection }),
      (error: unknown) => ({ error }),
    ),
  )
  if ('inspection' in value) return value.inspection
  if (value.error instanceof FaultError) throw value.error
  const { message, place = { file: shownPath(path) }, detail, refusal } = blameFor(value.error)
  const advice = /ModuleNotFoundError|Cannot find (module|package)/.test(message)
    ? "Install the agent's dependencies first."
    : 'Fix that, and run again.'
  const explained = refusal ? message : `The agent cannot be imported. ${asSentence(message)} ${advice}`
  throw InputError.of(explained, place, [printed.trim(), detail].filter(Boolean).join('\n') || undefined)
}

class WorkerSession implements Session {
  readonly #job: Job
  readonly #path: string
  readonly #limiter: Limiter
  #signal = AbortSignal.abort()
  #turn = new TurnLog({ parts: [] })

  constructor(job: Job, path: string, limiter: Limiter) {
    this.#job = job
    this.#path = path
    this.#limiter = limiter
  }

  async start(run: RunContext): Promise<void> {
    const { evalCase, sessionId, deadline } = run
    const calls = new ModelCalls(this.#limiter, run)
    this.#signal = deadline.signal
    this.#job.listen({
      event: (event) => this.#turn.noteEvent(event),
      model: (call) => calls.begin(call, this.#turn),
      attempted: ({ call, failure }) => calls.attempted(call, failure ?? undefined),
      abandoned: ({ call }) => calls.abandon(call),
    })
    const params = { path: this.#path, session: { ...evalCase.session, sessionId } }
    const limit = { seconds: evalCase.timeoutSeconds, signal: deadline.signal }
    const resume = deadline.pause()
    await whileLoading('the agent', limit, (signal) => this.#job.request('start', params, signal)).catch(
      asFaultError,
    )
    resume()
  }

  async send(message: Content): Promise<AgentTurn> {
    const turn = (this.#turn = new TurnLog(message))
    try {
      await this.#job.request('turn', { message }, this.#signal)
      return turn.finish()
    } catch (error) {
      return turn.finish(
        error instanceof FaultError ? { stopped: error.fault } : { thrown: agentFault(error) },
      )
    }
  }

  async end(): Promise<JsonObject> {
    return (await this.#job.request('end', {}, this.#signal).catch(asFaultError)).state
  }
}

function agentFault(error: unknown): Fault {
  const { message, place, detail } = blameFor(error)
  if (/API key must be provided/.test(message)) {
    return { cause: 'credentials', message, remedy: "Set it in the environment or the agent's .env." }
  }
  const remedy = 'Fix the error in the agent, or have its tool return the error to the model.'
  return { cause: 'agent', message, remedy, place, detail }
}

function asFaultError(error: unknown): never {
  throw error instanceof FaultError ? error : new FaultError(agentFault(error))
}
