import type { CaseView, MetricView } from './view.ts'

/** An empty string lets everything through. */
export interface Filter {
  search: string
  status: string
  cause: string
  metric: string
}

export const NO_FILTER: Filter = { search: '', status: '', cause: '', metric: '' }

const URGENCY = ['FAILED', 'NOT_EVALUATED', 'PASSED', 'INFORMATIONAL']

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

const searchTexts = new WeakMap<CaseView, string>()

function searchTextOf(view: CaseView): string {
  const text = searchTexts.get(view) ?? stringsIn(view).join('\n').toLowerCase()
  searchTexts.set(view, text)
  return text
}

const metricOf = (view: CaseView, name: string): MetricView | undefined =>
  view.metrics.find((metric) => metric.name === name)

/** Once a metric is chosen, the status that counts is that metric's. */
export const statusUnder = ({ metric }: Filter, view: CaseView): string =>
  (metricOf(view, metric) ?? view).status

function merit(metric: MetricView | undefined): number {
  if (!metric || metric.value === null) return 0
  return metric.lowerIsBetter || metric.status === 'INFORMATIONAL' ? -metric.value : metric.value
}

/** The cases that pass every part of the filter but its status, worst first. */
export function candidates(cases: CaseView[], filter: Filter): CaseView[] {
  const words = filter.search.toLowerCase().split(/\s+/).filter(Boolean)
  const urgency = (view: CaseView): number => URGENCY.indexOf(statusUnder(filter, view))
  return cases
    .filter((view) => !filter.metric || metricOf(view, filter.metric))
    .filter((view) => !filter.cause || view.causes.some((cause) => cause === filter.cause))
    .filter((view) => words.every((word) => searchTextOf(view).includes(word)))
    .sort(
      (a, b) =>
        urgency(a) - urgency(b) || merit(metricOf(a, filter.metric)) - merit(metricOf(b, filter.metric)),
    )
}
