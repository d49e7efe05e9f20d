import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { sum } from '../../src/lib/exact-arithmetic.ts'
import { chanceOfSoFew, chanceOfSoMany, chanceOfSplit, type TwoTallies } from '../../src/lib/exact-tests.ts'

const pair = (passedBefore: number, runsBefore: number, passed: number, runs: number): TwoTallies => ({
  before: { passed: passedBefore, runs: runsBefore },
  now: { passed, runs },
})

/** The passes among the later runs, for each way to place all passes among all runs. */
function placings({ before, now }: TwoTallies): number[] {
  const ones = (bits: number) => bits.toString(2).replaceAll('0', '').length
  return Array.from({ length: 2 ** (before.runs + now.runs) }, (_, bits) => bits)
    .filter((bits) => ones(bits) === before.passed + now.passed)
    .map((bits) => ones(bits >> before.runs))
}

test("one thing gives Fisher's p-value, as for the lady who told all eight cups of tea", () => {
  expect(chanceOfSoFew([pair(4, 4, 0, 4)]).atMost).toBeCloseTo(1 / 70, 15)
  expect(chanceOfSoFew([pair(3, 4, 1, 4)]).atMost).toBeCloseTo(17 / 70, 15)
  expect(chanceOfSoMany([pair(1, 4, 3, 4)])).toBeCloseTo(17 / 70, 15)
})

test('several things give what counting every order of their runs gives', () => {
  const tally = fc
    .integer({ min: 1, max: 4 })
    .chain((runs) => fc.record({ passed: fc.nat(runs), runs: fc.constant(runs) }))
  const things = fc.array(fc.record({ before: tally, now: tally }), { minLength: 1, maxLength: 3 })
  fc.assert(
    fc.property(things, (all) => {
      const totals = all.map(placings).reduce((so, more) => so.flatMap((a) => more.map((b) => a + b)))
      const seen = sum(all.map(({ now }) => now.passed))
      const share = (fits: (total: number) => boolean) => totals.filter(fits).length / totals.length
      expect(chanceOfSoFew(all).atMost).toBeCloseTo(
        share((total) => total <= seen),
        12,
      )
      expect(chanceOfSoFew(all).exactly).toBeCloseTo(
        share((total) => total === seen),
        12,
      )
      expect(chanceOfSoMany(all)).toBeCloseTo(
        share((total) => total >= seen),
        12,
      )
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('thousands of things lose nothing at either end', () => {
  const split = (falls: number, rises: number) => [
    ...Array(falls).fill(pair(1, 1, 0, 1)),
    ...Array(rises).fill(pair(0, 1, 1, 1)),
  ]
  expect(chanceOfSoFew(split(1050, 950)).atMost).toBeCloseTo(chanceOfSplit(950, 1050) / 2, 12)
  expect(chanceOfSoFew(split(2000, 0)).atMost).toBe(0)
  expect(chanceOfSoFew(split(0, 2000)).atMost).toBeCloseTo(1, 12)
})

test.each([
  [0, 0, 1],
  [3, 0, 0.25],
  [0, 6, 1 / 32],
  [9, 1, 22 / 1024],
  [5, 5, 1],
])('the sign test of %d against %d', (rises, falls, chance) => {
  expect(chanceOfSplit(rises, falls)).toBe(chance)
})
