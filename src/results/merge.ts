// Saved results, of shards or of one whole run, as the parts of one verdict.
import { type Fault, missingEvidence } from '../core/fault.ts'
import type { StoredCase } from '../core/stored-case.ts'
import { faultsOfVerdict } from './conclude.ts'
import { type Header, mergeHeaders } from './fields.ts'
import type { SavedResults } from './find.ts'
import type { StoredResults } from './schema.ts'
import { checkShards } from './shards/check.ts'

export interface Merged {
  header: Header
  cases: StoredCase[]
  /** No part came to a verdict. Beside one that did, a part that could not is a fault. */
  hasNoVerdict: boolean
}

const runOf = ({ shard, agent }: StoredResults): string =>
  shard ? `one of ${shard.total} shards of plan ${shard.plan} for ${agent}` : `a whole run for ${agent}`

/** The files of the run that has the most shards here. A file with no stamp is a run by itself. */
function largestRun(files: SavedResults[]): SavedResults[] {
  const runs = files.map((one) =>
    one.results.shard ? files.filter(({ results }) => runOf(results) === runOf(one.results)) : [one],
  )
  const weight = (run: SavedResults[]): number => (run[0]?.results.shard ? run.length : 0)
  return runs.reduce((largest, run) => (weight(run) > weight(largest) ? run : largest), runs[0] ?? [])
}

const strangerFault = (stranger: SavedResults, { file, results }: SavedResults): Fault =>
  missingEvidence(
    `${stranger.file} does not belong with ${file}: it is ${runOf(stranger.results)}, and that is ${runOf(results)}.`,
    'Merge only shards that have the same agent, eval sets, config, options, number of shards and release of adk-gate. If one was scored again, score them all again.',
  )

const partialFault = ({ file }: SavedResults): Fault =>
  missingEvidence(
    `${file} is a partial verdict: some planned cases were left out.`,
    'Run every case, without --only-failed, and score them all.',
  )

/** No file's own verdict is taken on trust: whatever keeps the parts from making a whole becomes a fault. */
export function mergeResults(files: SavedResults[]): Merged {
  const unstarted = files.filter(({ results }) => results.verdict === 'error' && results.plan.length === 0)
  const started = files.filter((one) => !unstarted.includes(one))
  const run = largestRun(started)
  const parts = [...new Map(run.map(({ results }) => [results.shard?.index, results])).values()]
  const header = mergeHeaders([...parts, ...unstarted.map(({ results }) => results)])
  const faults = [
    ...(started.length > 0 ? files.flatMap(({ file, results }) => faultsOfVerdict(file, results)) : []),
    ...started.filter((one) => !run.includes(one)).map((stranger) => strangerFault(stranger, run[0]!)),
    ...checkShards(run.flatMap(({ file, results: { shard } }) => (shard ? { file, shard } : []))),
    ...run.filter(({ results }) => results.partial).map(partialFault),
  ]
  const shards = parts[0]?.shard?.total
  return {
    header: {
      ...header,
      ...(shards && { trackRecord: { shards, suites: [] } }),
      faults: [...faults, ...header.faults],
    },
    cases: parts.flatMap(({ cases }) => cases),
    hasNoVerdict: files.every(({ results }) => results.verdict === 'error'),
  }
}
