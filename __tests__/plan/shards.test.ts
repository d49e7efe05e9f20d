import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { caseKey } from '../../src/core/case-ref.ts'
import { digestOfPlan, takeShard } from '../../src/plan/shards.ts'
import { at, call, criterion, expectedTurn, plannedCase, repeats } from '../support/cases.ts'

const planOf = (runs: number[]) =>
  runs.map((one, index) => plannedCase({ id: `c${index}`, repeats: repeats({ runs: one }) }))
const spread = (numbers: number[]) => Math.max(...numbers) - Math.min(...numbers)

test('shards cover the plan once, evenly, in whatever order its files are named', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 5 })),
    fc.integer({ min: 1, max: 9 }),
    (runs, total) => {
      const plan = planOf(runs)
      const deal = (cases: typeof plan) =>
        Array.from({ length: total }, (_, index) => takeShard(cases, { index: index + 1, total }))
      const hands = deal(plan)
      expect(hands.flat().map(caseKey).sort()).toEqual(plan.map(caseKey).sort())
      expect(spread(hands.map(({ length }) => length))).toBeLessThanOrEqual(1)
      expect(
        spread(hands.map((hand) => hand.reduce((sum, one) => sum + one.repeats.runs, 0))),
      ).toBeLessThanOrEqual(5)
      expect(deal(plan.toReversed()).map((cases) => cases.toReversed())).toEqual(hands)
    },
  )
  fc.assert(property, { seed: 1 })
})

test('the stamp follows what a plan means, not where it is checked out', () => {
  const digest = (folder: string, threshold: number, file = 'a') => {
    const code = { name: 'own.check', searchPath: [folder], place: at(folder.length) }
    const turns = [expectedTurn({ calls: [call('go', { place: { file } })] })]
    return digestOfPlan([plannedCase({ turns, criteria: [criterion('own', threshold, { code })] })])
  }
  expect(digest('/one', 1)).toBe(digest('/another', 1))
  expect(new Set([digest('/one', 1), digest('/one', 0.5), digest('/one', 1, 'b')]).size).toBe(3)
})
