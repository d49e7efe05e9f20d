import { stringifyJson } from '../core/json.ts'
import type { Results } from '../core/results.ts'
import { adkResultFiles } from './adk-result.ts'
import { renderCsv } from './csv.ts'
import { renderHtml } from './html.ts'
import { renderJunit } from './junit.ts'
import { renderSummary } from './summary.ts'

export interface ReportFile {
  name: string
  content: string
}

type Reporter = (results: Results) => ReportFile[] | Promise<ReportFile[]>

const file =
  (name: string, render: (results: Results) => string | Promise<string>): Reporter =>
  async (results) => [{ name, content: await render(results) }]

const REPORTERS: Reporter[] = [
  file('results.json', (results) => `${stringifyJson(results, 2)}\n`),
  adkResultFiles,
  file('summary.md', renderSummary),
  file('junit.xml', renderJunit),
  file('results.csv', renderCsv),
  file('report.html', renderHtml),
]

/** Everything that goes in the output folder. */
export async function reportFiles(results: Results): Promise<ReportFile[]> {
  const files = await Promise.all(REPORTERS.map(async (reporter) => reporter(results)))
  return files.flat()
}
