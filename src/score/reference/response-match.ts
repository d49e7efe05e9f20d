import { getText } from '../../core/content.ts'
import type { Metric } from '../../core/metric.ts'
import type { ExpectedTurn } from '../../core/plan.ts'
import { lastMessageOf } from '../../core/views.ts'
import { memoizeRecent } from '../../lib/memoize.ts'
import { count } from '../../lib/wording.ts'
import { scored } from '../turn-scores.ts'
import { compareTurns, referenceOptions, simulationObstacle } from './compare-turns.ts'
import { onlyAsks, scoreOfAsking } from './expected-approvals.ts'
import { rouge1, tokenize } from './rouge.ts'

const NAME = 'response_match_score'

/** An audit scores the same turns many times over, and stemming is most of the work. */
const wordsOf = memoizeRecent(tokenize, 1_000_000)

const referenceOf = ({ invocation }: ExpectedTurn): string => getText(invocation.finalResponse)

function explain(reference: string[], answer: string[], shared: number): string {
  if (reference.length === 0) {
    return `The turn has no reference answer with words in it, so any answer scores 0: add a final_response, or list ${NAME} under gate.skip.`
  }
  if (answer.length === 0) return 'The agent gave no answer with words in it.'
  return `The answer has ${shared} of the reference's ${count(reference.length, 'word')}, and ${answer.length - shared} of its own.`
}

/** A turn scores the overlap in words between the agent's answer and the reference. */
export const responseMatch: Metric = {
  name: NAME,
  options: referenceOptions,
  range: [0, 1],
  readsKnownFields: true,
  compares: 'answer',
  scoresTurnsAlone: true,
  textOnly: () => true,
  obstacle(evalCase, { threshold }) {
    const { turns } = evalCase
    const answered = turns.filter((turn) => onlyAsks(turn) || tokenize(referenceOf(turn)).length > 0).length
    if (evalCase.scenario || answered / turns.length >= (threshold ?? 0)) return simulationObstacle(evalCase)
    if (answered === 0) return 'it has no reference answer'
    return `it has a reference answer for only ${answered} of its ${turns.length} turns, too few to reach ${threshold}`
  },
  score: (input) =>
    compareTurns(input, (turn, invocation) => {
      if (onlyAsks(turn)) return scoreOfAsking(turn, invocation, input.criterion)
      const expected = referenceOf(turn)
      const reference = wordsOf(expected)
      const [ours, adks] = [invocation.finalResponse, lastMessageOf(invocation)].map((content) => {
        const answer = wordsOf(getText(content))
        return { actual: getText(content), answer, ...rouge1(reference, answer) }
      })
      // Where a node or a tool has the last word, a reference that ADK recorded is of the message before that.
      const { actual, answer, value, shared } = adks!.value > ours!.value ? adks! : ours!
      if (value === 1) return scored(value, input.criterion)
      const reason = explain(reference, answer, shared)
      return scored(value, input.criterion, { reason, expected, actual, place: turn.places.answer })
    }),
}
