// What the user was shown in a turn.
import { type Content, getText, type Part } from './content.ts'
import { eventsWithAnswer, type Invocation, type InvocationEvent, isToolTraffic } from './invocation.ts'

export type ShownMessage = InvocationEvent & { content: Content }

const isVisible = (part: Part): boolean =>
  !part.thought && Boolean(part.text || part.inlineData || part.fileData)

function asMessage(event: InvocationEvent): ShownMessage | [] {
  const parts = event.nested || event.author === 'user' ? [] : (event.content?.parts ?? []).filter(isVisible)
  return parts.length > 0 ? { ...event, content: { parts } } : []
}

/** Every message that reached the user, with only the parts that can be read, seen or heard. */
export const messagesShown = (turn: Invocation): ShownMessage[] => eventsWithAnswer(turn).flatMap(asMessage)

/** ADK names a branch by its path, so one that goes on from another starts with that one's name. */
const runBeside = ({ branch: a }: InvocationEvent, { branch: b }: InvocationEvent): boolean =>
  a !== undefined && b !== undefined && !`${a}.`.startsWith(`${b}.`) && !`${b}.`.startsWith(`${a}.`)

/** Which of the parallel branches ends last is a race, so the last words of each are an answer. */
export function answersOf(turn: Invocation): ShownMessage[] {
  const answer = messagesShown(turn).find(({ isAnswer }) => isAnswer)
  if (!answer) return []
  const spoken = eventsWithAnswer(turn)
    .filter(({ content }) => getText(content) && !content?.parts.some(isToolTraffic))
    .flatMap(asMessage)
  const endsItsBranch = (message: ShownMessage, index: number): boolean =>
    spoken.slice(index + 1).every((later) => runBeside(message, later))
  return [
    answer,
    ...spoken.filter((message, index) => runBeside(message, answer) && endsItsBranch(message, index)),
  ]
}
