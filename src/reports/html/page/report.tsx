import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { CaseList } from './case-list.tsx'
import { Blocker, Log } from './evidence.tsx'
import { NO_FILTER } from './filter.ts'
import { Overview } from './overview.tsx'
import { Section } from './section.tsx'
import { Mark } from './status.tsx'
import type { ReportView } from './view.ts'

const PROBLEM_STATUS = { error: 'FAILED', warning: 'NOT_EVALUATED', notice: 'INFORMATIONAL' } as const

const Problem = ({ severity, place, message, detail }: ReportView['problems'][number]): VNode => (
  <div class="blocker stack" data-status={PROBLEM_STATUS[severity]}>
    <p>
      <b>{severity}</b> {place && <code class="muted">{place} </code>}
      {message}
    </p>
    <Log title="Details" text={detail} open={severity === 'error'} />
  </div>
)

const Header = ({ report }: { report: ReportView }): VNode => (
  <header>
    <Mark status={report.verdict === 'passed' ? 'PASSED' : 'FAILED'} />
    <div>
      <h1>
        {report.title}: <span>{report.detail}</span>
      </h1>
      <p class="muted">
        <code>{report.agent}</code> · {new Date(report.startedAt).toLocaleString()} ·{' '}
        {report.facts.join(' · ')}
      </p>
    </div>
  </header>
)

export function Report({ report }: { report: ReportView }): VNode {
  const { cases, problems, shared } = report
  const [filter, setFilter] = useState(NO_FILTER)
  const warnings = problems.filter(({ severity }) => severity !== 'error')
  return (
    <>
      <Header report={report} />
      <div class="stack">
        {problems.map((problem) => problem.severity === 'error' && <Problem {...problem} />)}
        {shared.map((group) => (
          <Blocker {...group} />
        ))}
        {report.sections.map((section) => (
          <Section {...section} />
        ))}
        {warnings.length > 0 && (
          <details class="fold stack">
            <summary>Warnings and notices ({warnings.length})</summary>
            {warnings.map((problem) => (
              <Problem {...problem} />
            ))}
          </details>
        )}
      </div>
      {cases.length > 0 && (
        <>
          <Overview
            cases={cases}
            chosen={filter.metric}
            choose={(metric) => setFilter({ ...filter, metric })}
          />
          <CaseList cases={cases} filter={filter} setFilter={setFilter} />
        </>
      )}
    </>
  )
}
