import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { DedicatedPool } from '../workers/pool.ts'
import { NODE_MEGABYTES, SCRIPT_EXTENSIONS } from '../workers/scripts.ts'
import { SharedPool } from '../workers/shared-pool.ts'
import type { Worker } from '../workers/worker.ts'
import type { AgentKind } from './kind.ts'
import { inspectAgent, workerAgent } from './worker-agent.ts'

export const nodeAgent: AgentKind = {
  looksLike: 'a TypeScript or JavaScript file, or a folder with agent.ts or app.ts',
  locate(agent) {
    const named = SCRIPT_EXTENSIONS.some((extension) => agent.endsWith(extension))
    const inFolder = ['app', 'agent'].flatMap((name) =>
      SCRIPT_EXTENSIONS.map((ending) => join(agent, name + ending)),
    )
    const file = (named ? [agent] : inFolder).find(existsSync)
    return file && realpathSync(file)
  },
  async open(file, setup) {
    const launch = (): Worker => setup.launcher.node()
    const pool =
      setup.isolation === 'process'
        ? new DedicatedPool(launch, NODE_MEGABYTES)
        : new SharedPool(launch, NODE_MEGABYTES, setup.signal)
    await inspectAgent(file, pool, setup)
    return workerAgent(file, pool, setup.limiter)
  },
}
