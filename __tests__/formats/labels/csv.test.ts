import { expect, test } from '@jest/globals'
import { getText } from '../../../src/core/content.ts'
import { labelsIn } from './reading.ts'

const HEADER = 'question,answer,reference,verdict\n'

function read(text: string | Uint8Array) {
  const { labels, problems } = labelsIn({ 'labels.csv': text })
  const rows = labels.map(({ conversation: { turns, expected }, verdict, place }) => [
    place.line,
    ...[turns[0]!.userContent, turns[0]!.finalResponse, expected[0]?.finalResponse].map(getText),
    verdict,
  ])
  return { labels, rows, problems }
}

test.each([
  ['commas', ',', (text: string) => text],
  ['semicolons, a BOM and CRLF', ';', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['tabs in UTF-16', '\t', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('reads a sheet with %s', (_, separator, save) => {
  const sheet =
    'Id|QUESTION| Answer |Reference|Verdict|\n|||||\n1|Où?|"Here, or;\n""there"""|Here|Pass|\n\n2|Who?||Ada|FALSE\n'
  expect(read(save(sheet.replaceAll('|', separator)))).toMatchObject({
    problems: [],
    rows: [
      [3, 'Où?', 'Here, or;\n"there"', 'Here', 'pass'],
      [6, 'Who?', '', 'Ada', 'fail'],
    ],
  })
})

test("follows Excel's hint at the separator, and knows other names for the columns", () => {
  expect(read('sep=|\nPrompt|Response|Expected_Answer|Label\na|b|c|1').rows).toEqual([
    [3, 'a', 'b', 'c', 'pass'],
  ])
})

test('takes each way to write a verdict', () => {
  const words = ['pass', 'Yes', 'TRUE', '1', 'fail', 'no', 'false', ' 0 ']
  const { labels } = read(HEADER + words.map((word, at) => `q${at},a,r,${word}`).join('\n'))
  expect(labels.map(({ verdict }) => verdict).join(' ')).toBe('pass pass pass pass fail fail fail fail')
})

test('takes the metric from its column, or else from a reference or a rubric', () => {
  const { labels } = read(
    'question,answer,reference,rubric,metric,verdict,note\nq,a,r,,,pass,Close\nq,a,,Is kind.,,fail,\nq,a,,,safety_v1,pass,',
  )
  expect(labels).toMatchObject([
    { metric: 'final_response_match_v2', turn: 0, rubric: undefined, note: 'Close' },
    { metric: 'rubric_based_final_response_quality_v1', rubric: { text: 'Is kind.' } },
    { metric: 'safety_v1', conversation: { expected: [] } },
  ])
})

test('mentions the rows that have no verdict, and a column that is misspelt', () => {
  const { rows, problems } = read('question,answer,reference,verdict,metrc\nq,a,r,\nq,b,r,no\nq,c,,')
  expect(rows).toHaveLength(1)
  expect(problems).toEqual([
    'warning labels.csv:1 The column "metrc" is not read. If it is meant as "metric", rename it.',
    'warning labels.csv:2 Left out for want of a verdict: 2 rows, on lines 2, 4. Write pass or fail there.',
  ])
})

test.each([
  [
    `${HEADER}q,"a\nb",r,pass\nq,a,r,maybe`,
    /^error labels.csv:4 "maybe" is not a verdict. Write pass or fail/,
  ],
  [
    `${HEADER}q,a, or b,r,pass`,
    /^error labels.csv:2 This row has more cells than there are columns. Put quotes/,
  ],
  [`${HEADER}q,a,r,pass\nq,"a,r,pass\nq,b,r,pass`, /^error labels.csv:3 A quote in this row/],
  [`${HEADER},a,r,pass`, /^error labels.csv:2 This row has no question/],
  [`${HEADER}q,a,,pass`, /^error labels.csv:2 This row has neither .* Name it in a column "metric"/],
  ['question,answer,reference,rubric,verdict\nq,a,r,Kind,1', /^error labels.csv:2 This row has both/],
  [
    'question,answer,grade\n',
    /^error labels.csv:1 There is no column "verdict".* has "question", "answer", "grade"/,
  ],
  ['question,answer,verdict,Verdict\n', /^error labels.csv:1 Two columns are named "verdict"/],
  [Buffer.from(`${HEADER}Où,a,r,1`, 'latin1'), /^error labels.csv This file is not in UTF-8. Save it again/],
  ['PK\x03\x04', /^error labels.csv:1 This is a zip archive or an office document/],
  ['', /^warning labels.csv This file holds no labels/],
])('says where and what is wrong with %j', (text, said) => {
  expect(read(text).problems).toEqual([expect.stringMatching(said)])
})
