import type { CaseStatus } from '../../../core/case-result.ts'
import type { Problem } from '../../../core/problem.ts'
import type { Finding, TurnScore } from '../../../core/score.ts'
import type { Verdict } from '../../../core/verdict.ts'
import type { Json, JsonObject } from '../../../lib/json.ts'
import type { Phrase, Section, Table } from '../../../text/section.ts'

/** What report.html embeds. It is worded already, so the page needs no rule of the gate. */
export interface ReportView {
  verdict: Verdict
  title: string
  detail: string
  agent: string
  startedAt: string
  /** What stands beside the verdict, such as the time that the run took. */
  facts: string[]
  problems: ProblemView[]
  /** What blocks the run as a whole. */
  faults: BlockerView[]
  causes: CauseView[]
  sections: SectionView[]
  nextSteps: { text: Phrase; command?: string }[]
  cases: CaseView[]
}

export type ProblemView = Omit<Problem, 'place'> & { place?: string }

export interface CauseView {
  id: string
  status: BlockerView['status']
  title: Phrase
  cases: number
  /** How many of them got worse since the baseline. */
  trend?: string
  note?: string
  example: { name: string; brief: string }
  remedy?: string
}

/** A cause as one case has it. */
export interface ReasonView {
  cause: string
  predicate: Phrase
  brief: string
  /** The metrics that it failed or left unscored. A crash names none. */
  metrics: string[]
  /** The first run that shows it, counted from 1. */
  run?: number
}

/** `link` is set if the name stands for a case on the page, and is the name that the case has there. */
export interface Mention {
  name: string
  note?: string
  link?: string
}

export interface SectionView extends Pick<Section, 'role' | 'warns' | 'blocks'> {
  title: string
  entries: { label?: string; names: Mention[]; text?: string; place?: string }[]
  table?: Omit<Table, 'rows'> & { rows: (string | Mention)[][][] }
}

export interface CaseView {
  name: string
  set: string
  place: string
  status: CaseStatus
  /** It passed only because its track record excuses the runs that failed. */
  isExcused?: true
  trend?: 'newly blocking' | 'worse' | 'better' | 'newly passing'
  reasons: ReasonView[]
  duration?: string
  metrics: MetricView[]
  blockers: BlockerView[]
  remarks: { kind: string; text: string }[]
  /** What a simulated user set out to do. */
  plan?: string
  /** By turn. */
  expected: { calls: CallView[]; answer?: string }[]
  runs: RunView[]
}

export interface MetricView extends Pick<ScoreView, 'name' | 'status' | 'text'> {
  value: number | null
  threshold: number | null
  /** Its track record excuses the runs in which it failed. */
  isExcused?: true
  lowerIsBetter?: true
  /** In the singular. */
  unit?: string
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

export interface CallView {
  name: string
  args?: JsonObject
}

export interface DifferenceView {
  path: string
  text: string
}

export interface EvidenceView {
  reason?: string
  mismatches?: (CallView & { text: string; differences: DifferenceView[] })[]
  /** The calls that nothing is wrong with. */
  otherCalls?: { text: string; calls: (CallView & { outcome: string })[] }
  differences?: DifferenceView[]
  /** Two answers. Results of release 1.0.0 hold their calls and states in this form too. */
  texts?: { expected?: string; actual: string; areCalls?: true }
  findings?: Finding[]
}

export interface ExhibitView extends EvidenceView {
  where: string
  /** Counted from 1. Empty if the exhibit is about all the runs together. */
  runs: number[]
  prompt?: string
  place?: string
}

export interface RunView {
  status: CaseStatus
  crash?: string
  turns: TurnView[]
  /** Scores that have something to say about the run as a whole. */
  scores: ScoreView[]
  state?: ValueView
  printed: string
}

export interface TurnView {
  timing: string
  /** From the user's message to the answer. */
  steps: StepView[]
  scores: ScoreView[]
}

export interface ValueView {
  value: Json
  /** Some of it was JSON inside a string. */
  isUnpacked?: true
  /** Set if the page has only a part of the value, so that two parts which look alike can still be told apart. */
  digest?: string
}

export interface StepView {
  kind: 'user' | 'answer' | 'call' | 'other'
  author: string
  /** Such as "calls" or "thinks". */
  verb: string
  tool?: string
  text?: string
  /** As in `ValueView`, for the text and the files that it stands for. */
  digest?: string
  args?: ValueView
  result?: ValueView
  /** What a metric found wrong with this call. */
  mismatch?: string
}

export interface ScoreView extends EvidenceView {
  name: string
  status: TurnScore['status']
  text: string
}
