import type { Results } from '../core/results.ts'
import { stringifyJson } from '../lib/json.ts'
import { adkResultFiles } from './files/adk-result.ts'
import { renderCsv } from './files/csv.ts'
import { renderJunit } from './files/junit.ts'
import { renderHtml } from './html/html.ts'
import { renderSummary } from './markdown/summary.ts'

export interface ReportFile {
  name: string
  content: string
}

type Reporter = (results: Results) => ReportFile[] | Promise<ReportFile[]>

const file =
  (name: string, render: (results: Results) => string | Promise<string>): Reporter =>
  async (results) => [{ name, content: await render(results) }]

/** A cancelled job has 7.5 s, and a large run needs that long for all reports. So these come first. */
export const URGENT_REPORTERS: Reporter[] = [
  file('results.json', (results) => `${stringifyJson(results, 2)}\n`),
  file('summary.md', renderSummary),
]

export const OTHER_REPORTERS: Reporter[] = [
  file('junit.xml', renderJunit),
  file('report.html', renderHtml),
  file('results.csv', renderCsv),
  adkResultFiles,
]

/** What goes in the output folder. */
export async function reportFiles(results: Results, reporters: Reporter[]): Promise<ReportFile[]> {
  const files = await Promise.all(reporters.map(async (reporter) => reporter(results)))
  return files.flat()
}
