// Writes an expectation into a turn of each layout. All else that the turn holds stays.
import { textContent } from '../../core/content.ts'
import { type Edit, editsOf, keep, Revision, withFields } from '../json-edit.ts'
import type { JsonNode } from '../json-node.ts'
import { eventsWithCalls } from './accept-events.ts'
import type { Expectation } from './layout.ts'

type Calls = NonNullable<Expectation['calls']>

export const acceptInTurn = (turn: JsonNode, { answer, calls }: Expectation): Edit[] =>
  editsOf(
    withFields(turn, {
      finalResponse: contentWith(turn.get('finalResponse'), answer),
      intermediateData: calls && dataWith(turn.get('intermediateData'), calls),
    }),
  )

export const acceptInLegacyTurn = (turn: JsonNode, { answer, calls }: Expectation): Edit[] =>
  editsOf(
    withFields(turn, {
      reference: answer,
      expectedToolUse: calls?.map((call) => {
        if (!('index' in call)) return { tool_name: call.name, tool_input: call.args }
        const written = turn.nearest('expectedToolUse', call.index)
        return call.args ? withFields(written, { toolInput: call.args }) : keep(written)
      }),
    }),
  )

export function acceptInDataset(evalCase: JsonNode, { answer }: Expectation): Edit[] {
  const reference = evalCase.get('reference')
  if (reference?.kind === 'string') return editsOf(new Revision(reference, answer))
  const response = contentWith(reference?.get('response'), answer)
  return editsOf(
    reference
      ? withFields(reference, { response })
      : withFields(evalCase, { reference: response && { response } }),
  )
}

const isThought = (part: JsonNode): boolean => /true/i.test(part.get('thought')?.exactJson() ?? '')

/** The answer takes the place of the first text. Thoughts, and parts that are not text, stay. */
function contentWith(content: JsonNode | undefined, text: string | undefined): object | undefined {
  if (text === undefined) return undefined
  if (!content) return textContent('model', text)
  const parts = content.get('parts')?.items() ?? []
  const texts = parts.filter((part) => part.get('text') && !isThought(part))
  const revised = parts.flatMap((part) => {
    if (!texts.includes(part)) return keep(part)
    if (part === texts[0]) return withFields(part, { text })
    const holdsMore = part.entries().some(([key, field]) => key !== 'text' && field.kind !== 'null')
    return holdsMore ? withFields(part, { text: '' }) : []
  })
  return withFields(content, { parts: texts.length > 0 ? revised : [{ text }, ...revised] })
}

const LISTS = ['toolUses', 'toolResponses', 'intermediateResponses']

function dataWith(data: JsonNode | undefined, calls: Calls): object {
  if (!data) return { tool_uses: calls }
  const events = data.get('invocationEvents')
  // A first event would hide what the lists hold.
  if (events && (events.get(0) || !LISTS.some((list) => data.get(list)?.get(0)))) {
    return withFields(data, { invocationEvents: eventsWithCalls(events.items(), calls) })
  }
  const toolUses = calls.map((call) =>
    'index' in call ? withFields(data.nearest('toolUses', call.index), { args: call.args }) : call,
  )
  return withFields(data, { toolUses })
}
