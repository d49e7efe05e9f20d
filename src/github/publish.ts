import { notice, summary, warning } from '@actions/core'
import type { Conclusion } from '../engine/caller.ts'
import { messageOf } from '../lib/errors.ts'
import { withoutCommands } from '../lib/plain-text.ts'
import type { Root } from '../lib/root.ts'
import { type Annotation, annotationsOf } from '../reports/annotations.ts'
import type { Hosting } from '../reports/markdown/phrases.ts'
import { renderSummary } from '../reports/markdown/summary.ts'
import { outlineOf } from '../reports/outline/outline.ts'
import type { StoredResults } from '../results/schema.ts'
import { annotate } from './annotate.ts'
import { type Api, causeOf } from './api.ts'
import { addCheckRun } from './check-run.ts'
import { comment, type CommentSettings } from './comment.ts'
import { hostingOf, placeInRepository } from './hosting.ts'
import { setOutputs } from './outputs.ts'
import type { WorkflowRun } from './workflow-run.ts'

export interface Publishing {
  root: Root
  checkout: Root
  run: WorkflowRun
  /** Aborted if the job was cancelled. */
  signal: AbortSignal
  connect: () => Promise<Api>
  /** Unset if there is to be no comment. */
  comments?: CommentSettings
}

/** Returns how many annotations were delivered. What fails here is told in one notice, and changes no verdict. */
async function callApi(
  results: StoredResults,
  overflow: Annotation[],
  hosting: Hosting,
  { run, connect, comments }: Publishing,
): Promise<number> {
  const { pullRequest, headSha } = run
  const failures: string[] = []
  const attempt = (what: string, permission: string, step: (api: Api) => Promise<void>): Promise<unknown> =>
    connect()
      .then(step)
      .catch((error: unknown) => failures.push(`${what}: ${causeOf(error, permission, run)}.`))

  if (comments && pullRequest) {
    await attempt('The comment could not be written', 'pull-requests: write', (api) =>
      comment(api, { ...run, pullRequest }, results, hosting, comments),
    )
  }
  let delivered = 0
  if (overflow.length > 0 && headSha) {
    await attempt('Further annotations could not be added', 'checks: write', async (api) => {
      for await (const number of addCheckRun(api, { ...run, headSha }, overflow)) delivered += number
    })
  }
  if (failures.length > 0) {
    notice(withoutCommands(`${failures.join(' ')} The verdict stands, and the job summary has the report.`), {
      title: 'adk-gate',
    })
  }
  return delivered
}

/** Tells GitHub the outcome: outputs, annotations, the comment and the job summary. */
export async function publish(conclusion: Conclusion, publishing: Publishing): Promise<void> {
  const { results } = conclusion
  const { root, checkout, run, signal } = publishing
  const outline = outlineOf(results)
  setOutputs(conclusion, root)
  const overflow = annotate(
    annotationsOf(outline).map((one) => ({
      ...one,
      place: one.place && placeInRepository(one.place, root, checkout),
    })),
  )
  const hosting = await hostingOf(run, root, checkout)
  // A cancelled run has seconds left, and must not overwrite the comment of the run that replaces it.
  const delivered =
    signal.aborted || results.shard ? 0 : await callApi(results, overflow, hosting, publishing)
  await writeSummary(renderSummary(outline, { hosting, annotationsLeftOut: overflow.length - delivered }))
}

export const writeSummary = (markdown: string): Promise<unknown> =>
  summary
    .addRaw(markdown)
    .write()
    .catch((error: unknown) => warning(`The job summary could not be written: ${messageOf(error)}`))
