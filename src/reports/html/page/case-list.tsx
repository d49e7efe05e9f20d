import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { Case } from './case.tsx'
import { candidates, type Filter, NO_FILTER, statusUnder } from './filter.ts'
import { formatNumber, labelOf } from './status.tsx'
import type { CaseView } from './view.ts'

const PAGE_SIZE = 100
const STATUSES = ['FAILED', 'NOT_EVALUATED', 'PASSED'] as const

interface FilterProps {
  cases: CaseView[]
  filter: Filter
  setFilter: (filter: Filter) => void
}

function Search({ filter, setFilter }: FilterProps): VNode {
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    const focus = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === input.current) return
      event.preventDefault()
      input.current?.focus()
    }
    addEventListener('keydown', focus)
    return () => removeEventListener('keydown', focus)
  }, [])
  return (
    <input
      ref={input}
      type="search"
      aria-label="Search"
      aria-keyshortcuts="/"
      placeholder="Search cases, calls, answers and reasons"
      value={filter.search}
      onInput={(event) => setFilter({ ...filter, search: event.currentTarget.value })}
    />
  )
}

const VALUES_OF = {
  metric: (view: CaseView) => view.metrics.map(({ name }) => name),
  cause: (view: CaseView): string[] => view.causes,
}

function Select({ cases, filter, setFilter, field }: FilterProps & { field: keyof typeof VALUES_OF }): VNode {
  const options = useMemo(() => [...new Set(cases.flatMap(VALUES_OF[field]))], [cases, field])
  return (
    <select
      aria-label={`Filter by ${field}`}
      disabled={options.length === 0}
      value={filter[field]}
      onChange={(event) => setFilter({ ...filter, [field]: event.currentTarget.value })}
    >
      <option value="">Any {field}</option>
      {options.map((option) => (
        <option value={option}>{option}</option>
      ))}
    </select>
  )
}

function Matches({ matches, metric }: { matches: CaseView[]; metric: string }): VNode {
  const [shown, setShown] = useState(PAGE_SIZE)
  return (
    <>
      <div class="card">
        {matches.slice(0, shown).map((view) => (
          <Case key={view.name} view={view} metric={metric} startOpen={matches.length === 1} />
        ))}
      </div>
      {matches.length > shown && (
        <button onClick={() => setShown(shown * 2)}>
          Show more ({formatNumber(matches.length - shown)} left)
        </button>
      )}
    </>
  )
}

export function CaseList(props: FilterProps): VNode {
  const { cases, filter, setFilter } = props
  const found = useMemo(() => candidates(cases, filter), [cases, filter])
  const withStatus = (status: string): CaseView[] =>
    found.filter((view) => !status || statusUnder(filter, view) === status)
  const matches = withStatus(filter.status)
  return (
    <section class="stack" id="cases">
      <div class="spread">
        <h2>Cases</h2>
        <span class="muted" role="status">
          {formatNumber(matches.length)} of {formatNumber(cases.length)}
          {filter.metric && `, by ${filter.metric}`}
        </span>
      </div>
      <div class="filters">
        <Search {...props} />
        <Select {...props} field="metric" />
        <Select {...props} field="cause" />
      </div>
      <div class="choices" role="group" aria-label="Filter by status">
        {(['', ...STATUSES] as const).map((status) => (
          <button aria-pressed={filter.status === status} onClick={() => setFilter({ ...filter, status })}>
            {status ? labelOf(status) : 'All'}{' '}
            <span class="muted">{formatNumber(withStatus(status).length)}</span>
          </button>
        ))}
      </div>
      {matches.length > 0 ? (
        <Matches key={JSON.stringify(filter)} matches={matches} metric={filter.metric} />
      ) : (
        <p class="card empty">
          No case matches. <button onClick={() => setFilter(NO_FILTER)}>Clear the filters</button>
        </p>
      )}
    </section>
  )
}
