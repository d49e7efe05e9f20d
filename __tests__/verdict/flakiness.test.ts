import { expect, test } from '@jest/globals'
import type { MetricScore } from '../../src/core/score.ts'
import { flakiness } from '../../src/verdict/flakiness.ts'
import { criterion } from '../support/cases.ts'
import { decide, FAIL, GAP, PASS, ran } from './runs.ts'

const flakinessOf = async (...scores: MetricScore[]) =>
  flakiness(
    await decide(
      [criterion('a', 1)],
      scores.map((a) => ran({ a })),
    ),
  )

test('gives the Wilson interval over the runs that were decided', async () => {
  expect(await flakinessOf(PASS, PASS, GAP, PASS, PASS, FAIL)).toEqual({
    passed: 4,
    decided: 5,
    interval: [expect.closeTo(0.3755, 4), expect.closeTo(0.9638, 4)],
  })
})

test('needs both a pass and a failure', async () => {
  expect(await flakinessOf(PASS, GAP)).toBeUndefined()
  expect(await flakinessOf(FAIL, FAIL)).toBeUndefined()
})
