import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { parseJson, stringifyJson } from '../../src/lib/json.ts'
import { OTHER_REPORTERS, reportFiles } from '../../src/reports/report.ts'
import { readResults } from '../../src/results/read.ts'
import { couldNotStart, mixed } from '../reports/examples.ts'
import { scratchFolder } from '../support/bundle.ts'
import { call, turn } from '../support/cases.ts'
import { caseResult, results, runResult } from '../support/results.ts'

/** Written once and never again: every later release must open it. */
const VERSION_1 = fileURLToPath(new URL('fixtures/results-v1.json', import.meta.url))

function read(content: unknown) {
  const file = join(scratchFolder(), 'results.json')
  writeFileSync(file, typeof content === 'string' ? content : stringifyJson(content))
  return readResults(file)
}

test('a stored file of format version 1 opens whole, and every report can be made of it', async () => {
  const stored = readResults(VERSION_1)
  expect(stored).toEqual(parseJson(readFileSync(VERSION_1, 'utf8')))
  expect((await reportFiles(stored, OTHER_REPORTERS)).map(({ name }) => name)).toContain('report.html')
})

test('what is written reads back, with keys that a later release may add', () => {
  for (const written of [{ ...mixed(), later: [1] }, couldNotStart()]) expect(read(written)).toEqual(written)
})

test('long integers stay exact, and digits in text and fractions stay as they are', () => {
  const args = {
    ids: [9007199254740993n, -9007199254740993n, 1234567890123456],
    fractions: [0.12345678901234566, 1.2345678901234567e300, 1234567890123456.5],
    text: ['9007199254740993', 'a \\" 9007199254740993, \\', '": 9007199254740993}'],
  }
  const written = results([caseResult('a', [runResult({}, [turn({ calls: [call('book', args)] })])])])
  expect(read(written)).toEqual(written)
})

test.each([
  ['an eval set', { eval_cases: [] }, 'not a results file of adk-gate'],
  ['a list', [], 'not a results file of adk-gate'],
  ['a file cut short', stringifyJson(mixed()).slice(0, 500), 'damaged or cut short'],
  [
    'a newer format',
    { ...mixed(), formatVersion: 2 },
    'format version 2, and this release reads up to 1. Upgrade',
  ],
  ['a wrong field', stringifyJson(mixed()).replace('"PASSED"', '"OK"'), 'damaged at cases[0].status'],
])('%s is refused', (_, content, message) => expect(() => read(content)).toThrow(message))
