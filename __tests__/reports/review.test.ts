import { expect, test } from '@jest/globals'
import { marked } from 'marked'
import { liveCommands } from '../support/github-runner.ts'
import { annotationsFor, htmlText, summaryText, terminalText } from '../support/reports.ts'
import { HOSTILE } from './examples.ts'
import { expectGolden } from './golden.ts'
import { reviewed } from './reviewed.ts'

const terminal = (of = reviewed()) => terminalText(of, { color: false, detailed: false, width: 100 })

test('the summary of a pull request', () => expectGolden('summary-review.md', summaryText(reviewed())))

test('the log of a pull request', () => expectGolden('terminal-review.txt', terminal()))

test('a table keeps its titles on the page and in the log', () => {
  expect(terminal()).toMatch(/Mean per case +Baseline → now +Change +Over all cases +Moved most/)
  expect(htmlText(reviewed())).toContain('Moved most')
})

test('a partial verdict says so', () => {
  const partial = { ...reviewed(), partial: { leftOut: 9 } }
  for (const text of [summaryText(partial), terminal(partial)])
    expect(text).toMatch(/Partial verdict.*9\s+cases/s)
})

test('no name or message becomes a command, a tag or a mention', () => {
  const hostile = reviewed(HOSTILE)
  const annotations = annotationsFor(hostile).map(({ message }) => message)
  expect(liveCommands([terminal(hostile), ...annotations].join('\n'))).toEqual([])
  const html = (marked.parse(summaryText(hostile)) as string).replace(/<code.*?<\/code>/gs, '')
  expect(html).not.toMatch(/<(img|script|a)\b|@\w/)
})

test('thousands of weakenings leave room for what blocks', () => {
  const of = reviewed()
  const findings = Array.from({ length: 5000 }, () => of.weakening!.findings[0]!)
  const summary = summaryText({ ...of, weakening: { ...of.weakening!, findings } }, { maxBytes: 65_000 })
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_000)
  expect(summary).toContain('### What blocks')
})

test('the last line says so if the base was not compared', () => {
  const weakening = { base: 'mian', findings: [], unreadable: 'No such commit.', blocks: false }
  expect(
    terminal({ ...reviewed(), weakening })
      .trimEnd()
      .split('\n')
      .at(-1),
  ).toContain('base not fully compared')
})

test.each([
  [0, 7, '7 model calls made live to record in tapes'],
  [7, 0, '7 model calls replayed'],
  [0, 0, 'no model call replayed'],
])('%d replayed and %d live calls read "%s"', (replayed, live, text) => {
  expect(terminal({ ...reviewed(), recordings: { folder: 'tapes', replayed, live } })).toContain(`, ${text})`)
})
