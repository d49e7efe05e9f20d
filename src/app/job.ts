import type { Results } from '../core/results.ts'
import { OutputFolder } from '../results/output-folder.ts'
import { notStarted, problemsOf } from './start-up.ts'
import type { Watching } from './task.ts'

/** Something that ends in a verdict: an evaluation, a rescoring or a merge. */
export interface Job {
  agent: string
  /** Without one, nothing is written. */
  outputDir?: string
  /** It only reads saved results, so if it fails, the output folder is left as it is. */
  merges?: boolean
  /** Checks its options too, so that a bad one replaces the folder's earlier verdict as any other error does. */
  produce(watching: Watching): Results | Promise<Results>
}

export interface Done {
  results: Results
  /** Set if results.json was written. */
  outputDir?: string
}

/** Never rejects: what goes wrong is in the results. `between` is awaited before each of the slower reports. */
export async function doJob(
  job: Job,
  watching: Watching,
  between?: (done: Done) => Promise<void>,
): Promise<Done> {
  const open = (): OutputFolder | undefined => (job.outputDir ? new OutputFolder(job.outputDir) : undefined)
  let folder: OutputFolder | undefined
  let results: Results
  try {
    if (!job.merges) folder = open()
    results = await job.produce({
      signal: watching.signal,
      onPlan(cases, warnings) {
        // Not sooner, since the earlier results may be an input: a baseline, or what is scored again.
        folder?.setAside()
        watching.onPlan?.(cases, warnings)
      },
      onCase(result) {
        folder?.keep(result)
        watching.onCase?.(result)
      },
    })
    folder ??= open()
  } catch (error) {
    results = notStarted(job.agent, error)
  }
  return folder ? save(results, folder, between) : { results }
}

async function save(
  results: Results,
  folder: OutputFolder,
  between?: (done: Done) => Promise<void>,
): Promise<Done> {
  const done = { results, outputDir: folder.path }
  try {
    await folder.save(results, async () => between?.(done))
    return done
  } catch (error) {
    const spoilt: Results = {
      ...results,
      verdict: 'error',
      problems: [...problemsOf(error), ...results.problems],
    }
    return folder.saveVerdict(spoilt).then(
      () => ({ ...done, results: spoilt }),
      () => ({ results: spoilt }),
    )
  }
}
