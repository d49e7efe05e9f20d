import { expect, test } from '@jest/globals'
import { Spool } from '../../src/lib/spool.ts'

const VALUES = [{ id: 2n ** 60n }, 'half \ud83d', ['x'.repeat(100_000)], { unset: undefined }]

test.each([0, 30, Infinity])('with %d bytes in memory, values come back whole and in any order', (bytes) => {
  using spool = new Spool(bytes)
  const readers = VALUES.map((value) => spool.keep(value))
  expect(readers.toReversed().map((read) => read())).toEqual(VALUES.toReversed())
})

test('a value for which memory has no room is not held there', () => {
  using spool = new Spool(1000)
  const [small, large] = [['x'], ['x'.repeat(1000)]]
  expect([spool.keep(small)() === small, spool.keep(large)() === large]).toEqual([true, false])
})
