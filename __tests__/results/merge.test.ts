import { expect, test } from '@jest/globals'
import { refKey } from '../../src/core/case-ref.ts'
import { conclude } from '../../src/results/conclude.ts'
import type { SavedResults } from '../../src/results/find.ts'
import { mergeResults } from '../../src/results/merge.ts'
import type { StoredResults } from '../../src/results/schema.ts'
import { failed, fault, passed, results, simpleCase } from '../support/results.ts'

const shard = (index: number, rest: Partial<StoredResults> = {}, score = passed()) => ({
  file: `${index}.json`,
  results: results([simpleCase(`c${index}`, { match: score })], {
    shard: { index, total: 2, plan: 'p', cases: ['home.evalset.json:c1', 'home.evalset.json:c2'] },
    plan: ['c1', 'c2'].map((id) => ({ file: 'home.evalset.json', id })),
    ...rest,
  }),
})

function merged(...files: SavedResults[]) {
  const { header, cases, hasNoVerdict } = mergeResults(files)
  return conclude(header, cases, { due: header.plan.map(refKey), isError: hasNoVerdict })
}

test('a merge keeps the order of the plan, adds up replays and tells each problem once', () => {
  const shared = {
    problems: [{ severity: 'warning' as const, message: 'Odd.' }],
    recordings: { folder: 'r', replayed: 2, live: 1 },
  }
  expect(merged(shard(2, shared), shard(1, shared))).toMatchObject({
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
  ['could not start', shard(2, { verdict: 'error', shard: undefined, plan: [], cases: [] })],
  ['could not finish, though its case passed', shard(2, { verdict: 'error' })],
  ['was blocked for weakening', shard(2, { weakening: { base: 'main', findings: [], blocks: true } })],
])('a merge blocks if one part %s', (_, second) => {
  expect(merged(shard(1), second).verdict).toBe('failed')
})

test('a run that could not finish keeps its cases and its verdict', () => {
  expect(merged(shard(1, { verdict: 'error' }))).toMatchObject({ verdict: 'error', cases: [{ id: 'c1' }] })
})
