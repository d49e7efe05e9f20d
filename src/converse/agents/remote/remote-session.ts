import type { Agent, AgentTurn, Session } from '../../../core/agent.ts'
import type { FunctionCall } from '../../../core/content.ts'
import type { Fault } from '../../../core/fault.ts'
import { getAllToolCalls } from '../../../core/invocation.ts'
import type { TurnLog } from '../turn-log.ts'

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

/** From outside a server, neither the model's requests nor the time that they take can be seen. */
export function finishRemotely(log: TurnLog, stopped: Fault | undefined): AgentTurn {
  const { invocation, crash } = log.finish({ stopped })
  const unknown = { appDetails: undefined, modelDuration: undefined, toolDuration: undefined }
  const nestedUnseen = getAllToolCalls(invocation.intermediateData).some(callsAnAgent) || undefined
  return { invocation: { ...invocation, ...unknown }, crash, nestedUnseen }
}

/** An `AgentTool` without an input schema takes one argument: the text `request`. */
const callsAnAgent = ({ args }: FunctionCall): boolean =>
  typeof args.request === 'string' && Object.keys(args).length === 1
