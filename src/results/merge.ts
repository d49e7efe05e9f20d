import type { GateComparison } from '../core/comparisons.ts'
import type { Fault } from '../core/fault.ts'
import { caseKey } from '../core/plan.ts'
import { tidyProblems } from '../core/problem.ts'
import { type Results, RESULTS_FORMAT_VERSION, type ShardStamp } from '../core/results.ts'
import { sum } from '../lib/exact-arithmetic.ts'
import { groupBy } from '../lib/group-by.ts'
import { mergeBaselineComparisons } from '../review/baseline/compare.ts'
import { decideGate } from '../verdict/decide-gate.ts'

export interface SavedResults {
  file: string
  results: Results
}

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
]

const runOf = ({ shard, agent }: Results): string =>
  shard ? `one of ${shard.total} shards of plan ${shard.plan} for ${agent}` : `a whole run for ${agent}`

const fault = (message: string, remedy: string): Fault => ({ cause: 'missing evidence', message, remedy })

/** The files of the run that has the most shards here. A file with no stamp is a run by itself. */
function largestRun(files: SavedResults[]): SavedResults[] {
  const runs = files.map((one) =>
    one.results.shard ? files.filter(({ results }) => runOf(results) === runOf(one.results)) : [one],
  )
  const weight = (run: SavedResults[]): number => (run[0]?.results.shard ? run.length : 0)
  return runs.reduce((largest, run) => (weight(run) > weight(largest) ? run : largest))
}

function* shardFaults({ total }: ShardStamp, files: SavedResults[]): Generator<Fault> {
  const missing: string[] = []
  for (let index = 1; index <= total; index++) {
    const names = files.filter(({ results }) => results.shard?.index === index).map(({ file }) => file)
    if (names.length === 0) missing.push(`${index}/${total}`)
    if (names.length > 1) {
      yield fault(
        `Shard ${index}/${total} is given ${names.length} times: ${names.join(', ')}.`,
        'Give each results file once, and each job a shard of its own.',
      )
    }
  }
  if (missing.length === 0) return
  yield fault(
    missing.length === 1 ? `Shard ${missing[0]} is missing.` : `Shards ${missing.join(', ')} are missing.`,
    'Find out why that job left no results, and run it again.',
  )
}

/** One fault for each thing, such as the commit, on which the shards disagree. */
function* originFaults(files: SavedResults[]): Generator<Fault> {
  const facts = files.flatMap(({ file, results }) =>
    Object.entries(results.shard?.origin ?? {}).map(([what, value]) => ({ file, what, value })),
  )
  for (const [first, ...rest] of groupBy(facts, ({ what }) => what)) {
    const other = rest.find(({ value }) => value !== first.value)
    if (!other) continue
    yield fault(
      `The shards differ in ${first.what}: ${first.value} in ${first.file}, and ${other.value} in ${other.file}.`,
      'Run every shard on the same code and with the same options, and remove the results of earlier runs.',
    )
  }
}

function mergeWeakening(parts: GateComparison[]): GateComparison | undefined {
  if (!parts[0]) return undefined
  return {
    base: parts[0].base,
    findings: distinct(parts.flatMap(({ findings }) => findings)),
    unreadable: parts.find(({ unreadable }) => unreadable)?.unreadable,
    blocks: parts.some(({ blocks }) => blocks),
  }
}

/** What the parts have to say besides their cases. `seconds` is the slowest part's, as they ran side by side. */
function mergeAccounts(parts: Results[]): Omit<Results, 'formatVersion' | 'verdict' | 'cases' | 'faults'> {
  const present = <Key extends keyof Results>(key: Key): NonNullable<Results[Key]>[] =>
    parts.map((part) => part[key]).filter((value) => value !== undefined && value !== null)
  const [inventories, recordings, partial] = [present('inventory'), present('recordings'), present('partial')]
  return {
    agent: parts[0]?.agent ?? '',
    startedAt: present('startedAt').sort()[0]!,
    seconds: Math.max(...present('seconds')),
    problems: tidyProblems(present('problems').flat()),
    inventory: inventories[0] && {
      agents: distinct(inventories.flatMap(({ agents }) => agents)),
      tools: distinct(inventories.flatMap(({ tools }) => tools)),
      silent: inventories[0].silent,
    },
    recordings: recordings[0] && {
      folder: recordings[0].folder,
      replayed: sum(recordings.map(({ replayed }) => replayed)),
      live: sum(recordings.map(({ live }) => live)),
    },
    partial: partial[0],
    metricFiles: present('metricFiles')[0] && distinct(present('metricFiles').flat()),
    baseline: mergeBaselineComparisons(present('baseline')),
    weakening: mergeWeakening(present('weakening')),
  }
}

/** One verdict for the whole plan, decided afresh from the cases. Also returns the keys of that plan. */
export function mergeShards(files: SavedResults[]): { results: Results; planned: string[] } {
  const formatVersion = RESULTS_FORMAT_VERSION
  const unstarted = files.filter(({ results }) => results.verdict === 'error')
  const started = files.filter((one) => !unstarted.includes(one))
  if (started.length === 0) {
    const accounts = mergeAccounts(files.map(({ results }) => results))
    return { results: { formatVersion, verdict: 'error', ...accounts, cases: [], faults: [] }, planned: [] }
  }

  const run = largestRun(started)
  const first = run[0]!
  const stamp = first.results.shard
  const parts = [...new Map(run.map(({ results }) => [results.shard?.index, results])).values()]
  const strangers = started.filter((one) => !run.includes(one))
  const own = [
    ...unstarted.map(({ file }) =>
      fault(`The run of ${file} could not start.`, 'Fix its errors, and run it again.'),
    ),
    ...strangers.map(({ file, results }) =>
      fault(
        `${file} does not belong with ${first.file}: it is ${runOf(results)}, and that is ${runOf(first.results)}.`,
        'Merge only the shards of one run: the same agent, eval sets, config, options and number of shards.',
      ),
    ),
    ...(stamp ? shardFaults(stamp, run) : []),
    ...originFaults(run),
    ...run
      .filter(({ results }) => results.partial)
      .map(({ file }) =>
        fault(`${file} is a partial verdict: some planned cases were not run.`, 'Run without --only-failed.'),
      ),
  ]

  const found = parts.flatMap(({ cases }) => cases)
  const planned = stamp?.cases ?? found.map(caseKey)
  const positions = new Map(planned.map((key, position) => [key, position]))
  const cases = found.sort((a, b) => (positions.get(caseKey(a)) ?? 0) - (positions.get(caseKey(b)) ?? 0))
  const gate = decideGate(planned, cases, distinct([...own, ...parts.flatMap(({ faults }) => faults)]))
  const accounts = mergeAccounts([...parts, ...unstarted.map(({ results }) => results)])
  const verdict = accounts.weakening?.blocks ? 'failed' : gate.verdict
  return { results: { formatVersion, verdict, ...accounts, cases, faults: distinct(gate.faults) }, planned }
}
