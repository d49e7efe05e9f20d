import { expect, test } from '@jest/globals'
import { matchSemantically, semanticMatcherSchema } from '../../../src/score/judged/semantic-match.ts'
import { approving } from './scripted-models.ts'

test('a run asks about each pair once, and another run asks for itself', async () => {
  const matcher = semanticMatcherSchema.parse({ type: 'semantic' })
  const pair = { matcher, tool: 'search', arg: 'query', expected: 'cheap flights', actual: 'low fares' }
  const [first, second] = [approving(), approving()]
  const distinct = [
    pair,
    { ...pair, actual: 'hotels' },
    { ...pair, matcher: { ...matcher, criteria: 'Strictly.' } },
  ]
  await Promise.all([...distinct, ...distinct].map((one) => matchSemantically({ ...one, models: first })))
  await matchSemantically({ ...pair, models: second })
  expect([first.requests.length, second.requests.length]).toEqual([3, 1])
})
