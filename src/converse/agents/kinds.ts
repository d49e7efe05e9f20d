import { existsSync } from 'node:fs'
import { InputError } from '../../core/problem.ts'
import type { Root } from '../../lib/root.ts'
import type { AgentKind } from './kind.ts'
import { nodeAgent } from './node.ts'
import { pythonAgent } from './python.ts'
import { remoteAgent } from './remote/kind.ts'

const KINDS: AgentKind[] = [remoteAgent, pythonAgent, nodeAgent]

export interface FoundAgent {
  kind: AgentKind
  location: string
}

export function findAgent(root: Root, agent: string): FoundAgent {
  for (const kind of KINDS) {
    const location = kind.locate(root, agent)
    if (location) return { kind, location }
  }
  const found = existsSync(root.resolve(agent))
    ? `No agent was found here. It should be ${KINDS.map(({ looksLike }) => looksLike).join('; or ')}.`
    : `The agent's path does not exist. Paths start from the working directory, ${root.path}.`
  throw InputError.of(found, { file: root.show(agent) })
}
