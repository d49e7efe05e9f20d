import type { Invocation } from '../../core/invocation.ts'
import type { ScoringInput } from '../../core/metric.ts'
import { historyOf } from '../../core/plan.ts'
import { stringifyJson } from '../../lib/json.ts'
import { fence } from '../../models/fence.ts'
import { allSteps, isSaidToUser, messageSteps, type Step, stepsOf, workSteps } from './steps.ts'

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

/** What judges are told of a run. */
export type JudgedRun = Pick<ScoringInput<unknown>, 'evalCase' | 'transcript'>

/** The history that the case seeds, as turn 0, and then the first `count` turns. */
const numbered = ({ evalCase, transcript }: JudgedRun, count?: number): (Step & { turn: number })[] =>
  [historyOf(evalCase).flatMap(stepsOf), ...transcript.turns.slice(0, count).map(allSteps)].flatMap(
    (steps, turn) => steps.map((step) => ({ turn, ...step })),
  )

/** All that the agent had to go on in one turn. By default the steps leave out what it said on the way. */
export function turnContext(run: JudgedRun, index: number, steps?: Step[]): string[] {
  const { turns } = run.transcript
  const turn = turns[index]!
  return [
    agentsBlock(turns.slice(0, index + 1)),
    fence('earlier turns', jsonLines(numbered(run, index))),
    fence('user message', jsonLines(messageSteps(turn))),
    fence('steps', jsonLines(steps ?? workSteps(turn).filter((step) => !isSaidToUser(step)))),
  ]
}

export const conversationContext = (run: JudgedRun): string[] => [
  agentsBlock(run.transcript.turns),
  fence('conversation', jsonLines(numbered(run))),
]

/** The conversation as the user saw it. */
export const dialogueContext = (run: JudgedRun): string[] => [
  fence(
    'conversation',
    jsonLines(numbered(run).filter((step) => isSaidToUser(step) || (step.file && !step.nested))),
  ),
]
