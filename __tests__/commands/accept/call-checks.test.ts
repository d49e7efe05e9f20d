import { expect, test } from '@jest/globals'
import { fitsUnjudged } from '../../../src/commands/accept/call-checks.ts'
import type { Models } from '../../../src/core/model.ts'
import type { Json } from '../../../src/lib/json.ts'
import { matchArgument, type Matcher } from '../../../src/score/reference/argument-matchers.ts'

const VALUES: Json[] = ['Straße', ' STRASSE\n', 'Stra', 'ı', 'i', '', 1, 1.5, 2, true, null, [1], { a: 1 }]
const models: Models = { ask: () => Promise.reject(new Error('No judge is needed.')) }

test.each<[Matcher, Json[]]>([
  [{ type: 'exact' }, VALUES],
  [{ type: 'casefold' }, VALUES],
  [{ type: 'contains' }, VALUES],
  [{ type: 'ignore' }, VALUES],
  [{ type: 'numeric', tolerance: 0.5 }, [1, 1.5, 2, -1]],
])('agrees with the metrics on %j', async (matcher, values) => {
  for (const expected of values) {
    for (const actual of values) {
      const { value } = await matchArgument({ matcher, tool: 'a', arg: 'b', expected, actual, models })
      expect([expected, actual, fitsUnjudged(matcher, expected, actual)]).toEqual([
        expected,
        actual,
        value === 1,
      ])
    }
  }
})
