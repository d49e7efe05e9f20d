// What stands at the top and at the end of the page.
import type { VNode } from 'preact'
import { scrollToElement } from '../address/navigation.tsx'
import { Fold, Log } from '../parts/fold.tsx'
import { Mark, Worded } from '../parts/status.tsx'
import type { ProblemView, ReportView } from '../view.ts'

const PROBLEM_STATUS = { error: 'FAILED', warning: 'NOT_EVALUATED', notice: 'INFORMATIONAL' } as const

export const Problem = ({ severity, place, message, detail }: ProblemView): VNode => (
  <div class="blocker stack" data-status={PROBLEM_STATUS[severity]}>
    <p>
      <b>{severity}</b> {place && <code class="muted">{place} </code>}
      {message}
    </p>
    <Log title="Details" text={detail} open={severity === 'error'} />
  </div>
)

export function Warnings({ problems }: { problems: ProblemView[] }): VNode | null {
  const warnings = problems.filter(({ severity }) => severity !== 'error')
  return warnings.length > 0 ? (
    <Fold class="fold stack" title={`Warnings and notices (${warnings.length})`}>
      {warnings.map((problem) => (
        <Problem {...problem} />
      ))}
    </Fold>
  ) : null
}

/** `parts` are titles by their elements' ids. These are buttons, since the URL's `#` belongs to the address. */
export const Shortcuts = ({ parts }: { parts: Record<string, string> }): VNode => (
  <nav aria-label="Parts of the report">
    {Object.entries(parts).map(([id, title]) => (
      <button class="plain" onClick={() => scrollToElement(document.getElementById(id))}>
        {title}
      </button>
    ))}
  </nav>
)

const partsOf = ({ nextSteps }: ReportView, added?: Record<string, string>): Record<string, string> => ({
  cases: 'Cases',
  metrics: 'Metrics',
  ...added,
  ...(nextSteps.length > 0 && { next: 'What to do next' }),
})

export const Header = ({ report, added }: { report: ReportView; added?: Record<string, string> }): VNode => (
  <header>
    <Mark status={report.verdict === 'passed' ? 'PASSED' : 'FAILED'} />
    <div>
      <h1>
        {report.title}: <span>{report.detail}</span>
      </h1>
      <div class="spread">
        <p class="facts muted">
          <code>{report.agent}</code>
          {[new Date(report.startedAt).toLocaleString(), ...report.facts].map((fact) => [
            ' · ',
            <span>{fact}</span>,
          ])}
        </p>
        {report.cases.length > 0 && <Shortcuts parts={partsOf(report, added)} />}
      </div>
    </div>
  </header>
)

export const NextSteps = ({ nextSteps }: Pick<ReportView, 'nextSteps'>): VNode => (
  <section class="stack" id="next" tabIndex={-1}>
    <h2>What to do next</h2>
    <ul class="card rows next">
      {nextSteps.map(({ text, command }) => (
        <li class="stack tight">
          <p>
            <Worded phrase={text} />
          </p>
          {command && <pre>{command}</pre>}
        </li>
      ))}
    </ul>
  </section>
)
