import { expect, test } from '@jest/globals'
import { chanceOfSoFar } from '../../../../src/commands/compare/statistics/sign-flip.ts'

const split = (rises: number, falls: number): number[] => [...Array(rises).fill(1), ...Array(falls).fill(-1)]

// From scipy 1.17: permutation_test over every choice of signs, and binomtest for the splits.
test.each([
  [split(6, 0), 0.03125],
  [split(3, 1), 0.625],
  [split(14, 30), 0.022628841205914796],
  [split(5150, 4850), 0.002787967517712775],
  [[0.5, 0.25, -0.25, 1, 0.75, 0.5, 0, -0.5, 1, 0.25], 0.08203125],
  [[3, -1, 4, 1, -5, 9, 2, 6, 5, 3, 12, -2], 0.04931640625],
])("gives scipy's p-value (%#)", (differences, expected) => {
  expect(chanceOfSoFar(differences)).toBeCloseTo(expected, 10)
})

const UNEVEN = [0.31, -0.12, 0.457, 0.083, 0.29, -0.034, 0.61, 0.178, 0.22, -0.27, 0.39, 0.141]

test("comes close to scipy's p-value where the differences must be rounded", () => {
  expect(chanceOfSoFar(UNEVEN)).toBeCloseTo(0.0263671875, 2)
})

test('at most 5% of all the choices of signs have a chance below 5%, rounded or not', () => {
  const sizes = UNEVEN.slice(0, 9)
  const chances = Array.from({ length: 512 }, (_, signs) =>
    chanceOfSoFar(sizes.map((size, index) => ((signs >> index) & 1 ? size : -size))),
  )
  const share = chances.filter((chance) => chance < 0.05).length / 512
  expect(share).toBeLessThanOrEqual(0.05)
  expect(share).toBeGreaterThan(0.04)
})

test('finds no evidence in many tiny rises that one fall outweighs', () => {
  expect(chanceOfSoFar([...Array(1000).fill(1e-6), -1])).toBe(1)
})
