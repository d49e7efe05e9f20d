// Conversations can outgrow memory, so between the stages a case holds its runs by reference.
import { sum } from '../lib/exact-arithmetic.ts'
import { groupBy } from '../lib/group-by.ts'
import type { CaseResult, CaseStatus, MetricResult, RunResult } from './case-result.ts'
import type { EvalSetRef } from './plan.ts'

export interface StoredRun {
  status: CaseStatus
  /** How long the agent took. */
  seconds: number
  /** This may read the disk. Take what you need from the run, and do not hold on to it. */
  read(): RunResult
}

export interface StoredCase extends Omit<CaseResult, 'runs'> {
  runs: StoredRun[]
}

export const storedRun = (run: RunResult, read = (): RunResult => run): StoredRun => ({
  status: run.status,
  seconds: sum(run.transcript.turns.map(({ duration = 0 }) => duration)),
  read,
})

export const storedCase = (result: CaseResult): StoredCase => ({
  ...result,
  runs: result.runs.map((run) => storedRun(run)),
})

export const wholeCase = (result: StoredCase): CaseResult => ({
  ...result,
  runs: result.runs.map((run) => run.read()),
})

export const countCases = ({ cases }: { cases: { status: CaseStatus }[] }, status: CaseStatus): number =>
  cases.filter((result) => result.status === status).length

export const metricsOf = ({ metrics, crossRun }: StoredCase): MetricResult[] => [...metrics, ...crossRun]

export const secondsOfCase = ({ runs }: StoredCase): number => sum(runs.map(({ seconds }) => seconds))

/** Sets are told apart by file, since two may share an id. */
export const bySet = (cases: StoredCase[]): { set: EvalSetRef; cases: StoredCase[] }[] =>
  groupBy(cases, ({ set }) => set.file).map((group) => ({ set: group[0].set, cases: group }))
