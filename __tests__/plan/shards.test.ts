import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { caseKey } from '../../src/core/plan.ts'
import type { Results } from '../../src/core/results.ts'
import { takeShard } from '../../src/plan/shards.ts'
import { mergeShards } from '../../src/results/merge.ts'
import { at, call, criterion, expectedTurn, plannedCase, repeats } from '../support/cases.ts'
import { failed, fault, passed, results, simpleCase } from '../support/results.ts'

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
      const hands = deal(plan).map(({ cases }) => cases)
      expect(hands.flat().map(caseKey).sort()).toEqual(plan.map(caseKey).sort())
      expect(spread(hands.map(({ length }) => length))).toBeLessThanOrEqual(1)
      expect(
        spread(hands.map((hand) => hand.reduce((sum, one) => sum + one.repeats.runs, 0))),
      ).toBeLessThanOrEqual(5)
      expect(deal(plan.toReversed()).map(({ cases }) => cases.toReversed())).toEqual(hands)
    },
  )
  fc.assert(property, { seed: 1 })
})

test('the stamp follows what a plan means, not where it is checked out', () => {
  const digest = (folder: string, threshold: number, file = 'a') => {
    const code = { name: 'own.check', searchPath: [folder], place: at(folder.length) }
    const turns = [expectedTurn({ calls: [call('go', { place: { file } })] })]
    return takeShard([plannedCase({ turns, criteria: [criterion('own', threshold, { code })] })], {
      index: 1,
      total: 2,
    }).stamp?.plan
  }
  expect(digest('/one', 1)).toBe(digest('/another', 1))
  expect(new Set([digest('/one', 1), digest('/one', 0.5), digest('/one', 1, 'b')]).size).toBe(3)
})

const shard = (index: number, rest: Partial<Results> = {}, score = passed()) => ({
  file: `${index}.json`,
  results: results([simpleCase(`c${index}`, { match: score })], {
    shard: { index, total: 2, plan: 'p', cases: ['home.evalset.json:c1', 'home.evalset.json:c2'] },
    ...rest,
  }),
})

test('a merge keeps the order of the plan, adds up replays and tells each problem once', () => {
  const shared = {
    problems: [{ severity: 'warning' as const, message: 'Odd.' }],
    recordings: { folder: 'r', replayed: 2, live: 1 },
  }
  expect(mergeShards([shard(2, shared), shard(1, shared)]).results).toMatchObject({
    verdict: 'passed',
    cases: [{ id: 'c1' }, { id: 'c2' }],
    problems: shared.problems,
    recordings: { replayed: 4, live: 2 },
  })
})

test.each([
  ['has a failing case, whatever its verdict claims', shard(2, { verdict: 'passed' }, failed())],
  ['is partial', shard(2, { partial: { leftOut: 1 } })],
  ['has a fault', shard(2, { faults: [fault()] })],
  ['lacks its case', shard(2, { cases: [] })],
  ['is of another agent', shard(2, { agent: 'agents/other' })],
  ['is no shard', shard(2, { shard: undefined })],
  ['could not start', shard(2, { verdict: 'error', shard: undefined, cases: [] })],
  ['was blocked for weakening', shard(2, { weakening: { base: 'main', findings: [], blocks: true } })],
])('a merge blocks if one part %s', (_, second) => {
  expect(mergeShards([shard(1), second]).results.verdict).toBe('failed')
})
