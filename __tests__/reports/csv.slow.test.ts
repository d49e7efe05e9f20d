import { expect, test } from '@jest/globals'
import type { StoredResults } from '../../src/results/schema.ts'
import { turn } from '../support/cases.ts'
import { csvText } from '../support/reports.ts'
import { caseResult, failed, passed, results, runResult, simpleCase } from '../support/results.ts'
import { couldNotStart, crashed, flaky, judged, MATCH, saying } from './examples.ts'
import { readInPython } from './python-reader.ts'

const rowsOf = async (of: StoredResults): Promise<Record<string, string>[]> =>
  readInPython(
    `import csv, io\nfound = list(csv.DictReader(io.StringIO(text.removeprefix('\\ufeff'), newline='')))`,
    await csvText(of),
  )

test('there is a row for each case, turn and metric', async () => {
  const score = { ...failed(0.5), turns: [passed(), failed(-0.25)] }
  const cases = ['x', 'y'].map((id) => caseResult(id, [runResult({ a: score, b: score }, [turn(), turn()])]))
  const rows = await rowsOf(results(cases))
  expect(rows.map((row) => row.case! + row.metric + row.turn).join(' ')).toBe(
    'xa1 xa2 xb1 xb2 ya1 ya2 yb1 yb2',
  )
  expect(rows[1]).toMatchObject({
    run: '1',
    status: 'FAILED',
    score: '-0.25',
    threshold: '1',
    metric_score: '0.5',
  })
})

test('each run has its rows, and a cross-run criterion has no run', async () => {
  const rows = await rowsOf(results([flaky()]))
  expect(rows.filter(({ metric }) => metric === MATCH).map(({ run, score }) => [run, score])).toEqual([
    ['1', '1'],
    ['2', '0.625'],
    ['3', '0.9'],
    ['4', ''],
  ])
  expect(rows.at(-1)).toMatchObject({ metric: 'pass@2', run: '', status: 'PASSED' })
})

test("crashes, skips and judges' reasons are there", async () => {
  expect(await rowsOf(results([crashed(), judged()]))).toEqual(
    expect.arrayContaining(
      [
        { status: 'NOT_EVALUATED', cause: 'agent', reason: 'KeyError: garage', score: '' },
        { status: 'SKIPPED', reason: 'The wording is free.' },
        { reason: expect.stringContaining('gives_unit: no. The answer says') },
      ].map((row) => expect.objectContaining(row)),
    ),
  )
})

test.each(['=1+1', '+1', '-1', '@A1', '\t=1', '\r =1', '＝1'])('%j is no formula', async (text) => {
  const rows = await rowsOf(saying(text))
  expect(rows[0]!.case).toMatch(/^'/)
  expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([])
})

test('Excel reads it as UTF-8, and no cell overflows or splits', async () => {
  const csv = await csvText(results([simpleCase('a;=1', { a: failed(0, { reason: '語'.repeat(40_000) }) })]))
  expect(csv).toMatch(/^\ufeffeval_set,.*\nhome,"a;=1",.*,語{31999}…,/)
})

test('a run that could not start has only the header', async () => {
  expect(await csvText(couldNotStart())).toMatch(/^\ufeffeval_set,case,run,turn,metric,.*\n$/)
})
