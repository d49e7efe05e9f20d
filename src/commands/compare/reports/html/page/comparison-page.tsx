import type { VNode } from 'preact'
import { Problem, Shortcuts, Warnings } from '../../../../../reports/html/page/overview/verdict.tsx'
import { Mark, Worded } from '../../../../../reports/html/page/parts/status.tsx'
import { AllVariants, STANDINGS, VariantLabel } from './badges.tsx'
import { DisputeList } from './disputes/dispute-list.tsx'
import { CostPlot } from './figures/cost-plot.tsx'
import { MeasureTable } from './figures/measure-table.tsx'
import { VariantCard } from './variant-card.tsx'
import type { ComparisonView, MeasureView } from './view.ts'

const PARTS = { variants: 'Variants', quality: 'Quality', cases: 'Cases' }

/** One variant that is ranked has none to disagree with. */
const hasContest = ([passRate]: MeasureView[]): boolean => (passRate?.rows.length ?? 0) > 1

const Header = ({ title, facts, isError, measures }: ComparisonView): VNode => (
  <header>
    {isError && <Mark status="FAILED" />}
    <div>
      <h1>
        <Worded phrase={title} />
      </h1>
      <div class="spread">
        <p class="muted">{facts.join(' · ')}</p>
        {hasContest(measures) && <Shortcuts parts={PARTS} />}
      </div>
    </div>
  </header>
)

const Finding = ({ letter, outcome, label, text }: ComparisonView['findings'][number]): VNode => (
  <li class="finding" data-status={STANDINGS[outcome].status}>
    <span class="mark" aria-hidden>
      {STANDINGS[outcome].sign}
    </span>
    <div class="spread">
      <b>{label}</b>
      <VariantLabel letter={letter} />
    </div>
    <p>{text}</p>
  </li>
)

export function ComparisonPage({ report }: { report: ComparisonView }): VNode {
  const { problems, findings, notes, reference, variants, measures, plot, disputes } = report
  const [passRate, ...metrics] = measures
  return (
    <AllVariants.Provider value={variants}>
      <Header {...report} />
      <div class="stack">
        {problems.map((problem) => problem.severity === 'error' && <Problem {...problem} />)}
        {findings.length > 0 && (
          <ul class="card rows" aria-label="Findings">
            {findings.map((finding) => (
              <Finding {...finding} />
            ))}
          </ul>
        )}
        {notes.map((note) => (
          <p class="note muted">{note}</p>
        ))}
        <Warnings problems={problems} />
      </div>
      {variants.length > 0 && (
        <section class="stack" id="variants" tabIndex={-1}>
          <h2>Variants</h2>
          <ul class="variants">
            {variants.map((variant) => (
              <VariantCard variant={variant} isReference={variant.letter === reference} />
            ))}
          </ul>
        </section>
      )}
      {passRate && (
        <section class="stack" id="quality" tabIndex={-1}>
          <h2>Quality</h2>
          <MeasureTable measure={passRate} reference={reference} />
          {plot && <CostPlot plot={plot} />}
          {metrics.map((metric) => (
            <MeasureTable measure={metric} reference={reference} />
          ))}
        </section>
      )}
      {hasContest(measures) && <DisputeList disputes={disputes} />}
    </AllVariants.Provider>
  )
}
