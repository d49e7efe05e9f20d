import type { Content } from '../../core/content.ts'
import type { AgentDetails, Invocation, InvocationEvent } from '../../core/invocation.ts'
import type { LabelledConversation } from '../../core/label.ts'
import type { FiledAgents, FiledConversation, FiledMessage, FiledReply, FiledStep } from './stored.ts'

const contentOf = (message: FiledMessage, role?: string): Content => ({
  role,
  parts: typeof message === 'string' ? [{ text: message }] : message,
})

const eventOf = ({ message, grounding, answers, ...same }: FiledStep): InvocationEvent => ({
  ...(same as InvocationEvent),
  content: message === undefined ? undefined : contentOf(message),
  groundingMetadata: grounding,
  isAnswer: answers,
})

const invocationOf = (user: FiledMessage, { steps = [], answer }: FiledReply = {}): Invocation => ({
  invocationId: '',
  userContent: contentOf(user, 'user'),
  finalResponse: answer === undefined ? undefined : contentOf(answer, 'model'),
  intermediateData: { invocationEvents: steps.map(eventOf) },
})

const detailsOf = ({ name, instructions, tools }: FiledAgents[string]): [string, AgentDetails] => [
  name,
  { name, instructions, toolDeclarations: tools } as AgentDetails,
]

/** `agents` must have every key that the turns name. */
export const unpackConversation = (
  { from, scenario, history = [], turns }: FiledConversation,
  agents: FiledAgents,
): LabelledConversation => ({
  from,
  scenario,
  history: history.map(eventOf),
  turns: turns.map((turn) => ({
    ...invocationOf(turn.user, turn),
    appDetails: turn.agents && {
      agentDetails: Object.fromEntries(turn.agents.map((key) => detailsOf(agents[key]!))),
    },
  })),
  expected: turns.some(({ expected }) => expected)
    ? turns.map(({ user, expected }) => invocationOf(user, expected))
    : [],
})
