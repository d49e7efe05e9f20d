import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ForkServer } from '../workers/fork-server.ts'
import { expectToStart } from '../workers/interpreter.ts'
import { DedicatedPool, type Pool } from '../workers/pool.ts'
import type { AgentKind, AgentSetup } from './kind.ts'
import { inspectAgent, workerAgent } from './worker-agent.ts'

const FORKED_MEGABYTES = 60
const SPAWNED_MEGABYTES = 250

export const pythonAgent: AgentKind = {
  looksLike: 'a Python package or a folder with agent.py',
  locate(agent) {
    const files = agent.endsWith('.py') ? [agent] : [join(agent, 'agent.py'), join(agent, '__init__.py')]
    return files.some(existsSync) ? resolve(agent) : undefined
  },
  async open(path, setup) {
    // macOS's system libraries are not safe to fork, and Windows cannot.
    const canFork = setup.isolation !== 'process' && process.platform === 'linux'
    return workerAgent(path, await (canFork ? forking(path, setup) : spawning(path, setup)), setup.limiter)
  },
}

const spawnedPool = ({ launcher, python }: AgentSetup): Pool =>
  new DedicatedPool(() => launcher.python(python), SPAWNED_MEGABYTES)

async function spawning(path: string, setup: AgentSetup): Promise<Pool> {
  const first = setup.launcher.python(setup.python)
  await expectToStart(first, setup.python)
  await inspectAgent(path, new DedicatedPool(() => first, SPAWNED_MEGABYTES), setup)
  return spawnedPool(setup)
}

async function forking(path: string, setup: AgentSetup): Promise<Pool> {
  const server = new ForkServer(setup.launcher, setup.python)
  await expectToStart(server.parent, setup.python)
  const probe = await server.fork()
  const [inspection] = await Promise.all([
    inspectAgent(path, new DedicatedPool(() => probe, FORKED_MEGABYTES), setup),
    server.warm(),
  ])
  if (await server.preload(inspection)) return new DedicatedPool(() => server.fork(), FORKED_MEGABYTES)
  await server.parent.stop({ busy: false })
  return spawnedPool(setup)
}
