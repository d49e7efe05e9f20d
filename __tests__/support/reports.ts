// Each report of some results, as one string.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Caller } from '../../src/engine/caller.ts'
import { Root } from '../../src/lib/root.ts'
import { Spool } from '../../src/lib/spool.ts'
import { annotationsOf } from '../../src/reports/annotations.ts'
import { renderCsv } from '../../src/reports/files/csv.ts'
import { renderJunit } from '../../src/reports/files/junit.ts'
import { renderHtml } from '../../src/reports/html/html.ts'
import { renderSummary, type SummaryOptions } from '../../src/reports/markdown/summary.ts'
import { outlineOf } from '../../src/reports/outline/outline.ts'
import { report } from '../../src/reports/report.ts'
import { renderTerminal, type TerminalOptions } from '../../src/reports/terminal/terminal.ts'
import { OutputFolder } from '../../src/results/output-folder.ts'
import type { StoredResults } from '../../src/results/schema.ts'
import { resultsJson } from '../../src/results/to-json.ts'
import { scratchFolder } from './bundle.ts'

const joined = (pieces: Iterable<string>): string => [...pieces].join('')

export const summaryText = (of: StoredResults, options?: SummaryOptions) =>
  renderSummary(outlineOf(of), options)

export const terminalText = (of: StoredResults, options: TerminalOptions) =>
  joined(renderTerminal(outlineOf(of), options))

export const htmlText = (of: StoredResults) => joined(renderHtml(outlineOf(of)))

export const junitText = async (of: StoredResults) => joined(await renderJunit(outlineOf(of)))

export const csvText = async (of: StoredResults) => joined(await renderCsv(of))

export const resultsText = (of: StoredResults) => joined(resultsJson(of))

export const annotationsFor = (of: StoredResults) => annotationsOf(outlineOf(of))

export const callerAt = (folder: string, rest: Partial<Caller> = {}): Caller => ({
  root: new Root(folder),
  signal: new AbortController().signal,
  spool: new Spool(),
  audience: {},
  ...rest,
})

/** Writes the results to `folder` as a run does. */
export async function saveTo(folder: string, of: StoredResults, rest?: Partial<Caller>) {
  const caller = callerAt(folder, rest)
  const output = new OutputFolder(caller.root, '.')
  await output.begin()
  return report(of, output, caller).finally(() => output.release())
}

/** What the output folder then holds, by name. */
export async function reportFiles(of: StoredResults): Promise<Record<string, string>> {
  const folder = scratchFolder()
  await saveTo(folder, of)
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'))
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
}
