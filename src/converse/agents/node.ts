import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { DedicatedPool } from '../../workers/pool.ts'
import { NO_KEY } from '../../workers/protocol.ts'
import { NODE_MEGABYTES, SCRIPT_EXTENSIONS } from '../../workers/scripts.ts'
import { SharedPool } from '../../workers/shared-pool.ts'
import type { Worker } from '../../workers/worker.ts'
import { addressOf, splitExport } from './address.ts'
import type { AgentKind, AgentSetup } from './kind.ts'
import { inspectAgent, workerAgent } from './worker-agent.ts'

export const nodeAgent: AgentKind = {
  looksLike: 'a TypeScript or JavaScript file, or a folder with agent.ts or app.ts',
  language: 'node',
  locate(root, agent) {
    const { path } = splitExport(agent)
    // Only by name: in a folder, an app.tsx is a front end.
    const named = [...SCRIPT_EXTENSIONS, '.tsx', '.jsx'].some((extension) => path.endsWith(extension))
    const inFolder = ['app', 'agent'].flatMap((name) =>
      SCRIPT_EXTENSIONS.map((ending) => join(path, name + ending)),
    )
    const file = (named ? [path] : inFolder).map((one) => root.resolve(one)).find(existsSync)
    return file && realpathSync(file) + agent.slice(path.length)
  },
  async open(location, setup, loading) {
    const address = addressOf(location, setup, loading)
    const launch = (how?: { isShared: boolean }): Worker => setup.launcher.node(standInKey(setup), how)
    const whenRoom = setup.launcher.memory.roomFor(NODE_MEGABYTES, setup.sideBySide)
    // What a setup does to a package or a global, and its teardown, would reach every run in a shared process.
    const pool =
      setup.options.isolation === 'process' || address.setups
        ? new DedicatedPool(launch, whenRoom)
        : new SharedPool(launch, whenRoom, setup.signal)
    return workerAgent(address, await inspectAgent(address, pool, setup), { pool, launch }, setup)
  },
}

/**
 * Where recordings may answer for the model, the agent must load without a key. Of the variables that ADK reads one
 * from, this is the last, so any real key still wins.
 */
const standInKey = ({ options: { mode }, env }: AgentSetup): NodeJS.ProcessEnv =>
  (mode === 'replay' || mode === 'cache') && !env.GEMINI_API_KEY ? { GEMINI_API_KEY: NO_KEY } : {}
