import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { amount, percent } from '../../../src/commands/compare/reports/amounts.ts'
import { scaleOver } from '../../../src/commands/compare/reports/html/views/scale.ts'
import { formatSeconds } from '../../../src/text/score-text.ts'

const twoPlaces = (value: number) => value.toFixed(2)

test.each([
  [[0.1, 0.3], percent, '10% 15% 20% 25% 30%'],
  [[0.07, 1], percent, '0% 20% 40% 60% 80% 100%'],
  [[0, 0], amount, '0 0.2 0.4 0.6 0.8 1'],
  [[-3, -3], amount, '-3 -2 -1 0'],
  [[0.981, 0.999], twoPlaces, '0.98 1.00'],
  [[0, 0.0012], formatSeconds, '0 ms 2 ms'],
])('the scale over %j has round ticks that its format can write', (values, format, ticks) => {
  expect(
    scaleOver(values, format)
      .map(({ text }) => text)
      .join(' '),
  ).toBe(ticks)
})

test('a scale covers any values with two to six ticks', () => {
  const value = fc.tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: -12, max: 9 }))
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), (parts) => {
      const values = parts.map(([digits, power]) => Number(`${digits}e${power}`))
      const ticks = scaleOver(values, amount).map((tick) => tick.value)
      expect([2, 3, 4, 5, 6]).toContain(new Set(ticks).size)
      expect(values.every((one) => ticks[0]! <= one && one <= ticks.at(-1)!)).toBe(true)
    }),
  )
})
