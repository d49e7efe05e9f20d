import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Conversation } from './conversation.tsx'
import { Blocker } from './evidence.tsx'
import { Chip, Mark } from './status.tsx'
import type { CaseView, MetricView } from './view.ts'

function Runs({ runs }: Pick<CaseView, 'runs'>): VNode {
  const firstBad = runs.findIndex(({ status }) => status !== 'PASSED')
  const [chosen, choose] = useState(Math.max(0, firstBad))
  const run = runs[chosen]
  return (
    <>
      {runs.length > 1 && (
        <div class="choices" role="group" aria-label="Run">
          {runs.map(({ status }, index) => (
            <button aria-pressed={index === chosen} onClick={() => choose(index)}>
              <Mark status={status} /> Run {index + 1}
            </button>
          ))}
        </div>
      )}
      {run && <Conversation key={chosen} run={run} />}
    </>
  )
}

const Body = ({ view }: { view: CaseView }): VNode => (
  <div class="body stack">
    <p class="muted">
      Eval set {view.set} · <code>{view.place}</code>
    </p>
    {view.blockers.map((blocker) => (
      <Blocker blocker={blocker} />
    ))}
    {view.remarks.map(({ kind, text }) => (
      <p>
        <b>{kind}:</b> {text}
      </p>
    ))}
    {(view.runs.length > 1 || view.runs.some(({ turns }) => turns.length > 1)) && (
      <div class="chips">
        {view.metrics.map((metric) => (
          <Chip score={metric} />
        ))}
      </div>
    )}
    {view.plan && (
      <p>
        <b>The simulated user's plan:</b> {view.plan}
      </p>
    )}
    <Runs runs={view.runs} />
  </div>
)

/** The chosen metric, else those that failed, or on a case that passed all that could have. */
function headlineMetrics({ metrics, status }: CaseView, chosen: string): MetricView[] {
  if (chosen) return metrics.filter(({ name }) => name === chosen)
  return metrics.filter((metric) => metric.status === (status === 'PASSED' ? 'PASSED' : 'FAILED'))
}

/** The body is built only while the case is open, which keeps a long list quick. */
export function Case({
  view,
  metric,
  startOpen,
}: {
  view: CaseView
  metric: string
  startOpen: boolean
}): VNode {
  const [open, setOpen] = useState(startOpen)
  const tags = new Set(view.remarks.map(({ kind }) => kind).filter((kind) => kind !== 'Caveat'))
  return (
    <details class="case" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Mark status={view.status} />
        <span class="name">{view.name}</span>
        <span class="chips">
          {headlineMetrics(view, metric).map((score) => (
            <Chip score={score} />
          ))}
          {view.causes.map((cause) => (
            <span class="chip" data-status="NOT_EVALUATED">
              cause <b>{cause}</b>
            </span>
          ))}
          {[...tags].map((tag) => (
            <span class="chip tag">{tag}</span>
          ))}
        </span>
        <span class="time muted">{view.duration}</span>
      </summary>
      {open && <Body view={view} />}
    </details>
  )
}
