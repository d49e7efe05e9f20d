// To its callers, the agent in the mirror is one in the working tree: it takes their cases, and names their files.
import { existsSync, readFileSync } from 'node:fs'
import type { Agent, Session } from '../../core/agent.ts'
import { type Fault, FaultError } from '../../core/fault.ts'
import { mapTexts } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import type { Mirror } from './mirror.ts'
import { withMovedSetups } from './setups.ts'

/** Set once any of the agent's processes has tried to read the working tree in place of the commit. */
export function faultOfStrays(root: Root, strays: string): Fault | undefined {
  const [path] = existsSync(strays) ? readFileSync(strays, 'utf8').split(/\r?\n/) : []
  if (!path) return undefined
  return {
    cause: 'agent',
    message: `The commit's agent reaches for ${root.show(path)} in the working tree, so it would not be the commit's.`,
    remedy: 'Find that file by a relative path, and not by an absolute one or through an installed package.',
    place: { file: root.show(path) },
  }
}

export function relocatedAgent(agent: Agent, mirror: Mirror, strayed: () => Fault | undefined): Agent {
  const unmoved = <T>(value: T): T => mapTexts(value, (text) => mirror.unmoved(text))
  const rethrow = (error: unknown): never => {
    throw error instanceof FaultError ? new FaultError(unmoved(error.fault)) : error
  }
  const relocated = (session: Session): Session => ({
    start: (run) => session.start({ ...run, evalCase: withMovedSetups(run.evalCase, mirror) }).catch(rethrow),
    send: async (message) => unmoved(await session.send(message)),
    end: () => session.end().then(unmoved, rethrow),
    leave: async () => unmoved(await session.leave?.()),
  })
  return {
    ...agent,
    async converse(talk) {
      const { value, printed } = await agent.converse((session) => talk(relocated(session)))
      const fault = strayed()
      if (fault) throw new FaultError(fault)
      return { value, printed: unmoved(printed) }
    },
    faults: () => unmoved(agent.faults()),
  }
}
