import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Agent } from '../../core/agent.ts'
import { ForkServer } from '../../workers/fork-server.ts'
import { expectToStart } from '../../workers/interpreter.ts'
import type { PythonFlag } from '../../workers/launcher.ts'
import { DedicatedPool, type Pool } from '../../workers/pool.ts'
import type { AgentAddress } from '../../workers/protocol.ts'
import type { Worker } from '../../workers/worker.ts'
import { addressOf, folderOfAgent, splitExport } from './address.ts'
import type { AgentKind, AgentSetup } from './kind.ts'
import { inspectAgent, workerAgent } from './worker-agent.ts'

const FORKED_MEGABYTES = 60
const SPAWNED_MEGABYTES = 250

export const pythonAgent: AgentKind = {
  looksLike: 'a Python package, or a folder with agent.py or root_agent.yaml',
  language: 'python',
  locate(root, agent) {
    const path = root.resolve(splitExport(agent).path)
    if (/\.(py|ya?ml)$/.test(path)) return existsSync(path) ? root.resolve(agent) : undefined
    const has = (file: string): boolean => existsSync(join(path, file))
    if (has('root_agent.yaml') && !has('agent.py')) return join(path, 'root_agent.yaml')
    return has('agent.py') || has('__init__.py') ? path : undefined
  },
  open(location, setup, loading, runs) {
    // macOS's system libraries are not safe to fork, and Windows cannot.
    const canFork =
      setup.options.isolation !== 'process' && process.platform === 'linux' && !setup.launcher.lender?.inPlace
    return (canFork ? forking : spawning)(addressOf(location, setup, loading), setup, runs)
  },
}

/** A named export may be a plain function, from a project that has no use for ADK. */
const flagsFor = (address: AgentAddress): PythonFlag[] => (address.export ? ['--adk-optional'] : [])

const spawner =
  (address: AgentAddress, { launcher, python }: AgentSetup) =>
  (): Worker =>
    launcher.python(python, flagsFor(address))

const poolOf = (
  launch: () => Worker | Promise<Worker>,
  megabytesEach: number,
  { launcher, sideBySide }: AgentSetup,
): Pool => new DedicatedPool(launch, launcher.memory.roomFor(megabytesEach, sideBySide))

async function spawning(address: AgentAddress, setup: AgentSetup): Promise<Agent> {
  const launch = spawner(address, setup)
  const probe = launch()
  await expectToStart(probe, setup.python)
  const probing = poolOf(() => probe, SPAWNED_MEGABYTES, setup)
  const inspection = await inspectAgent(address, probing, setup)
  return workerAgent(address, inspection, { pool: poolOf(launch, SPAWNED_MEGABYTES, setup), launch }, setup)
}

async function forking(address: AgentAddress, setup: AgentSetup, runs: number): Promise<Agent> {
  // A library that was imported before a setup was added would keep what is real.
  const purpose = address.setups?.length ? 'agent with a setup' : 'agent'
  const kept = setup.standby?.forkServer(purpose, setup.python, flagsFor(address))
  const server = kept ?? new ForkServer(setup.launcher, setup.python, flagsFor(address))
  await expectToStart(server.parent, setup.python)
  const probe = await server.fork(setup.launcher)
  const probing = poolOf(() => probe, FORKED_MEGABYTES, setup)
  const [inspection] = await Promise.all([inspectAgent(address, probing, setup), server.warm(runs)])
  if (kept && !kept.suits(inspection, [dirname(folderOfAgent(setup.root, address.path)), setup.root.path])) {
    await kept.parent.stop({ busy: false })
    return forking(address, setup, runs)
  }
  const forkable = await server.preload(inspection, address.offLimits)
  if (!forkable) await server.parent.stop({ busy: false })
  const launch = spawner(address, setup)
  const pool = forkable
    ? poolOf(() => server.fork(setup.launcher), FORKED_MEGABYTES, setup)
    : poolOf(launch, SPAWNED_MEGABYTES, setup)
  return workerAgent(address, inspection, { pool, launch }, setup)
}
