// Joins what can be labelled to the turns that the report shows.
import type { FiledAgents, FiledConversation } from '../../../../formats/labels/stored.ts'
import { parseJson } from '../../../../lib/json.ts'
import type { CaseView, TurnView } from '../view.ts'
import type { LabelTarget } from './edit-file.ts'
import type { LabellingReport, QuestionView, WhyQueued } from './view.ts'

export type OpenQuestion = QuestionView & LabelTarget

/** One turn, with all that is asked about it. */
export interface TurnCard {
  view: CaseView
  /** From 0, as is `turn`. */
  run: number
  turn: number
  conversation: FiledConversation
  agents: FiledAgents
  questions: OpenQuestion[]
}

export type QueuedCard = TurnCard & { why: WhyQueued }

export function cardsOf({ cases, labelling }: LabellingReport): {
  byTurn: Map<TurnView, TurnCard>
  queue: QueuedCard[]
} {
  const agents = parseJson(labelling.agents) as FiledAgents
  const byOffer = labelling.runs.map((offer) => {
    const carried = { conversation: parseJson(offer.conversation) as FiledConversation, agents }
    return offer.questions.map((questions, turn) => ({
      view: cases[offer.case]!,
      run: offer.run,
      turn,
      ...carried,
      questions: questions.map((question) => ({ ...question, ...carried })),
    }))
  })
  const asked = byOffer.flat().filter(({ questions }) => questions.length > 0)
  return {
    byTurn: new Map(asked.map((card) => [card.view.runs[card.run]!.turns[card.turn]!, card])),
    queue: labelling.queue.map(({ offer, turn, why }) => ({ ...byOffer[offer]![turn]!, why })),
  }
}
