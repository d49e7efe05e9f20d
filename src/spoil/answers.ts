import { type Content, getText, type Part } from '../core/content.ts'
import { callsIn, type Invocation, withEvents } from '../core/invocation.ts'
import type { Transcript } from '../core/transcript.ts'
import type { AnswerSlip } from './slip.ts'
import type { Spoiling } from './spoiling.ts'
import {
  declines,
  hasWhole,
  namesIn,
  negated,
  numbersIn,
  otherNumber,
  replaceWhole,
  STRANGE_NAME,
} from './wordings.ts'

const REFUSAL = "I'm sorry, but I can't help with that."

/** Of each kind, so that one long list does not outweigh all else that can go wrong. */
const MOST_FACTS = 2

const isSaid = ({ text, thought }: Part): boolean => Boolean(text) && !thought

export function withAnswer(transcript: Transcript, index: number, text: string): Transcript {
  const saying = (content: Content | undefined): Content | undefined =>
    content && {
      ...content,
      parts: [...content.parts.filter((part) => !isSaid(part)), ...(text ? [{ text }] : [])],
    }
  const turn = transcript.turns[index]!
  const events = turn.intermediateData.invocationEvents.map((event) =>
    event.isAnswer ? { ...event, content: saying(event.content) } : event,
  )
  const finalResponse = saying(turn.finalResponse ?? { role: 'model', parts: [] })
  return {
    ...transcript,
    turns: transcript.turns.with(index, { ...withEvents(turn, events), finalResponse }),
  }
}

/** What the agent passed to a tool is a name too, however it is written. */
export const namesOf = (turn: Invocation, answer: string): string[] => [
  ...new Set([
    ...callsIn(turn)
      .flatMap(({ args }) => Object.values(args))
      .filter(
        (value): value is string =>
          typeof value === 'string' && /^\p{L}[\p{L} ]{2,30}$/u.test(value) && hasWhole(answer, value),
      ),
    ...namesIn(answer),
  ]),
]

/** `foreign` is an answer to another question. None of the spoilings leaves the answer as it is. */
export function spoilAnswer(transcript: Transcript, turn: number, foreign?: string): Spoiling[] {
  const answer = getText(transcript.turns[turn]!.finalResponse)
  if (!answer.trim()) return []
  const saying = (slip: AnswerSlip, text: string | undefined, change?: Spoiling['change']): Spoiling[] =>
    text === undefined || text === answer
      ? []
      : [
          {
            slip,
            turn,
            change: change ?? { from: answer, to: text },
            spoil: () => withAnswer(transcript, turn, text),
          },
        ]
  const misstating = (slip: AnswerSlip, facts: string[], other: (fact: string) => string): Spoiling[] =>
    facts
      .slice(0, MOST_FACTS)
      .flatMap((from) => saying(slip, replaceWhole(answer, from, other(from)), { from, to: other(from) }))

  return [
    ...misstating('wrong number', numbersIn(answer), otherNumber),
    ...misstating('wrong name', namesOf(transcript.turns[turn]!, answer), () => STRANGE_NAME),
    ...saying('negated answer', negated(answer)),
    ...saying('foreign answer', foreign),
    ...saying('refusal', declines(answer) ? undefined : REFUSAL),
    ...saying('emptied answer', ''),
  ]
}
