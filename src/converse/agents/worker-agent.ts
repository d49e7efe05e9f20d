import type { Agent } from '../../core/agent.ts'
import { FaultError } from '../../core/fault.ts'
import { parametersIn } from '../../core/inventory.ts'
import { InputError } from '../../core/problem.ts'
import { settle } from '../../lib/errors.ts'
import { asSentence } from '../../lib/wording.ts'
import { blameFor, unexplainedFault } from '../../workers/blame.ts'
import { leave } from '../../workers/setup/teardown.ts'
import { whileLoading } from '../../workers/loading.ts'
import type { Pool } from '../../workers/pool.ts'
import type { AgentAddress, Inspected } from '../../workers/protocol.ts'
import type { Worker } from '../../workers/worker.ts'
import { adkModels } from './adk-models.ts'
import { checkSwaps } from './check-swaps.ts'
import type { AgentSetup } from './kind.ts'
import { WorkerSession } from './worker-session.ts'

/** An agent that runs in workers, whichever language they speak. */
export function workerAgent(
  address: AgentAddress,
  inspection: Inspected,
  { pool, launch }: { pool: Pool; launch: () => Worker },
  setup: AgentSetup,
): Agent {
  checkSwaps(address.swaps ?? [], inspection)
  const { root, limiter, signal } = setup
  const { adkVersion, agents = [], tools = {}, silent, beyondMocks, remote, nodes, models } = inspection
  return {
    inventory: adkVersion ? { agents: [...new Set(agents)], tools: Object.keys(tools), silent } : undefined,
    beyondMocks: [...new Set(beyondMocks)],
    nodes,
    modelsByAgent: models,
    remote,
    models: { ...inspection.modelSetup, ...adkModels(launch, address, setup) },
    parametersOf: (tool) => parametersIn(tools[tool]),
    lacks: adkVersion ? [] : ['mocks', 'artifacts', 'recordings', 'initial events'],
    converse: (talk) =>
      pool.use((job) => talk(new WorkerSession(job, { root, address, adkVersion, remote, limiter, signal }))),
    faults: () => pool.unexplained().map((death) => unexplainedFault(root, 'agent', death)),
  }
}

/** Imports the agent once. If that fails, every case would, so the run does not start. */
export async function inspectAgent(
  agent: AgentAddress,
  pool: Pool,
  { root, options, signal }: AgentSetup,
): Promise<Inspected> {
  const { value, printed } = await pool.use(async (job) => ({
    ...(await settle(
      whileLoading('the agent', { seconds: options.timeout, signal }, (loading) =>
        job.request('inspect', { agent }, loading),
      ),
    )),
    teardown: await leave(job, { root, signal }),
  }))
  if ('result' in value && value.teardown) throw new FaultError(value.teardown)
  if ('result' in value) return value.result
  if (value.error instanceof FaultError) throw value.error
  const { message, place = { file: root.show(agent.path) }, detail, refusal } = blameFor(root, value.error)
  const advice = /ModuleNotFoundError|Cannot find (module|package)/.test(message)
    ? "Install the agent's dependencies, or correct the import."
    : 'Fix that, and run again.'
  const explained = refusal ? message : `The agent cannot be imported. ${asSentence(message)} ${advice}`
  throw InputError.of(explained, place, [printed.trim(), detail].filter(Boolean).join('\n') || undefined)
}
