import type { Part } from '../../core/content.ts'
import { FaultError } from '../../core/fault.ts'
import { eventsWithAnswer, type Invocation, withoutNestedEvents } from '../../core/invocation.ts'
import { callToApprove, isAboutApproval, isFrameworkCall } from '../../core/requests.ts'
import type { ConversationScenario, UserPersona } from '../../core/scenario.ts'
import { messageOf } from '../../lib/errors.ts'
import { stringifyJson } from '../../lib/json.ts'
import { fence } from '../../models/fence.ts'
import { formatCall } from '../../text/call-text.ts'
import { ORDINARY_USER } from './personas.ts'
import { templateRenderer } from './template.ts'

export const STOP_SIGNAL = '</finished>'

/** What a simulated user knows when it writes a message. Its judge is shown the same. */
export interface Briefing {
  scenario: ConversationScenario
  turns: Invocation[]
  includeFunctionCalls: boolean
  stopSignal: string
}

interface Utterance {
  author: string
  text: string
}

function describePart(part: Part, withCalls: boolean): string[] {
  const { text, thought, functionCall: call, functionResponse: result } = part
  const file = part.inlineData ?? part.fileData
  const asked = call && callToApprove(call)
  if (thought) return []
  if (text) return [text]
  if (file) return [`[a file of type ${file.mimeType ?? 'unknown'}]`]
  if (asked) return [`[asked for approval of ${formatCall(asked)}]`]
  if (result && isAboutApproval(result)) return [result.response?.confirmed ? '[approved]' : '[denied]']
  if (!withCalls) return []
  if (call && !isFrameworkCall(call)) return [`[called ${formatCall(call)}]`]
  if (result && !isFrameworkCall(result))
    return [`[${result.name} returned ${stringifyJson(result.response)}]`]
  return []
}

const utterancesOf = ({ turns, includeFunctionCalls }: Briefing): Utterance[] =>
  turns
    .flatMap((turn) => [
      { author: 'user', content: turn.userContent },
      ...eventsWithAnswer(withoutNestedEvents(turn)),
    ])
    .flatMap(({ author, content }) =>
      (content?.parts ?? [])
        .flatMap((part) => describePart(part, includeFunctionCalls))
        .map((text) => ({ author, text })),
    )

const bullets = (lines: string[]): string => lines.map((line) => `  * ${line}`).join('\n')

/** A persona with the fields and methods that ADK gives to templates. */
const personaVariable = ({ id, description, behaviors }: UserPersona) => ({
  id,
  description,
  behaviors: behaviors.map(({ name, description, behaviorInstructions, violationRubrics }) => ({
    name,
    description,
    behavior_instructions: behaviorInstructions,
    violation_rubrics: violationRubrics,
    get_behavior_instructions_str: () => bullets(behaviorInstructions),
    get_violation_rubrics_str: () => bullets(violationRubrics),
  })),
})

/** Fills in one of the user's templates. `what` names it if it is at fault. */
export async function fillIn(briefing: Briefing, what: string, template: string): Promise<string> {
  const { conversationPlan, userPersona } = briefing.scenario
  const render = await templateRenderer({
    stop_signal: briefing.stopSignal,
    conversation_plan: conversationPlan,
    conversation_history: utterancesOf(briefing)
      .map(({ author, text }) => `${author}: ${text}`)
      .join('\n\n'),
    persona: userPersona && personaVariable(userPersona),
  })
  try {
    return render(template)
  } catch (error) {
    throw new FaultError({
      cause: 'model',
      message: `${what} cannot be rendered as Jinja (${messageOf(error)}).`,
      remedy: 'Correct the template.',
    })
  }
}

/** The persona, the plan and the conversation, as blocks of a prompt. `lists` picks what to show of each behaviour. */
export async function briefingBlocks(
  briefing: Briefing,
  lists: 'behaviorInstructions' | 'violationRubrics',
): Promise<string[]> {
  const { conversationPlan, userPersona: persona = ORDINARY_USER } = briefing.scenario
  const lead = lists === 'behaviorInstructions' ? 'Do this:' : 'It is a violation if:'
  const behaviors = await Promise.all(
    persona.behaviors.map(async (behavior) => {
      const fill = (template: string) => fillIn(briefing, `The behavior "${behavior.name}"`, template)
      const lines = await Promise.all(behavior[lists].map(fill))
      return `${await fill(behavior.name)}: ${await fill(behavior.description)}\n${lead}\n${bullets(lines)}`
    }),
  )
  return [
    fence('persona', [persona.description, ...behaviors].join('\n\n')),
    fence('plan', conversationPlan),
    fence('stop signal', briefing.stopSignal),
    fence(
      'conversation',
      utterancesOf(briefing)
        .map((utterance) => stringifyJson(utterance))
        .join('\n'),
    ),
  ]
}
