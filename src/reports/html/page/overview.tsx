import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { formatNumber, labelOf } from './status.tsx'
import type { CaseView, MetricView } from './view.ts'

const BINS = 20
const STACKED = ['FAILED', 'PASSED', 'INFORMATIONAL'] as const

function byMetric(cases: CaseView[]): [string, MetricView[]][] {
  const groups = new Map<string, MetricView[]>()
  for (const metric of cases.flatMap(({ metrics }) => metrics)) {
    const group = groups.get(metric.name) ?? []
    group.push(metric)
    groups.set(metric.name, group)
  }
  return [...groups]
}

const withStatus = (scores: MetricView[], status: MetricView['status']): number =>
  scores.filter((score) => score.status === status).length

/** How the cases' scores spread over the range, with a line at the threshold if they all share one. */
function Distribution({ scores }: { scores: MetricView[] }): VNode {
  const values = scores.flatMap(({ value }) => value ?? []).sort((a, b) => a - b)
  if (values.length === 0) return <span class="plot muted">No scores</span>
  const [threshold, ...others] = new Set(scores.flatMap((score) => score.threshold ?? []))
  const low = Math.min(0, values[0]!, threshold ?? 0)
  const high = Math.max(1, values.at(-1)!, threshold ?? 0)
  const share = (value: number): number => (value - low) / (high - low)
  const bins = Array.from({ length: BINS }, (_, bin) =>
    scores.filter(
      ({ value }) => value !== null && Math.min(BINS - 1, Math.floor(share(value) * BINS)) === bin,
    ),
  )
  const tallest = Math.max(...bins.map(({ length }) => length))
  const range = `Scores from ${formatNumber(values[0]!)} to ${formatNumber(values.at(-1)!)}`
  const isShared = threshold !== undefined && others.length === 0
  return (
    <>
      <span class="plot" role="img" aria-label={range} title={range}>
        {bins.map((bin) => (
          <span class="bin">
            {STACKED.filter((status) => withStatus(bin, status) > 0).map((status) => (
              <span
                data-status={status}
                style={{ height: `${(100 * withStatus(bin, status)) / tallest}%` }}
              />
            ))}
          </span>
        ))}
        {isShared && (
          <span
            class="threshold"
            style={{ left: `${100 * share(threshold)}%` }}
            data-side={share(threshold) < 0.5 ? 'right' : 'left'}
          >
            <span>threshold {threshold}</span>
          </span>
        )}
      </span>
      <span class="spread axis muted">
        <span>{formatNumber(low)}</span>
        <span>{formatNumber(high)}</span>
      </span>
    </>
  )
}

function Tally({ scores }: { scores: MetricView[] }): VNode {
  const values = scores.flatMap(({ value }) => value ?? [])
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length
  const statuses = (['FAILED', 'NOT_EVALUATED', 'PASSED'] as const).filter(
    (one) => withStatus(scores, one) > 0,
  )
  return (
    <span class="tally">
      {statuses.map((status) => (
        <span data-status={status}>
          {formatNumber(withStatus(scores, status))} {labelOf(status).toLowerCase()}
        </span>
      ))}
      {statuses.length === 0 && (
        <span class="muted">{values.length > 0 && `mean ${formatNumber(mean)}`}</span>
      )}
    </span>
  )
}

interface OverviewProps {
  cases: CaseView[]
  chosen: string
  choose: (metric: string) => void
}

export function Overview({ cases, chosen, choose }: OverviewProps): VNode {
  const tiles = useMemo(
    () =>
      byMetric(cases).map(([name, scores]) => ({
        name,
        informs: withStatus(scores, 'INFORMATIONAL') === scores.length,
        chart: [<Tally scores={scores} />, <Distribution scores={scores} />],
      })),
    [cases],
  )
  return (
    <section class="stack">
      <h2>Metrics</h2>
      <div class="tiles">
        {tiles
          .toSorted((a, b) => Number(a.informs) - Number(b.informs))
          .map(({ name, chart }) => (
            <button aria-pressed={name === chosen} onClick={() => choose(name === chosen ? '' : name)}>
              <b>{name.split(/(?<=_)/).map((word) => [word, <wbr />])}</b>
              {chart}
            </button>
          ))}
      </div>
    </section>
  )
}
