import { randomUUID } from 'node:crypto'
import type { Agent, AgentTurn, RunContext, Session } from '../core/agent.ts'
import { type Fault, FaultError, faultOf } from '../core/fault.ts'
import type { Invocation } from '../core/invocation.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Reviser } from '../core/revision.ts'
import { lostTranscript, type ToolFailure, type Transcript } from '../core/transcript.ts'
import { type ModelUse, UNTOLD_USE } from '../core/usage.ts'
import type { User } from '../core/user.ts'
import { Deadline } from '../lib/deadline.ts'
import { wellFormed } from '../lib/json.ts'
import type { ModelClient } from '../models/client.ts'
import type { RunTab } from '../models/money/ledger.ts'
import { usesOfTurn } from '../models/money/read-usage.ts'
import type { Recordings } from '../recordings/recordings.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { playTurn } from './play-turn.ts'
import { scriptedUser } from './users/scripted.ts'
import { simulatedUser } from './users/simulated.ts'

export interface ConversationSetup {
  /** For a simulated user. */
  models: ModelClient
  recordings?: Recordings
  secrets: Secrets
  tab: RunTab
  revise?: Reviser
  /** Aborts, with a `FaultError`, when the whole run is cancelled. */
  signal: AbortSignal
}

/** Plays one run of a case with an agent. Whatever goes wrong becomes the transcript's `crash`. */
export async function converse(
  agent: Agent,
  evalCase: PlannedCase,
  index: number,
  { models, recordings, secrets: all, tab, revise, signal }: ConversationSetup,
): Promise<Transcript> {
  // ADK too drops a fixed id when a case is repeated.
  const isOnlyRun = evalCase.repeats.runs === 1 && index === 0
  const sessionId = (isOnlyRun && evalCase.session.sessionId) || `adk-eval-session-${randomUUID()}`
  const about = { sessionId, inputs: evalCase.inputsDigest }
  let secrets: RunSecrets | undefined
  try {
    signal.throwIfAborted()
    const { value, printed } = await agent.converse(async (session) => {
      const deadline = new Deadline(evalCase.timeoutSeconds, new FaultError(overTime(evalCase)), signal)
      secrets = all.forRun(evalCase)
      tab.startOver()
      const run = {
        evalCase,
        index,
        sessionId,
        deadline,
        secrets,
        tab,
        revise,
        tape: recordings?.tape(evalCase, index, secrets),
      }
      const held = await talk(session, userFor(run, models), run).finally(() => deadline.end())
      const crash = await session.leave?.()
      return crash && !held.crash ? { turns: held.turns, crash } : held
    })
    secrets?.noteData([value.state, value.crash, value.toolFailures, printed])
    return { ...about, ...value, printed }
  } catch (error) {
    return { ...lostTranscript(faultOf(signal.reason ?? error, 'agent')), ...about }
  }
}

function userFor({ evalCase, deadline, tab, tape }: RunContext, models: ModelClient): User {
  const { scenario, simulator } = evalCase
  if (!scenario) return scriptedUser(evalCase)
  return simulatedUser(
    scenario,
    simulator,
    models.forRun(deadline.signal, { tab, tape, onWait: () => deadline.pause() }),
  )
}

async function talk(
  session: Session,
  user: User,
  run: RunContext,
): Promise<Omit<Transcript, 'sessionId' | 'printed'>> {
  const turns: Invocation[] = []
  const unseen: Pick<Transcript, 'callsUnseen' | 'nestedUnseen'> = {}
  const toolFailures: ToolFailure[] = []
  try {
    await session.start(run)
    let move = await user(turns)
    while ('message' in move) {
      const turn = await playTurn(session, move.message, run.evalCase, turns.length)
      // A model can cut an emoji in half, and Python's ADK reads no text that holds such a half.
      turns.push(wellFormed(turn.invocation))
      if (!turn.invocation.modelUses) await run.tab.note({ role: 'agent' }, toldUses(turn, run.evalCase))
      unseen.callsUnseen ||= turn.callsUnseen
      unseen.nestedUnseen ||= turn.nestedUnseen
      toolFailures.push(...(turn.toolFailures ?? []))
      if (turn.crash) return { turns, crash: turn.crash }
      move = await user(turns)
    }
    return {
      turns,
      state: await session.end(),
      ...unseen,
      toolFailures: toolFailures.length > 0 ? toolFailures : undefined,
      unsent: move.unsent,
      reachedTurnLimit: move.end === 'turn limit' || undefined,
    }
  } catch (error) {
    return { turns, crash: faultOf(error, 'agent') }
  }
}

/** Of an agent whose calls the host does not see. One that crashed, or whose tools may hold agents, may have made more. */
function toldUses({ invocation, crash, nestedUnseen }: AgentTurn, { criteria }: PlannedCase): ModelUse[] {
  const mayHideSome = crash ?? (nestedUnseen && criteria.some(({ nestedCalls }) => nestedCalls !== false))
  return [...usesOfTurn(invocation), ...(mayHideSome ? [UNTOLD_USE] : [])]
}

const overTime = ({ timeoutSeconds }: PlannedCase): Fault => ({
  cause: 'timeout',
  message: `The case did not end within ${timeoutSeconds} s.`,
  remedy:
    'Look for a tool that hangs or a loop. If it needs longer, raise the "timeout" option, or "timeout" under "gate".',
})
