import { FaultError } from '../../core/fault.ts'
import { type AdkModels, ModelError } from '../../core/model.ts'
import { settle } from '../../lib/errors.ts'
import { asSentence } from '../../lib/wording.ts'
import { failureIn } from '../../models/diagnosis.ts'
import { blameFor } from '../../workers/blame.ts'
import type { Job } from '../../workers/job.ts'
import { whileLoading } from '../../workers/loading.ts'
import type { AgentAddress } from '../../workers/protocol.ts'
import { SharedPool } from '../../workers/shared-pool.ts'
import type { Worker } from '../../workers/worker.ts'
import type { AgentSetup } from './kind.ts'

const MEGABYTES = 400

/** Asks the user's ADK in a worker that runs no case, and that is started only if it is needed. */
export function adkModels(
  launch: () => Worker,
  agent: AgentAddress | undefined,
  setup: AgentSetup,
): AdkModels {
  // Its jobs share one import of the agent, and so must share the variables that it has set.
  const pool = new SharedPool(() => launch(), setup.launcher.memory.roomFor(MEGABYTES), setup.signal)

  async function inWorker<T>(ask: (job: Job) => Promise<T>): Promise<T> {
    const { value, printed } = await pool.use((job) => settle(ask(job)))
    if ('result' in value) return value.result
    const { message, place, detail } = blameFor(setup.root, value.error)
    throw new FaultError({
      cause: 'model',
      message: `ADK could not be asked for a judge's or a simulated user's model. ${asSentence(message)}`,
      remedy: 'Fix that, and run again.',
      place,
      detail: [printed.trim(), detail].filter(Boolean).join('\n') || undefined,
    })
  }

  const limit = { seconds: setup.options.timeout, signal: setup.signal }
  return {
    route: (model) =>
      inWorker((job) =>
        whileLoading(model, limit, (signal) => job.request('route', { agent, model }, signal)),
      ),
    async generate(request, signal) {
      const outcome = await inWorker((job) => job.request('generate', { agent, request }, signal))
      if ('failure' in outcome) throw new ModelError(outcome.failure)
      const failure = failureIn(outcome.responses)
      if (failure) throw new ModelError(failure)
      return outcome.responses
    },
  }
}

/** For where no agent's code is at hand, as with a remote one. */
export function modelsOfPythonAdk(setup: AgentSetup): AdkModels {
  const models = adkModels(() => setup.launcher.python(setup.python, ['--adk-optional']), undefined, setup)
  return {
    ...models,
    route: (model) =>
      models.route(model).catch((error: unknown) => {
        if (!(error instanceof FaultError) || error.fault.cause !== 'model') throw error
        return { unknown: `It was looked for with ${setup.python}. ${error.fault.message}` }
      }),
  }
}
