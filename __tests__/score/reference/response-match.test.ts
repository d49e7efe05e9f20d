import { expect, test } from '@jest/globals'
import type { Content } from '../../../src/core/content.ts'
import { valueOf } from '../../../src/core/score.ts'
import { responseMatch } from '../../../src/score/reference/response-match.ts'
import {
  at,
  criterion,
  expectedTurn,
  plannedCase,
  scoreRun,
  simulatedCase,
  transcript,
  turn,
} from '../../support/cases.ts'

const compare = (expected: string | Content | undefined, actual: string | Content | undefined) =>
  scoreRun(
    responseMatch,
    plannedCase({ turns: [expectedTurn({ answer: expected })] }),
    transcript([turn({ answer: actual })]),
  )

test.each([
  ['a Thai word with itself', 'สวัสดี', 'สวัสดี', 1],
  ['Thai words that differ only in a mark', 'ป่า', 'ป้า', 0.5],
  ['Japanese sentences that share most words', '今日は晴れです', '今日は曇りです', 5 / 7],
  ['English words by their stems', 'The rooms are heated.', 'the room is heating', 0.75],
])('compares %s', async (_, expected, actual, value) => {
  expect(valueOf(await compare(expected, actual))).toBeCloseTo(value, 12)
})

test('leaves thoughts out on both sides', async () => {
  const thinking = (thought: string, text: string): Content => ({
    parts: [{ text: thought, thought: true }, { text }],
  })
  expect((await compare(thinking('Not Rome', 'Paris'), thinking('Paris', 'Rome'))).turns).toEqual([
    {
      status: 'FAILED',
      value: 0,
      reason: "The answer has 0 of the reference's 1 word, and 1 of its own.",
      expected: 'Paris',
      actual: 'Rome',
      place: at(3),
    },
  ])
})

test.each([
  [undefined, 'Done', 'no reference answer'],
  ['👍', '👍', 'no reference answer'],
  ['Done', undefined, 'gave no answer'],
])('says why %p against %p scores 0', async (expected, actual, reason) => {
  expect((await compare(expected, actual)).turns).toMatchObject([
    { value: 0, reason: expect.stringContaining(reason) },
  ])
})

test('foresees when too few turns have a reference to reach the threshold', () => {
  const half = plannedCase({ turns: [expectedTurn({ answer: 'Done' }), expectedTurn()] })
  const obstacle = (evalCase = half, threshold = 0.8) =>
    responseMatch.obstacle?.(evalCase, criterion('', threshold))
  expect(obstacle()).toContain('only 1 of its 2 turns')
  expect(obstacle(half, 0.5)).toBeUndefined()
  expect(obstacle(plannedCase())).toBe('it has no reference answer')
  expect(obstacle(simulatedCase())).toContain('simulated')
})
