// The last stage: results to the output folder and to whoever is watching.
import { setImmediate } from 'node:timers/promises'
import type { Caller, Conclusion } from '../engine/caller.ts'
import { settle } from '../lib/errors.ts'
import { endedByError } from '../results/conclude.ts'
import type { OutputFolder, ReportFile } from '../results/output-folder.ts'
import type { StoredResults } from '../results/schema.ts'
import { adkResultFiles } from './files/adk-result.ts'
import { renderCsv } from './files/csv.ts'
import { renderJunit } from './files/junit.ts'
import { renderHtml } from './html/html.ts'
import { renderSummary } from './markdown/summary.ts'
import { type Outline, outlineOf } from './outline/outline.ts'

type Reporter = (outline: Outline) => ReportFile[] | Promise<ReportFile[]>

/** The files besides results.json and the summary. */
const REPORTERS: Reporter[] = [
  async (outline) => [{ name: 'junit.xml', content: await renderJunit(outline) }],
  (outline) => [{ name: 'report.html', content: renderHtml(outline) }],
  async ({ results }) => [{ name: 'results.csv', content: await renderCsv(results) }],
  ({ results }) => adkResultFiles(results),
]

/** Results that cannot be written become an error, and the cases in them are kept wherever that can be done. */
export async function report(
  results: StoredResults,
  folder: OutputFolder | undefined,
  { audience, signal }: Caller,
): Promise<Conclusion> {
  let announcing: Promise<void> | undefined
  const announce = (conclusion: Conclusion): Promise<void> =>
    (announcing ??= Promise.resolve(audience.concluded?.(conclusion)))

  let conclusion: Conclusion = { results, outputDir: folder?.name }
  try {
    if (folder) {
      await saveVerdict(results, folder)
      for (const reporter of REPORTERS) {
        // A cancelled job has 7.5 s, and a large run needs that long for all reports. So its verdict goes first.
        await setImmediate()
        if (signal.aborted) await announce(conclusion)
        for (const file of await reporter(outlineOf(results))) await folder.saveReport(file)
      }
    }
  } catch (error) {
    const failed = endedByError(error, results)
    const isSaved = folder && 'result' in (await settle(saveVerdict(failed, folder)))
    conclusion = { results: failed, outputDir: isSaved ? folder.name : undefined }
  }
  await announce(conclusion)
  return conclusion
}

function saveVerdict(results: StoredResults, folder: OutputFolder): Promise<void> {
  // Made only once results.json is safe, in case it cannot be.
  function* summary(): Generator<string> {
    yield renderSummary(outlineOf(results))
  }
  return folder.saveVerdict(results, summary())
}
