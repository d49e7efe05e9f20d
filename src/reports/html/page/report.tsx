import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { NO_FILTER } from './address/address.ts'
import { choicesIn, fitAddress } from './address/fit.ts'
import { NavigationContext, useHistory } from './address/navigation.tsx'
import { Blocker } from './case/evidence.tsx'
import { CaseList } from './list/case-list.tsx'
import { Causes } from './overview/causes.tsx'
import { MetricTiles } from './overview/metrics.tsx'
import { Section, SectionTable } from './overview/section.tsx'
import { Header, NextSteps, Problem, Warnings } from './overview/verdict.tsx'
import type { ReportView, SectionView } from './view.ts'

const sectionsIn = ({ sections }: ReportView, role: SectionView['role']): VNode[] =>
  sections
    .filter((section) => section.role === role && (section.entries.length > 0 || section.blocks))
    .map((section) => <Section {...section} />)

interface ReportProps {
  report: ReportView
  /** A further part of the page, which follows the metrics. */
  added?: { id: string; title: string; body: VNode }
}

export function Report({ report, added }: ReportProps): VNode {
  const { cases, causes, problems, faults, sections, nextSteps } = report
  const choices = useMemo(() => choicesIn(report), [report])
  const open = cases.length === 1 ? cases.map(({ name }) => ({ name })) : []
  const asked = useHistory({ filter: NO_FILTER, open })
  const { address, lacking } = fitAddress(asked.address, choices)
  return (
    <NavigationContext.Provider value={{ address, go: asked.go }}>
      <Header report={report} added={added && { [added.id]: added.title }} />
      <div class="stack">
        {problems.map((problem) => problem.severity === 'error' && <Problem {...problem} />)}
        {faults.map((fault) => (
          <Blocker blocker={fault} />
        ))}
        {sectionsIn(report, 'context')}
      </div>
      {causes.length > 0 && <Causes causes={causes} cases={cases} />}
      {cases.length > 0 && (
        <>
          <CaseList report={report} choices={choices} lacking={lacking} />
          <section class="stack" id="metrics" tabIndex={-1}>
            <h2>Metrics</h2>
            <MetricTiles cases={cases} />
            {sections.map(({ title, table }) => table && <SectionTable title={title} table={table} />)}
          </section>
          {added && (
            <section class="stack" id={added.id} tabIndex={-1}>
              <h2>{added.title}</h2>
              {added.body}
            </section>
          )}
        </>
      )}
      <div class="stack">
        {sectionsIn(report, 'aside')}
        <Warnings problems={problems} />
      </div>
      {nextSteps.length > 0 && <NextSteps nextSteps={nextSteps} />}
    </NavigationContext.Provider>
  )
}
