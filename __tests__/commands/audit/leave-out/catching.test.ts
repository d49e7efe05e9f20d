import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { searchForCatch, type CaseTrial } from '../../../../src/commands/audit/leave-out/catching.ts'

const PASSED: CaseTrial = { outcome: 'passed' }
const BLOCKED: CaseTrial = { outcome: 'blocked' }

/** Each case gives its trials in turn, and then the last again. */
async function search(omitted: Record<string, CaseTrial[]>, controls: CaseTrial[] = [PASSED]) {
  const tried: string[] = []
  const found = await searchForCatch(Object.keys(omitted), {
    async withOmission(id) {
      const made = tried.filter((one) => one === id).length
      tried.push(id)
      return omitted[id]![made] ?? omitted[id]!.at(-1)!
    },
    control: async (_id, nth) => controls[nth] ?? controls.at(-1)!,
  })
  return { found, tried }
}

test('a case that blocks four times, and passes its controls, ends the search', async () => {
  expect(await search({ a: [BLOCKED], b: [PASSED] })).toEqual({
    found: { outcome: 'protected', by: 'a' },
    tried: ['a', 'a', 'a', 'a'],
  })
})

test('a failure that does not repeat is no catch', async () => {
  const { found } = await search({ a: [BLOCKED, BLOCKED, BLOCKED, PASSED], b: [PASSED] })
  expect(found).toEqual({ outcome: 'unprotected', wavered: ['a'] })
})

test('a case that fails its last control leaves the question open, until another catches', async () => {
  const controls = [PASSED, PASSED, PASSED, BLOCKED]
  expect((await search({ a: [BLOCKED], b: [PASSED] }, controls)).found).toMatchObject({
    outcome: 'unclear',
    at: 'a',
  })
  const unscored: CaseTrial = { outcome: 'unclear', why: 'quota' }
  expect((await search({ a: [unscored], b: [BLOCKED] })).found).toEqual({ outcome: 'protected', by: 'b' })
})

test('a budget that ends among the passes, the repeats or the controls gives no answer', async () => {
  const spent: CaseTrial = { outcome: 'not tried', why: 'budget' }
  const searches = [
    search({ a: [PASSED], b: [spent] }),
    search({ a: [BLOCKED, spent] }),
    search({ a: [BLOCKED] }, [spent]),
  ]
  for (const { found } of await Promise.all(searches)) expect(found.outcome).toBe('not tried')
})

test.each([0.2, 0.5, 0.8])(
  'a case that passes with the chance %d whatever is left out seldom catches',
  async (chance) => {
    const searches = 10_000
    let draws = 0
    const draw = async (): Promise<CaseTrial> =>
      createHash('sha256').update(`${draws++}`).digest().readUInt32BE() < chance * 2 ** 32 ? PASSED : BLOCKED
    let caught = 0
    for (let made = 0; made < searches; made++) {
      const { outcome } = await searchForCatch(['flaky'], { withOmission: draw, control: draw })
      if (outcome === 'protected') caught++
    }
    const expected = searches * (chance * (1 - chance)) ** 4
    expect(Math.abs(caught - expected)).toBeLessThan(3 * Math.sqrt(expected))
  },
)
