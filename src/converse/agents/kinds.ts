import { existsSync } from 'node:fs'
import { InputError } from '../../core/problem.ts'
import { shownPath } from '../../lib/paths.ts'
import type { AgentKind } from './kind.ts'
import { nodeAgent } from './node.ts'
import { pythonAgent } from './python.ts'
import { remoteAgent } from './remote/kind.ts'

const KINDS: AgentKind[] = [remoteAgent, pythonAgent, nodeAgent]

export function findAgent(agent: string): { kind: AgentKind; location: string } {
  for (const kind of KINDS) {
    const location = kind.locate(agent)
    if (location) return { kind, location }
  }
  const found = existsSync(agent)
    ? `No agent was found here. It should be ${KINDS.map(({ looksLike }) => looksLike).join('; or ')}.`
    : `The agent's path does not exist. Paths start from the working directory, ${process.cwd()}.`
  throw InputError.of(found, { file: shownPath(agent) })
}
