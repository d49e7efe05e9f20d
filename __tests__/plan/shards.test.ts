import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { caseKey } from '../../src/core/case-ref.ts'
import { OPTIONS, type Options } from '../../src/options/options.ts'
import { makePlan } from '../../src/plan/make-plan.ts'
import { digestOfPlan, takeShard } from '../../src/plan/shards.ts'
import { at, call, criterion, expectedTurn, plannedCase, repeats } from '../support/cases.ts'
import { createProject } from '../support/project.ts'
import { evalsOf } from '../support/puppet.ts'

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

test('each option that is declared to be in the plan changes its digest', () => {
  const { root } = createProject({
    ...evalsOf(['a']),
    'other.json': { criteria: { response_match_score: 0.1 } },
  })
  const digestWith = (options: Options) =>
    digestOfPlan(makePlan(['evals'], { root, agentFolder: root.path, options }, []).cases)
  const examples = { config: 'other.json', numRuns: 3, timeout: 7 }
  const declared = Object.entries(OPTIONS).filter(([, { shards }]) => shards === 'in the plan')
  expect(declared.map(([name]) => name)).toEqual(Object.keys(examples))
  for (const [name, value] of Object.entries(examples))
    expect(digestWith({ [name]: value })).not.toBe(digestWith({}))
})
