import { ChildProcess } from 'node:child_process'
import { BRAND_PREFIX } from '../protocol.ts'

type Spawn = (this: ChildProcess, options: { envPairs?: string[] }) => unknown

/** A child that is given an environment of its own, as an MCP server is, still gets the run's brand. */
export function brandChildren(): void {
  const brands = Object.keys(process.env)
    .filter((name) => name.startsWith(BRAND_PREFIX))
    .map((name) => `${name}=1`)
  const spawn = Reflect.get(ChildProcess.prototype, 'spawn') as Spawn
  const branded: Spawn = function (options) {
    return spawn.call(this, {
      ...options,
      envPairs: options.envPairs && [...new Set([...options.envPairs, ...brands])],
    })
  }
  Reflect.set(ChildProcess.prototype, 'spawn', branded)
}
