import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { refOf } from '../../src/core/case-ref.ts'
import { parseJson, stringifyJson } from '../../src/lib/json.ts'
import { Root } from '../../src/lib/root.ts'
import { Spool } from '../../src/lib/spool.ts'
import { readResults } from '../../src/results/read.ts'
import { wholeResults } from '../../src/results/schema.ts'
import { couldNotStart, mixed } from '../reports/examples.ts'
import { scratchFolder } from '../support/bundle.ts'
import { call, turn } from '../support/cases.ts'
import { reportFiles, resultsText } from '../support/reports.ts'
import { caseResult, results, runResult } from '../support/results.ts'

/** Written once and never again: every later release must open it. */
const VERSION_1 = fileURLToPath(new URL('fixtures/results-v1.json', import.meta.url))

const open = (file: string) => readResults(new Root('.'), file, new Spool(0))

async function read(content: unknown) {
  const file = join(scratchFolder(), 'results.json')
  writeFileSync(file, typeof content === 'string' ? content : stringifyJson(content))
  return wholeResults(await open(file))
}

const MIXED = wholeResults(mixed())

test('a stored file of format version 1 opens whole, and every report can be made of it', async () => {
  const stored = await open(VERSION_1)
  expect(wholeResults(stored)).toEqual({
    ...(parseJson(readFileSync(VERSION_1, 'utf8')) as object),
    plan: stored.cases.map(refOf),
  })
  expect(Object.keys(await reportFiles(stored))).toContain('report.html')
})

test('what is written reads back, with keys that a later release may add', async () => {
  for (const written of [{ ...MIXED, later: [1] }, wholeResults(couldNotStart())])
    expect(await read(written)).toEqual(written)
})

test('long integers stay exact, and digits in text and fractions stay as they are', async () => {
  const args = {
    ids: [9007199254740993n, -9007199254740993n, 1234567890123456],
    fractions: [0.12345678901234566, 1.2345678901234567e300, 1234567890123456.5],
    text: ['9007199254740993', 'a \\" 9007199254740993, \\', '": 9007199254740993}', '\ufeffhalf \ud83d'],
  }
  const written = results([caseResult('a', [runResult({}, [turn({ calls: [call('book', args)] })])])])
  expect(await read(resultsText(written))).toEqual(wholeResults(written))
})

test.each([
  ['an eval set', { eval_cases: [] }, 'not a results file of adk-gate'],
  ['a list', [], 'not a results file of adk-gate'],
  ['a file cut short', stringifyJson(MIXED).slice(0, 500), 'damaged or cut short'],
  [
    'a newer format',
    { ...MIXED, formatVersion: 2 },
    'format version 2, and this release reads up to 1. Upgrade',
  ],
  ['a wrong field', stringifyJson(MIXED).replace('"PASSED"', '"OK"'), 'damaged at cases[0].status'],
  [
    'a wrong field of a run',
    stringifyJson(MIXED).replace('"printed":""', '"printed":"","callsUnseen":"no"'),
    'damaged at cases[0].runs[0].transcript.callsUnseen',
  ],
  ['an empty file', '', 'damaged or cut short'],
])('%s is refused', (_, content, message) => expect(read(content)).rejects.toThrow(message))

test('a shard of release 1.0.0 gets its plan from its stamp', async () => {
  const shard = { index: 1, total: 2, plan: 'p', cases: ['a.json:x:y', 'D:/b.json:z'] }
  expect((await read({ ...MIXED, plan: undefined, shard })).plan).toEqual([
    { file: 'a.json', id: 'x:y' },
    { file: 'D:/b.json', id: 'z' },
  ])
})
