import { sum } from '../lib/exact-arithmetic.ts'
import { groupBy } from '../lib/group-by.ts'
import type { BaselineComparison, GateComparison } from './comparisons.ts'
import type { Fault } from './fault.ts'
import type { Invocation } from './invocation.ts'
import type { EvalSetRef, Skip } from './plan.ts'
import type { Place, Problem } from './problem.ts'
import type { ConversationScenario } from './scenario.ts'
import type { MetricScore, Score } from './score.ts'
import type { Transcript } from './transcript.ts'

export const RESULTS_FORMAT_VERSION = 1

/** `error` means that the run could not start, or that its reports could not be written. */
export type Verdict = 'passed' | 'failed' | 'error'

export type CaseStatus = 'PASSED' | 'FAILED' | 'NOT_EVALUATED'

/** The content of results.json. Every report is a pure function of it. */
export interface Results {
  formatVersion: typeof RESULTS_FORMAT_VERSION
  verdict: Verdict
  agent: string
  /** ISO 8601. */
  startedAt: string
  seconds: number
  /** Every planned case, in the order of the plan. */
  cases: CaseResult[]
  /** Errors, warnings and notices about the input. */
  problems: Problem[]
  /** What blocks the gate although no single case is to blame. */
  faults: Fault[]
  /** What the agent is made of, where its kind can tell. */
  inventory?: Inventory
  /** How the model calls were answered, if recordings were in use. `folder` holds them. */
  recordings?: { folder: string; replayed: number; live: number }
  /** Only the cases that blocked last time were run, so a pass says nothing of the `leftOut` others. */
  partial?: { leftOut: number }
  /** The files of the custom metrics and methods that were used. */
  metricFiles?: string[]
  /** Set if `cases` are one part of a larger plan. */
  shard?: ShardStamp
  baseline?: BaselineComparison
  weakening?: GateComparison
}

export interface ShardStamp {
  /** From 1. */
  index: number
  total: number
  /** A digest of the whole plan, which every shard of one run shares. */
  plan: string
  /** The key of every case of the whole plan, in its order. */
  cases: string[]
  /** What else the shards of one run agree on, such as the commit. A shard leaves out what it cannot know. */
  origin?: Record<string, string>
}

export interface Inventory {
  /** The root comes first. */
  agents: string[]
  tools: string[]
  /** Those that leave no event when used: agents that only direct others, and tools that the model's server runs. */
  silent?: string[]
}

export interface CaseResult {
  set: EvalSetRef
  id: string
  place: Place
  status: CaseStatus
  /** Empty for a simulated conversation. */
  expected: Invocation[]
  scenario?: ConversationScenario
  /** One entry for each planned metric, combined over the runs. */
  metrics: MetricResult[]
  /** The outcome of `cross_run_criteria`, under names such as `pass@2`. */
  crossRun: MetricResult[]
  runs: RunResult[]
  maxCrashedRuns: number
  skipped: Skip[]
  /** Set if the case blocks for a reason that none of its metrics shows, such as too many crashed runs. */
  fault?: Fault
}

export interface MetricResult {
  name: string
  /** What `score` was held against; null for a metric that only informs. */
  threshold: number | null
  /** The threshold is a ceiling. */
  lowerIsBetter?: true
  /** How the runs were combined, if they were. */
  method?: string
  /** `method` combines the runs' scores, so `threshold` holds for one run too. Otherwise it counts runs. */
  usesScores?: true
  /** Something to know about the metric itself, such as that its scores are not Vertex's. */
  caveat?: string
  /** The metric's line in the config. */
  place?: Place
  score: Score
}

export interface RunResult {
  /** A run that crashed is NOT_EVALUATED, as is one with an unscored metric and no failed one. */
  status: CaseStatus
  transcript: Transcript
  /** By metric name: one for each planned metric. */
  scores: Record<string, MetricScore>
}

export const countCases = ({ cases }: Pick<Results, 'cases'>, status: CaseStatus): number =>
  cases.filter((result) => result.status === status).length

export const metricsOf = ({ metrics, crossRun }: CaseResult): MetricResult[] => [...metrics, ...crossRun]

/** How long the agent took over a run. */
const secondsOfRun = ({ transcript }: RunResult): number =>
  sum(transcript.turns.map(({ duration = 0 }) => duration))

export const secondsOfCase = ({ runs }: CaseResult): number => sum(runs.map(secondsOfRun))

/** Sets are told apart by file, since two may share an id. */
export const bySet = (cases: CaseResult[]): { set: EvalSetRef; cases: CaseResult[] }[] =>
  groupBy(cases, ({ set }) => set.file).map((group) => ({ set: group[0].set, cases: group }))
