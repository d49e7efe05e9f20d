import { randomUUID } from 'node:crypto'
import type { Agent, RunContext, Session } from '../core/agent.ts'
import { type Fault, faultOf } from '../core/fault.ts'
import type { Invocation } from '../core/invocation.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Transcript } from '../core/transcript.ts'
import type { User } from '../core/user.ts'
import { Deadline } from '../lib/deadline.ts'

export interface Parties {
  agent: Agent
  userFor(run: RunContext): User
  tapeFor(evalCase: PlannedCase, index: number): RunContext['tape']
  /** Aborts, with a `FaultError`, when the whole run is cancelled. */
  signal: AbortSignal
}

/** Plays one run of a case. Whatever goes wrong becomes the transcript's `crash`. */
export async function converse(evalCase: PlannedCase, index: number, parties: Parties): Promise<Transcript> {
  const { agent, signal } = parties
  // ADK too drops a fixed id when a case is repeated.
  const sessionId =
    (evalCase.repeats.runs === 1 && evalCase.session.sessionId) || `adk-eval-session-${randomUUID()}`
  try {
    signal.throwIfAborted()
    const { value, printed } = await agent.converse((session) => {
      const deadline = new Deadline(evalCase.timeoutSeconds, overTime(evalCase), signal)
      const run = { evalCase, index, sessionId, deadline, tape: parties.tapeFor(evalCase, index) }
      return talk(session, parties.userFor(run), run).finally(() => deadline.end())
    })
    return { sessionId, ...value, printed }
  } catch (error) {
    return { sessionId, turns: [], printed: '', crash: faultOf(signal.reason ?? error, 'agent') }
  }
}

async function talk(
  session: Session,
  user: User,
  run: RunContext,
): Promise<Omit<Transcript, 'sessionId' | 'printed'>> {
  const turns: Invocation[] = []
  const unseen: Pick<Transcript, 'callsUnseen' | 'nestedUnseen'> = {}
  try {
    await session.start(run)
    let move = await user(turns)
    while ('message' in move) {
      const { invocation, crash, callsUnseen, nestedUnseen } = await session.send(move.message)
      turns.push(invocation)
      unseen.callsUnseen ||= callsUnseen
      unseen.nestedUnseen ||= nestedUnseen
      if (crash) return { turns, crash }
      move = await user(turns)
    }
    return {
      turns,
      state: await session.end(),
      ...unseen,
      unsent: move.unsent,
      reachedTurnLimit: move.end === 'turn limit' || undefined,
    }
  } catch (error) {
    return { turns, crash: faultOf(error, 'agent') }
  }
}

const overTime = ({ timeoutSeconds }: PlannedCase): Fault => ({
  cause: 'timeout',
  message: `The case did not end within ${timeoutSeconds} s.`,
  remedy:
    'Look for a tool that hangs or a loop. If it needs longer, raise the "timeout" option, or "timeout" under "gate".',
})
