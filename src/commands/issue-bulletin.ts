// The frame of a command that examines the gate itself: it masks what is found, and writes it to the output folder.
import type { ZodType } from 'zod'
import { problemsOf } from '../core/fault.ts'
import { isError, stopOnErrors } from '../core/problem.ts'
import type { Verdict } from '../core/verdict.ts'
import type { Caller, CommandRequest } from '../engine/caller.ts'
import { stringifyJson } from '../lib/json.ts'
import { type Bulletin, hasNews, type Telling } from '../reports/bulletin/bulletin.ts'
import { renderBulletinSummary } from '../reports/bulletin/summary.ts'
import { Draft } from '../results/draft.ts'
import { SUMMARY_FILE } from '../results/output-files.ts'

export interface Inquiry<Found> {
  /** As in "The audit". */
  subject: string
  dataFile: string
  /** Gives plain data, with its texts uncut. It adds to the draft's problems, and tells it what to hide. */
  find(draft: Draft): Promise<Found>
  /** Declares the names and fixed words in that data. All else is masked as free text. */
  identifiers: ZodType
  /** Gets that data masked. */
  tell(found: Found): Telling
}

export interface Inquired<Found> {
  /** Unset if the command could not start or finish. */
  found?: Found
  bulletin: Bulletin
  /** As the user named it. Set if the reports were written. */
  outputDir?: string
}

/** Never rejects: whatever goes wrong is among the bulletin's problems. */
export async function issueBulletin<Found extends object>(
  inquiry: Inquiry<Found>,
  request: CommandRequest,
  { root, spool, signal }: Caller,
): Promise<Inquired<Found>> {
  const { subject, dataFile } = inquiry
  using draft = new Draft(spool, request)
  const fail = (error: unknown): undefined => void draft.problems.push(...problemsOf(error))

  async function find(): Promise<Found> {
    draft.writeReportsTo(root, request.outputDir)
    await draft.folder?.clear()
    stopOnErrors(draft.problems)
    return draft.masked(inquiry.identifiers, await inquiry.find(draft))
  }

  function bulletinOf(found: Found | undefined): Bulletin {
    const { problems } = draft.finish({})
    const told = found
      ? inquiry.tell(found)
      : { title: `${subject} could not be made`, facts: [], sections: [] }
    const sections = told.sections.filter(hasNews)
    const outcome: Verdict = sections.some(({ blocks }) => blocks) ? 'failed' : 'passed'
    const verdict = signal.aborted || problems.some(isError) ? 'error' : outcome
    return { ...told, sections, problems, verdict, dataFile }
  }

  const found = await find().catch(fail)
  try {
    const bulletin = bulletinOf(found)
    if (found) await draft.folder?.saveReport({ name: dataFile, content: [stringifyJson(found, 2), '\n'] })
    await draft.folder?.saveReport({ name: SUMMARY_FILE, content: [renderBulletinSummary(bulletin)] })
    return { found, bulletin, outputDir: draft.folder?.name }
  } catch (error) {
    fail(error)
    return { bulletin: bulletinOf(undefined) }
  }
}
