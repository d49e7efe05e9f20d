import type { AgentTurn, Session } from '../core/agent.ts'
import type { Content } from '../core/content.ts'
import type { Fault } from '../core/fault.ts'
import { callsAndRequestsIn, eventsWithAnswer, type Invocation, withEvents } from '../core/invocation.ts'
import type { PlannedCase } from '../core/plan.ts'
import { callToApprove } from '../core/requests.ts'
import { faultOfFailures } from './record/tool-errors.ts'
import { approvalsAwaitedIn, standingAnswer } from './users/waiting.ts'

const added = (a: number | undefined, b: number | undefined): number | undefined =>
  a === undefined || b === undefined ? undefined : a + b

function resumed(before: Invocation, after: Invocation): Invocation {
  const events = [
    ...eventsWithAnswer(before).map((event) => ({ ...event, isAnswer: undefined })),
    { author: 'user', content: after.userContent, implied: true as const },
    ...after.intermediateData.invocationEvents,
  ]
  return {
    ...withEvents(before, events),
    finalResponse: after.finalResponse,
    appDetails: before.appDetails && {
      agentDetails: { ...after.appDetails?.agentDetails, ...before.appDetails.agentDetails },
    },
    duration: added(before.duration, after.duration),
    modelDuration: added(before.modelDuration, after.modelDuration),
    toolDuration: added(before.toolDuration, after.toolDuration),
    modelCalls: added(before.modelCalls, after.modelCalls),
    modelUses: before.modelUses && after.modelUses && [...before.modelUses, ...after.modelUses],
  }
}

const withResumption = (before: AgentTurn, after: AgentTurn): AgentTurn => ({
  invocation: resumed(before.invocation, after.invocation),
  crash: after.crash,
  callsUnseen: before.callsUnseen ?? after.callsUnseen,
  usageUnseen: before.usageUnseen ?? after.usageUnseen,
  nestedUnseen: before.nestedUnseen ?? after.nestedUnseen,
  toolFailures: [...(before.toolFailures ?? []), ...(after.toolFailures ?? [])],
})

/** A simulated user can only write, and words approve nothing: the rest of its plan would test an agent that is stuck. */
function faultOfWaiting({ scenario, place }: PlannedCase, turn: Invocation): Fault | undefined {
  const [request] = scenario ? approvalsAwaitedIn(turn) : []
  const tool = request && callToApprove(request)?.name
  if (!tool) return undefined
  return {
    cause: 'missing evidence',
    message: `The agent asks for approval of ${tool}, and the case does not say what its simulated user decides.`,
    remedy: `Add "approvals": {"${tool}": "approve"} under "gate", or "deny".`,
    place,
  }
}

function faultOfUnreachable({ approvals = {} }: PlannedCase, turn: Invocation): Fault | undefined {
  const tool = callsAndRequestsIn(turn)
    .flatMap((request) => (request.event.nested && callToApprove(request)?.name) || [])
    .find((name) => Object.hasOwn(approvals, name))
  if (!tool) return undefined
  return {
    cause: 'agent',
    message: `${tool} asked for approval inside an AgentTool, from where ADK lets no request reach the user.`,
    remedy: 'Give the tool to the outer agent, or make its agent a sub-agent.',
    place: approvals[tool]?.place,
  }
}

const endlessAsking = (limit: number): Fault => ({
  cause: 'agent',
  message: `The agent asked for approval more than ${limit} times in one turn.`,
  remedy: 'Look for a loop. If it needs that many, raise "max_model_calls" under "gate".',
})

/** An approval that the case's `gate` decides is part of the same turn. */
async function playWithApprovals(
  session: Session,
  message: Content,
  evalCase: PlannedCase,
  index: number,
): Promise<AgentTurn> {
  let turn = await session.send(message)
  for (let rounds = 0; ; rounds++) {
    const crash =
      turn.crash ??
      faultOfFailures(turn.toolFailures ?? [], evalCase, index) ??
      faultOfUnreachable(evalCase, turn.invocation)
    if (crash) return { ...turn, crash }
    const answer = standingAnswer(evalCase, turn.invocation, index)
    if (!answer) return { ...turn, crash: faultOfWaiting(evalCase, turn.invocation) }
    if (rounds === evalCase.maxModelCalls) return { ...turn, crash: endlessAsking(rounds) }
    turn = withResumption(turn, await session.send(answer))
  }
}

/** One message, and all that follows from it. */
export async function playTurn(...played: Parameters<typeof playWithApprovals>): Promise<AgentTurn> {
  const turn = await playWithApprovals(...played)
  if (!turn.usageUnseen) return turn
  const events = turn.invocation.intermediateData.invocationEvents.map((event) => ({
    ...event,
    usageMetadata: undefined,
  }))
  return { ...turn, invocation: withEvents(turn.invocation, events) }
}
