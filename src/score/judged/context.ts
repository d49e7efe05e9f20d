import type { Invocation } from '../../core/invocation.ts'
import { stringifyJson } from '../../lib/json.ts'
import { fence } from '../../models/fence.ts'
import { allSteps, isSaidToUser, messageSteps, type Step, workSteps } from './steps.ts'

const jsonLines = (values: object[]): string => values.map((value) => stringifyJson(value)).join('\n')

/** Each agent that took part, and again whenever its instructions or tools changed, as they do with the state. */
function agentsBlock(turns: Invocation[]): string {
  const latest = new Map<string, string>()
  const versions = turns.flatMap(({ appDetails }, index) =>
    Object.entries(appDetails?.agentDetails ?? {}).flatMap(
      ([agent, { instructions, toolDeclarations: tools }]) => {
        const setUp = stringifyJson([instructions, tools])
        if (latest.get(agent) === setUp) return []
        latest.set(agent, setUp)
        return [{ agent, from_turn: index + 1, instructions, tools }]
      },
    ),
  )
  return fence('agents', jsonLines(versions) || 'Their instructions and tools are not known.')
}

const numbered = (turns: Invocation[]): (Step & { turn: number })[] =>
  turns.flatMap((turn, index) => allSteps(turn).map((step) => ({ turn: index + 1, ...step })))

/** All that the agent had to go on in one turn. By default the steps leave out what it said on the way. */
export function turnContext(turns: Invocation[], index: number, steps?: Step[]): string[] {
  const turn = turns[index]!
  return [
    agentsBlock(turns.slice(0, index + 1)),
    fence('earlier turns', jsonLines(numbered(turns.slice(0, index)))),
    fence('user message', jsonLines(messageSteps(turn))),
    fence('steps', jsonLines(steps ?? workSteps(turn).filter((step) => !isSaidToUser(step)))),
  ]
}

export const conversationContext = (turns: Invocation[]): string[] => [
  agentsBlock(turns),
  fence('conversation', jsonLines(numbered(turns))),
]

/** The conversation as the user saw it. */
export const dialogueContext = (turns: Invocation[]): string[] => [
  fence('conversation', jsonLines(numbered(turns).filter(isSaidToUser))),
]
