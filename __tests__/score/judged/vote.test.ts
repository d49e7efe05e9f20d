import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { FaultError } from '../../../src/core/fault.ts'
import { vote } from '../../../src/score/judged/vote.ts'

/** Each sample is its values for the questions, or null if it fails. `rounds` counts the samples asked at once. */
async function poll(samples: (number[] | null)[], values = [0, 1], questions = 1) {
  const rounds: number[] = []
  let inFlight = 0
  const ask = async (sample: number) => {
    rounds.push(inFlight++ === 0 ? 1 : rounds.pop()! + 1)
    await Promise.resolve()
    inFlight--
    const answers = samples[sample]
    if (!answers) throw new FaultError({ cause: 'judge', message: 'Unreadable.', remedy: '', detail: 'Hm.' })
    return answers.map((value) => ({ label: String(value), value, reason: `Sample ${sample}.` }))
  }
  const verdicts = await vote({ samples: samples.length, questions, values, ask }).catch(
    (error) => error.fault,
  )
  return { verdicts, rounds }
}

const single = (votes: string) => votes.split('').map((digit) => (digit === '?' ? null : [Number(digit)]))

test.each([
  ['11100', 1, [3]],
  ['00011', 0, [3]],
  ['10110', 1, [3, 1]],
  ['10100', 0, [3, 1, 1]],
  ['1100', 0, [2, 1, 1]],
  ['?1?11', 1, [3, 2]],
  ['1', 1, [1]],
])('the votes %s give %d in rounds of %j', async (votes, value, rounds) => {
  expect(await poll(single(votes))).toMatchObject({ verdicts: [{ value }], rounds })
})

test.each([
  ['11?00', [3, 1, 1]],
  ['???11', [3]],
])('the votes %s give the fault, after rounds of %j', async (votes, rounds) => {
  expect(await poll(single(votes))).toMatchObject({ verdicts: { detail: 'Hm.' }, rounds })
})

test('the reason is from the winning side, and says when the vote was split', async () => {
  expect((await poll(single('01110'))).verdicts[0].reason).toBe('Sample 1. (3 of 4 samples)')
})

test('an error that is no fault is not taken for a lost sample', async () => {
  const ask = () => Promise.reject(new TypeError('A bug.'))
  await expect(vote({ samples: 5, questions: 1, values: [0, 1], ask })).rejects.toThrow(TypeError)
})

test.each([[[0, 1]], [[1, 2, 3, 4, 5]]])(
  'on %j, a verdict is given just when no lost sample could change it',
  (values) => {
    const sample = fc.option(fc.tuple(fc.constantFrom(...values), fc.constantFrom(...values)))
    const property = fc.asyncProperty(fc.array(sample, { minLength: 1, maxLength: 8 }), async (samples) => {
      const [worst, best] = [values[0]!, values.at(-1)!].map((lost) =>
        [0, 1].map(
          (at) => samples.map((it) => it?.[at] ?? lost).toSorted((a, b) => a - b)[(samples.length - 1) >> 1],
        ),
      )
      const { verdicts } = await poll(samples, values, 2)
      const settled = String(worst) === String(best)
      expect(verdicts).toMatchObject(settled ? worst!.map((value) => ({ value })) : { cause: 'judge' })
    })
    return fc.assert(property, { seed: 1, numRuns: 500 })
  },
)
