import type { CaseStatus } from '../../../core/case-result.ts'
import type { Cause } from '../../../core/fault.ts'
import type { Problem } from '../../../core/problem.ts'
import type { Finding, TurnScore } from '../../../core/score.ts'
import type { Verdict } from '../../../core/verdict.ts'

/** What report.html embeds. It is worded already, so the page needs no rule of the gate and no exact integers. */
export interface ReportView {
  verdict: Verdict
  title: string
  detail: string
  agent: string
  startedAt: string
  /** What stands beside the verdict, such as the time that the run took. */
  facts: string[]
  problems: (Omit<Problem, 'place'> & { place?: string })[]
  /** What blocks the whole run, or several cases at once. */
  shared: { subject: string; blocker: BlockerView }[]
  sections: SectionView[]
  cases: CaseView[]
}

export interface SectionView {
  title: string
  lines: { label: string; text: string }[]
  columns: { title: string; isNumeric?: true }[]
  rows: string[][]
}

export interface CaseView {
  name: string
  set: string
  place: string
  status: CaseStatus
  causes: Cause[]
  duration?: string
  metrics: MetricView[]
  blockers: BlockerView[]
  remarks: { kind: string; text: string }[]
  /** What a simulated user set out to do. */
  plan?: string
  runs: RunView[]
}

export interface MetricView extends Pick<ScoreView, 'name' | 'status' | 'text'> {
  value: number | null
  threshold: number | null
  lowerIsBetter?: true
}

export interface BlockerView {
  status: 'FAILED' | 'NOT_EVALUATED'
  headline: string
  place?: string
  message?: string
  remedy?: string
  detail?: string
  exhibits: ExhibitView[]
}

export interface ExhibitView {
  where: string
  prompt?: string
  reason?: string
  expected?: string
  actual?: string
  findings: Finding[]
}

export interface RunView {
  status: CaseStatus
  crash?: string
  turns: TurnView[]
  /** Scores that have something to say about the run as a whole. */
  scores: ScoreView[]
  state?: string
  printed: string
}

export interface Comparison {
  expected?: string
  actual: string
}

export interface TurnView {
  user: string
  timing: string
  calls: Comparison
  answer: Comparison
  /** Everything between the user's message and the answer. */
  steps: { author: string; kind: string; text: string }[]
  scores: ScoreView[]
}

export interface ScoreView {
  name: string
  status: TurnScore['status']
  text: string
  reason?: string
  findings?: Finding[]
}
