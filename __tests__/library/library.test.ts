import { expect, test } from '@jest/globals'
import { assertPassed, evaluate } from '../../src/library/library.ts'
import { wholeResults } from '../../src/results/schema.ts'
import { passed, results, simpleCase } from '../support/results.ts'

test('a partial verdict is no pass', () => {
  const partial = results([simpleCase('fine', { match: passed() })], { partial: { leftOut: 2 } })
  expect(() => assertPassed(wholeResults(partial))).toThrow('Only some of the cases were run')
})

test.each([
  [{ numRuns: 0 }, 'The option "numRuns" must be'],
  [{ printDetailedResults: true }, 'There is no option "printDetailedResults"'],
])('%j is refused under the name that the caller wrote', async (option, message) => {
  const { problems } = await evaluate({ agent: 'home', evalset: 'evals', ...option })
  expect(problems[0]?.message).toContain(message)
})
