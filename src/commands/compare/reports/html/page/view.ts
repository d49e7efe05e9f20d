import type { Estimate } from '../../../../../lib/statistics/estimate.ts'
import type { CaseView, ProblemView, RunView } from '../../../../../reports/html/page/view.ts'
import type { Phrase } from '../../../../../text/section.ts'
import type { Outcome } from '../../../statistics/estimate.ts'

/** What a comparison's report.html embeds. It is worded already, so the page needs no statistics. */
export interface ComparisonView {
  title: Phrase
  facts: string[]
  isError: boolean
  problems: ProblemView[]
  findings: { letter: string; outcome: VariantStanding; label: string; text: string }[]
  notes: string[]
  /** A letter. */
  reference?: string
  variants: VariantView[]
  measures: MeasureView[]
  plot?: PlotView
  disputes: DisputeView[]
}

export type VariantStanding = Outcome | 'not ranked'

export interface AmountView {
  title: string
  text: string
}

export interface VariantView {
  letter: string
  name: string
  models: string[]
  /** Exactly one of these two is set. */
  passRate?: EstimateView
  whyNotRanked?: string
  perRun: AmountView[]
  paid: AmountView[]
  /** To its own report.html. */
  link?: string
}

/** Two ticks or more, rising in even steps. */
export type ScaleView = { value: number; text: string }[]

export interface EstimateView extends Estimate {
  text: string
  /** In brackets, and empty if it is too narrow to be written. */
  interval: string
}

/** The pass rate, or a metric. */
export interface MeasureView {
  name: string
  /** What its figures count. */
  unit?: string
  scale: ScaleView
  /** Unset if no variant is held against the reference in this. */
  differences?: { scale: ScaleView; areInPoints: boolean }
  rows: { letter: string; estimate?: EstimateView; difference?: EstimateView & { outcome: Outcome } }[]
}

export interface PlotView {
  axis: string
  costs: ScaleView
  passRates: ScaleView
  points: { letter: string; cost: number; costText: string; passRate: EstimateView }[]
}

export interface DisputeView extends Pick<CaseView, 'name' | 'plan' | 'expected'> {
  /** The reference's comes first. */
  sides: SideView[]
}

export interface SideView {
  letter: string
  passed: number
  /** The position of the run that shows the disagreement best. */
  shown: number
  runs: ComparedRunView[]
}

export interface ComparedRunView extends RunView {
  /** The metrics that the run failed. Another may have failed in a turn, and still have passed on the whole. */
  failed: string[]
}
