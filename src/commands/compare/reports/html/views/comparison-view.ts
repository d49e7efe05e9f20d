import type { MetricResult, RunResult } from '../../../../../core/case-result.ts'
import { lazily } from '../../../../../lib/json-pieces.ts'
import { expectationsOf } from '../../../../../reports/html/views/case-view.ts'
import { embeddable } from '../../../../../reports/html/views/embeddable.ts'
import { problemView } from '../../../../../reports/html/views/report-view.ts'
import { runView } from '../../../../../reports/html/views/run-view.ts'
import type { Dispute, DisputeSide } from '../../../figures/disputes.ts'
import { percent } from '../../amounts.ts'
import type { ComparisonOutline } from '../../outline.ts'
import { amountsPaid, amountsPerRun } from '../../tables.ts'
import type { ComparedRunView, ComparisonView, DisputeView, SideView, VariantView } from '../page/view.ts'
import { estimateView, measureViews, plotView } from './figure-views.ts'
import { linkToReportIn, type PageHome } from './report-link.ts'

function variantViews({ comparison, spent }: ComparisonOutline, home: PageHome): VariantView[] {
  const paid = amountsPaid(spent)
  return comparison.variants.map((variant, position) => {
    const { letter, name, models, folder, ranking, whyNotRanked } = variant
    return {
      letter,
      name,
      models,
      whyNotRanked,
      passRate: ranking && estimateView(ranking.passRate, percent),
      perRun: ranking ? amountsPerRun(variant) : [],
      paid: paid[position]!,
      link: folder === undefined ? undefined : linkToReportIn(folder, home),
    }
  })
}

const comparedRunView = (run: RunResult, metrics: MetricResult[]): ComparedRunView => ({
  ...runView(run, metrics, []),
  failed: Object.keys(run.scores).filter((name) => run.scores[name]!.status === 'FAILED'),
})

/** A `SideView`, with each run's made only when it is written. */
function sideView({ letter, passed, shown, result }: DisputeSide): object {
  const view: Omit<SideView, 'runs'> = { letter, passed, shown }
  return {
    ...view,
    runs: lazily(result.runs, (run) => embeddable(comparedRunView(run.read(), result.metrics))),
  }
}

function disputeView({ name, sides }: Dispute): object {
  const { result } = sides[0]!
  const view: Omit<DisputeView, 'sides'> = {
    name,
    plan: result.scenario?.conversationPlan,
    expected: expectationsOf(result),
  }
  return { ...embeddable(view), sides: lazily(sides, sideView) }
}

/** A `ComparisonView`, for `jsonPieces` to write. */
export function comparisonView(outline: ComparisonOutline, home: PageHome): object {
  const { comparison, title, facts, notes, plot } = outline
  const view: Omit<ComparisonView, 'disputes'> = {
    title,
    facts,
    isError: comparison.status === 'error',
    problems: outline.problems.map(problemView),
    findings: outline.findings.map(({ variant: { letter }, outcome, label, text }) => ({
      letter,
      outcome,
      label,
      text,
    })),
    notes,
    reference: comparison.reference,
    variants: variantViews(outline, home),
    measures: measureViews(comparison.variants),
    plot: plot && plotView(plot),
  }
  return { ...embeddable(view), disputes: lazily(outline.disputes, disputeView) }
}
