import type { Annotation } from '../reports/annotations.ts'
import type { Api } from './api.ts'
import type { WorkflowRun } from './workflow-run.ts'

const PER_REQUEST = 50

/** Twenty requests. GitHub allows 80 writes a minute and 500 an hour, for all of a repository's jobs together. */
const MOST_ANNOTATIONS = 1000

const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const

/** Warnings are few and tell of a weakened gate, so thousands of errors must not crowd them out. */
function fairShare(annotations: Annotation[]): Annotation[] {
  const seen = { error: 0, warning: 0, notice: 0 }
  return annotations
    .map((annotation) => ({ annotation, rank: seen[annotation.level]++ }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ annotation }) => annotation)
}

/** Puts annotations on the head commit, and yields how many each request delivered. */
export async function* addCheckRun(
  api: Api,
  run: WorkflowRun & { headSha: string },
  annotations: Annotation[],
): AsyncGenerator<number> {
  const placed = fairShare(annotations)
    .flatMap(({ level, title, message, place }) => {
      const path = place?.file
      const line = place?.line ?? 1
      return path
        ? { path, start_line: line, end_line: line, annotation_level: LEVELS[level], title, message }
        : []
    })
    .slice(0, MOST_ANNOTATIONS)

  let id: number | undefined
  for (let start = 0; start < placed.length; start += PER_REQUEST) {
    const output = {
      title: 'Further annotations',
      summary: `The log of the job has room for ten annotations of each level, and these are the next. The job holds the verdict.`,
      annotations: placed.slice(start, start + PER_REQUEST),
    }
    if (id === undefined) {
      const check = { name: `adk-gate annotations (${run.job})`, head_sha: run.headSha, details_url: run.url }
      // The job is the gate. This check must neither pass nor block anything.
      id = (await api.rest.checks.create({ ...run.repository, ...check, conclusion: 'neutral', output })).data
        .id
    } else await api.rest.checks.update({ ...run.repository, check_run_id: id, output })
    yield output.annotations.length
  }
}
