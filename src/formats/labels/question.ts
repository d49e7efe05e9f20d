import { stringifyJson } from '../../lib/json.ts'
import type { FiledConversation, FiledLabel } from './stored.ts'

/** What a label gives its verdict on. */
export type LabelSubject = Pick<FiledLabel, 'turn' | 'metric' | 'rubric'>

export const rubricsAskedWith = (
  { turns }: FiledConversation,
  { turn, metric }: LabelSubject,
): { id: string; text: string }[] | undefined =>
  Object.entries(turns[turn - 1]?.rubrics ?? {}).find(([name]) => name === metric)?.[1]

export const rubricOf = (
  conversation: FiledConversation,
  subject: LabelSubject,
): { id: string; text: string } | undefined =>
  rubricsAskedWith(conversation, subject)?.find(({ id }) => id === subject.rubric)

/** Two labels answer the same question if this is equal. Their cases may differ, and so may the turns that came later. */
export function questionOf(conversation: FiledConversation, subject: LabelSubject): string {
  const { scenario, history, turns } = conversation
  const soFar = turns
    .slice(0, subject.turn)
    .map(({ agents, user, steps, answer, expected }) => [agents, user, steps, answer, expected])
  return stringifyJson([subject.metric, rubricOf(conversation, subject)?.text, scenario, history, soFar])
}
