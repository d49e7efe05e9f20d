import { expect, test } from '@jest/globals'
import { evalsOf } from '../../support/puppet.ts'
import { compareChange } from './change.ts'

const CEILING = { cost_usd_v1: 0.01 }
const at = (output, rest = {}) => ({ our_model: { input: 1, output, ...rest } })

async function toldOf(before, after, criteria = CEILING) {
  const [base, head] = [before, after].map((prices) => evalsOf(['a'], { criteria, gate: { prices } }))
  return (await compareChange(base, head)).told
}

test.each([
  [at(4), at(2), 'The output price of our_model fell'],
  [at(4), at(4, { cache_read: 0 }), 'The cache_read price of our_model fell'],
  [{}, at(4), 'now gives our_model a price'],
  [at(4), {}, 'no longer gives our_model a price'],
])('under a cost ceiling, %j to %j weakens the gate', async (before, after, message) => {
  expect(await toldOf(before, after)).toEqual([expect.stringContaining(message)])
})

test('a rise does not, and neither does a fall with no ceiling', async () => {
  expect(await toldOf(at(2), at(4))).toEqual([])
  expect(await toldOf(at(4), at(2), { response_match_score: 1 })).toEqual([])
})

test('a price that is negative, incomplete or misspelt is refused', async () => {
  for (const price of [{ input: -1, output: 1 }, { input: 1 }, { input: 1, output: 1, cached: 0 }])
    await expect(toldOf({}, { our_model: price })).rejects.toThrow(/input|output|cached/)
})
