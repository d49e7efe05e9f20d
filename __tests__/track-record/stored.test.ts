// Users commit their records, and a digest cannot be migrated. If this fails, restore the digest: never write the record anew.
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.ts'
import type { Problem } from '../../src/core/problem.ts'
import { Root } from '../../src/lib/root.ts'
import { makePlan } from '../../src/plan/make-plan.ts'
import { ALL_SETTINGS } from '../../src/plan/settings/settings.ts'
import { METRICS } from '../../src/score/metrics.ts'

const root = new Root(join(ROOT, '__tests__/track-record/fixtures/version-1'))
const problems: Problem[] = []
const { cases } = makePlan(['home.evalset.json'], { root, agentFolder: root.path, options: {} }, problems)
const tracked = cases.flatMap(({ trackRecord }) => trackRecord!.metrics)

test('a record of format version 1 still fits the cases that it was measured on', () => {
  expect(problems).toEqual([])
  expect(tracked).toMatchObject(tracked.map(({ name }) => ({ name, record: { passed: 9, runs: 10 } })))
})

test('those cases use every metric, and every setting that shapes a conversation', () => {
  expect(tracked.map(({ name }) => name)).toEqual(expect.arrayContaining(METRICS.map(({ name }) => name)))
  const used = cases.flatMap((one) => Object.entries(one).flatMap(([key, value]) => (value ? key : [])))
  const shaping = ALL_SETTINGS.flatMap(([key, { shapesConversation }]) => (shapesConversation ? key : []))
  expect(used).toEqual(expect.arrayContaining(shaping))
})
