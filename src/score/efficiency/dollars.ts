import * as z from 'zod'
import { type Fault, FaultError, missingEvidence } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import type { Criterion } from '../../core/plan.ts'
import { type Score, unscored } from '../../core/score.ts'
import { type Spending, totalOf, withoutNoise } from '../../core/spending.ts'
import { howToPrice, priced } from '../../models/money/prices.ts'
import { usesOfTurn } from '../../models/money/read-usage.ts'
import { formatLimit } from '../../text/money-text.ts'
import { formatScore } from '../../text/score-text.ts'

const NAME = 'cost_usd_v1'

const HIDDEN_CALLS = missingEvidence(
  `Events do not tell of model calls inside a callback, a tool or a node, so the ceiling on ${NAME} cannot be checked.`,
  'If there are none, say so with "nested_calls": false under "gate". Otherwise, evaluate the agent from its folder.',
)

/** Of a server, or of a result of `adk eval`. A plain function's usage is implied, and is its own word for the whole turn. */
const isKnownByEventsAlone = ({ modelCalls, intermediateData }: Invocation): boolean =>
  modelCalls === undefined &&
  intermediateData.invocationEvents.some(({ usageMetadata, implied }) => usageMetadata && !implied)

function faultOfGap({ model, tokens }: Spending): Fault {
  const because = (why: string, remedy: string): Fault =>
    missingEvidence(`${why}, so the ceiling on ${NAME} cannot be checked.`, remedy)
  if (tokens === undefined) {
    return because(
      "The agent did not report all of a turn's tokens",
      `Use an agent and a model that report them, or list ${NAME} under gate.skip.`,
    )
  }
  return model
    ? because(`${model} has no known price`, howToPrice(model))
    : because(
        'The agent did not name its model',
        'Have it do so, as a function does with "model" in its "usage".',
      )
}

/** Holds the calls of so many turns against the ceiling on one. */
function judge(calls: Spending[], turns: number, { threshold, place }: Criterion, subject: string): Score {
  const total = totalOf(calls, 'dollars')
  const value = total === undefined ? null : withoutNoise(total / turns)
  if (threshold === null) return { status: 'INFORMATIONAL', value }
  if (value === null)
    return unscored({ ...faultOfGap(calls.find(({ dollars }) => dollars === undefined)!), place })
  if (value <= threshold) return { status: 'PASSED', value }
  const reason = `${subject} cost $${formatScore(value, threshold)}, above the ceiling of ${formatLimit(threshold)}.`
  return { status: 'FAILED', value, reason, place }
}

/** What the agent's own calls cost in a mean turn, whether they were made or replayed. */
export const dollarCost: Metric = {
  name: NAME,
  options: z.strictObject({}),
  range: [0, Infinity],
  lowerIsBetter: true,
  unit: 'dollar',
  readsKnownFields: true,
  readsPrices: true,
  textOnly: () => true,
  async score({ criterion, evalCase, transcript }) {
    const mayHideCalls = transcript.nestedUnseen || transcript.turns.some(isKnownByEventsAlone)
    if (mayHideCalls && criterion.nestedCalls !== false) throw new FaultError(HIDDEN_CALLS)
    const turns = await Promise.all(
      transcript.turns.map((turn) =>
        Promise.all(
          usesOfTurn(turn).map(async (use): Promise<Spending> => ({
            role: 'agent',
            ...(await priced(use, evalCase.prices)),
          })),
        ),
      ),
    )
    return {
      ...judge(turns.flat(), turns.length, criterion, 'The average turn'),
      turns: turns.map((calls) => judge(calls, 1, criterion, 'This turn')),
    }
  },
}
