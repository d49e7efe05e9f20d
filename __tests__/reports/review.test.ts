import { expect, test } from '@jest/globals'
import { marked } from 'marked'
import { annotationsOf } from '../../src/reports/annotations.ts'
import { renderSummary } from '../../src/reports/markdown/summary.ts'
import { renderTerminal } from '../../src/reports/terminal/terminal.ts'
import { liveCommands } from '../support/github-runner.ts'
import { HOSTILE } from './examples.ts'
import { expectGolden } from './golden.ts'
import { reviewed } from './reviewed.ts'

const terminal = (of = reviewed()) => renderTerminal(of, { color: false, detailed: false, width: 100 })

test('the summary of a pull request', () => expectGolden('summary-review.md', renderSummary(reviewed())))

test('the log of a pull request', () => expectGolden('terminal-review.txt', terminal()))

test('a partial verdict says so', () => {
  const partial = { ...reviewed(), partial: { leftOut: 9 } }
  for (const text of [renderSummary(partial), terminal(partial)])
    expect(text).toMatch(/partial verdict.*9\s+cases/s)
})

test('no name or message becomes a command, a tag or a mention', () => {
  const hostile = reviewed(HOSTILE)
  const annotations = annotationsOf(hostile).map(({ message }) => message)
  expect(liveCommands([terminal(hostile), ...annotations].join('\n'))).toEqual([])
  const html = (marked.parse(renderSummary(hostile)) as string).replace(/<code.*?<\/code>/gs, '')
  expect(html).not.toMatch(/<(img|script|a)\b|@\w/)
})

test('thousands of weakenings leave room for what blocks', () => {
  const of = reviewed()
  const findings = Array.from({ length: 5000 }, () => of.weakening!.findings[0]!)
  const summary = renderSummary({ ...of, weakening: { ...of.weakening!, findings } }, { maxBytes: 65_000 })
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
