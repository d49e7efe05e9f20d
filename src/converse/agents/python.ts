import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Agent } from '../../core/agent.ts'
import { ForkServer } from '../../workers/fork-server.ts'
import { expectToStart } from '../../workers/interpreter.ts'
import type { PythonFlag } from '../../workers/launcher.ts'
import { DedicatedPool, type Pool } from '../../workers/pool.ts'
import type { AgentAddress } from '../../workers/protocol.ts'
import { addressOf, splitExport } from './address.ts'
import type { AgentKind, AgentSetup } from './kind.ts'
import { inspectAgent, workerAgent } from './worker-agent.ts'

const FORKED_MEGABYTES = 60
const SPAWNED_MEGABYTES = 250

export const pythonAgent: AgentKind = {
  looksLike: 'a Python package, or a folder with agent.py or root_agent.yaml',
  locate(root, agent) {
    const path = root.resolve(splitExport(agent).path)
    if (/\.(py|ya?ml)$/.test(path)) return existsSync(path) ? root.resolve(agent) : undefined
    const has = (file: string): boolean => existsSync(join(path, file))
    if (has('root_agent.yaml') && !has('agent.py')) return join(path, 'root_agent.yaml')
    return has('agent.py') || has('__init__.py') ? path : undefined
  },
  open(location, setup, loading) {
    // macOS's system libraries are not safe to fork, and Windows cannot.
    const canFork = setup.options.isolation !== 'process' && process.platform === 'linux'
    return (canFork ? forking : spawning)(addressOf(location, setup, loading), setup)
  },
}

/** A named export may be a plain function, from a project that has no use for ADK. */
const flagsFor = (address: AgentAddress): PythonFlag[] => (address.export ? ['--adk-optional'] : [])

const spawnedPool = (address: AgentAddress, { launcher, python }: AgentSetup): Pool =>
  new DedicatedPool(
    () => launcher.python(python, flagsFor(address)),
    launcher.memory.roomFor(SPAWNED_MEGABYTES),
  )

async function spawning(address: AgentAddress, setup: AgentSetup): Promise<Agent> {
  const probe = setup.launcher.python(setup.python, flagsFor(address))
  await expectToStart(probe, setup.python)
  const inspection = await inspectAgent(
    address,
    new DedicatedPool(() => probe, setup.launcher.memory.roomFor(SPAWNED_MEGABYTES)),
    setup,
  )
  return workerAgent(address, inspection, spawnedPool(address, setup), setup)
}

async function forking(address: AgentAddress, setup: AgentSetup): Promise<Agent> {
  const server = new ForkServer(setup.launcher, setup.python, flagsFor(address))
  await expectToStart(server.parent, setup.python)
  const probe = await server.fork()
  const [inspection] = await Promise.all([
    inspectAgent(
      address,
      new DedicatedPool(() => probe, setup.launcher.memory.roomFor(FORKED_MEGABYTES)),
      setup,
    ),
    server.warm(),
  ])
  const forkable = await server.preload(inspection)
  if (!forkable) await server.parent.stop({ busy: false })
  const pool = forkable
    ? new DedicatedPool(() => server.fork(), setup.launcher.memory.roomFor(FORKED_MEGABYTES))
    : spawnedPool(address, setup)
  return workerAgent(address, inspection, pool, setup)
}
