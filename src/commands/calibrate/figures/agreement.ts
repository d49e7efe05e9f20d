// From a judge's verdicts to what can be said of it. The unit is the conversation, and no figure mixes good and bad answers.
import type { Agreement, ErrorRate, JudgeStanding } from '../../../core/calibration.ts'
import { withoutNoise } from '../../../core/spending.ts'
import { chanceOfSoFew, type Tally, tallyOf } from '../../../lib/exact-tests.ts'
import { groupBy } from '../../../lib/group-by.ts'
import type { Estimate } from '../../../lib/statistics/estimate.ts'
import { estimateOf } from '../../../lib/statistics/interval.ts'

export interface Comparand {
  conversation: string
  expected: 'pass' | 'fail'
  /** Unset if the judge gave none. */
  verdict?: 'pass' | 'fail'
}

const MOST_WORTH_LABELLING = 2000
const SIGNIFICANT = 0.05
const STEPS = 10_000

const isWrong = ({ expected, verdict = expected }: Comparand): boolean => verdict !== expected
const isNotRight = ({ expected, verdict }: Comparand): boolean => verdict !== expected

const conversationsOf = (all: Comparand[], expected: Comparand['expected']): [Comparand, ...Comparand[]][] =>
  groupBy(
    all.filter((one) => one.expected === expected),
    ({ conversation }) => conversation,
  )

const shareOf = (conversations: Comparand[][], counts: (one: Comparand) => boolean): Estimate =>
  conversations.length === 0
    ? { value: 0, low: 0, high: 1 }
    : estimateOf(
        conversations.map((answers) => answers.map((one) => Number(counts(one)))),
        [0, 1],
      )

/** An unscored answer widens the interval at both ends, so it can neither clear a judge nor condemn it. */
function errorRateOf(conversations: Comparand[][]): ErrorRate {
  const answers = conversations.flat()
  return {
    answers: answers.length,
    conversations: conversations.length,
    wrong: answers.filter(isWrong).length,
    unscored: answers.filter(({ verdict }) => !verdict).length,
    low: Math.floor(shareOf(conversations, isWrong).low * STEPS) / STEPS,
    high: Math.ceil(shareOf(conversations, isNotRight).high * STEPS) / STEPS,
  }
}

export const agreementOf = (all: Comparand[]): Agreement => ({
  bad: errorRateOf(conversationsOf(all, 'fail')),
  good: errorRateOf(conversationsOf(all, 'pass')),
})

const allowance = (floor: number): number => withoutNoise(1 - floor)

export function standingOf({ bad, good }: Agreement, floor: number): JudgeStanding {
  const [sides, most] = [[bad, good], allowance(floor)]
  if (sides.some(({ low }) => low > most)) return 'not good enough'
  // The errors may crowd in a few conversations, each of which the interval counts once.
  const errsOften = sides.some(({ wrong, answers }) => wrong > most * answers)
  if (sides.every(({ high }) => high <= most)) return errsOften ? 'not good enough' : 'good enough'
  // More labels would not help where the unscored alone keep a judge from the floor.
  const hangsOnUnscored = ({ wrong, unscored, answers, high }: ErrorRate): boolean =>
    high > most && wrong <= most * answers && wrong + unscored > most * answers
  return sides.some(hangsOnUnscored) ? 'too many unscored' : 'too few labels'
}

/** How many more conversations would settle one side, if the judge erred as often as so far. */
export function conversationsNeeded(
  all: Comparand[],
  expected: Comparand['expected'],
  floor: number,
): number | null {
  const conversations = conversationsOf(all, expected)
  const { value, high } = shareOf(conversations, isNotRight)
  if (high <= allowance(floor)) return 0
  for (let total = conversations.length + 1; total <= MOST_WORTH_LABELLING; total += Math.ceil(total / 100)) {
    const errors = Math.round(value * total)
    const foreseen = estimateOf(
      Array.from({ length: total }, (_, index) => [Number(index < errors)]),
      [0, 1],
    )
    if (foreseen.high <= allowance(floor) || foreseen.low > allowance(floor))
      return total - conversations.length
  }
  return null
}

/** By Fisher's exact test, on the first verdict of each kind in each conversation. */
export function isLikeChance(all: Comparand[]): boolean {
  const scored = all.filter(({ verdict }) => verdict)
  const passesOf = (expected: Comparand['expected']): Tally =>
    tallyOf(conversationsOf(scored, expected).map(([{ verdict }]) => verdict === 'pass'))
  const tellsApart = (good: Tally, bad: Tally): boolean =>
    chanceOfSoFew([{ before: good, now: bad }]).atMost <= SIGNIFICANT
  const [good, bad] = [passesOf('pass'), passesOf('fail')]
  return !tellsApart(good, bad) && tellsApart({ ...good, passed: good.runs }, { ...bad, passed: 0 })
}
