import type { Agent, AgentTurn, Session } from '../../../core/agent.ts'
import type { Fault } from '../../../core/fault.ts'
import { callsIn, type Invocation, type MadeCall, STEERING_TOOLS } from '../../../core/invocation.ts'
import { REQUEST_INPUT } from '../../../core/requests.ts'
import { type TurnLog, withoutModelCalls } from '../turn-log.ts'

export interface RemoteSession extends Session {
  /** Removes what the run left on the server. It is called after a timeout too, so it has a signal of its own. */
  discard(signal: AbortSignal): Promise<void>
}

const DISCARD_SECONDS = 5

export const conversingIn =
  (newSession: () => RemoteSession): Agent['converse'] =>
  async (talk) => {
    const session = newSession()
    try {
      return { value: await talk(session), printed: '' }
    } finally {
      // A session that stays behind belongs to no other run's user, so it changes no score.
      await session.discard(AbortSignal.timeout(DISCARD_SECONDS * 1000)).catch(() => {})
    }
  }

/**
 * No ADK server says which of its tools hold an agent, or which of a graph's nodes are tools. Any may, except ADK's
 * own tools, the model server's, and a sub-agent whose events are in the stream.
 */
function mayHideCalls(turn: Invocation): boolean {
  const events = turn.intermediateData.invocationEvents
  const isOpen = ({ name, event }: MadeCall): boolean =>
    STEERING_TOOLS.has(name) ||
    name === REQUEST_INPUT ||
    event.implied === true ||
    events.some(({ author }) => author === name && author !== event.author)
  return events.some(({ node }) => node) || !callsIn(turn).every(isOpen)
}

export function finishRemotely(log: TurnLog, stopped: Fault | undefined): AgentTurn {
  const turn = withoutModelCalls(log.finish({ stopped }))
  return { ...turn, nestedUnseen: mayHideCalls(turn.invocation) || undefined }
}
