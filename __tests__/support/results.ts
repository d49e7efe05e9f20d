import { refOf } from '../../src/core/case-ref.ts'
import type { CaseStatus, MetricResult, RunResult } from '../../src/core/case-result.ts'
import type { Fault } from '../../src/core/fault.ts'
import type { Invocation } from '../../src/core/invocation.ts'
import { type Evidence, type MetricScore, type Scored, unscored } from '../../src/core/score.ts'
import { type StoredCase, storedRun } from '../../src/core/stored-case.ts'
import type { Transcript } from '../../src/core/transcript.ts'
import { RESULTS_FORMAT_VERSION, type StoredResults } from '../../src/results/schema.ts'
import { at, transcript, turn } from './cases.ts'

export const passed = (value = 1, evidence: Evidence = {}): Scored => ({
  status: 'PASSED',
  value,
  ...evidence,
})
export const failed = (value = 0, evidence: Evidence = {}): Scored => ({
  status: 'FAILED',
  value,
  ...evidence,
})

export const fault = (rest: Partial<Fault> = {}): Fault => ({
  cause: 'agent',
  message: 'KeyError: garage',
  remedy: 'Fix the agent.',
  ...rest,
})

/** The score of a run with one turn, whose evidence stays with the turn. */
export const ofOneTurn = (score: Scored): MetricScore => ({
  status: score.status,
  value: score.value,
  turns: [score],
})

function statusOf(scores: { status: string }[]): CaseStatus {
  const has = (status: string) => scores.some((score) => score.status === status)
  return has('FAILED') ? 'FAILED' : has('NOT_EVALUATED') ? 'NOT_EVALUATED' : 'PASSED'
}

export const runResult = (
  scores: Record<string, MetricScore>,
  turns: Invocation[] = [turn()],
  rest: Partial<Transcript> = {},
): RunResult => ({ status: statusOf(Object.values(scores)), transcript: transcript(turns, rest), scores })

export const crashedRun = (crash: Fault, metrics: string[], printed = ''): RunResult =>
  runResult(Object.fromEntries(metrics.map((name) => [name, { ...unscored(crash), turns: [] }])), [turn()], {
    crash,
    printed,
  })

/** Unless `rest` says otherwise, the first run decides, and thresholds are 1. */
export function caseResult(
  id: string,
  runs: RunResult[],
  { thresholds = {}, ...rest }: Partial<StoredCase> & { thresholds?: Record<string, number> } = {},
): StoredCase {
  const metrics =
    rest.metrics ??
    Object.entries(runs[0]?.scores ?? {}).map(([name, ofRun]): MetricResult => {
      const { turns: _, ...score } = ofRun
      return { name, threshold: score.status === 'INFORMATIONAL' ? null : (thresholds[name] ?? 1), score }
    })
  const crashes = runs.filter((run) => run.transcript.crash).length
  return {
    set: { id: 'home', file: 'home.evalset.json' },
    id,
    place: at(1),
    status:
      crashes > (rest.maxCrashedRuns ?? 0)
        ? 'FAILED'
        : statusOf([...metrics, ...(rest.crossRun ?? [])].map(({ score }) => score)),
    expected: [turn()],
    metrics,
    crossRun: [],
    runs: runs.map((run) => storedRun(run)),
    maxCrashedRuns: 0,
    skipped: [],
    ...rest,
  }
}

/** A case of one run and one turn. */
export const simpleCase = (
  id: string,
  scores: Record<string, Scored>,
  rest: Parameters<typeof caseResult>[2] = {},
): StoredCase =>
  caseResult(
    id,
    [runResult(Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, ofOneTurn(score)])))],
    rest,
  )

export const results = (cases: StoredCase[], rest: Partial<StoredResults> = {}): StoredResults => ({
  formatVersion: RESULTS_FORMAT_VERSION,
  verdict: cases.every(({ status }) => status === 'PASSED') && !rest.faults?.length ? 'passed' : 'failed',
  agent: 'agents/home',
  startedAt: '2026-01-02T03:04:05.000Z',
  seconds: 12.3,
  plan: cases.map(refOf),
  cases,
  problems: [],
  faults: [],
  ...rest,
})
