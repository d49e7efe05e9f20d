import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { count } from '../../../../lib/wording.ts'
import { type Filter, NO_FILTER } from '../address/address.ts'
import type { Choices } from '../address/fit.ts'
import { formatNumber, labelOf, Worded } from '../parts/status.tsx'
import type { CaseView, CauseView } from '../view.ts'
import { matching, STATUSES } from './filter.ts'

interface FilterProps {
  filter: Filter
  change: (parts: Partial<Filter>, move?: 'typing') => void
}

function Search({ filter, change }: FilterProps): VNode {
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    const focus = (event: KeyboardEvent): void => {
      const isTyping = event.target === input.current || event.target instanceof HTMLTextAreaElement
      if (event.key !== '/' || isTyping) return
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
      placeholder="Search cases, calls, results and reasons"
      value={filter.search}
      onInput={(event) => change({ search: event.currentTarget.value }, 'typing')}
    />
  )
}

interface SelectProps extends FilterProps {
  field: 'metric' | 'tool'
  label: string
  choices: Choices
}

const Select = ({ filter, change, field, label, choices }: SelectProps): VNode => (
  <select
    aria-label={`Filter by ${label}`}
    disabled={choices[field].length === 0}
    value={filter[field]}
    onChange={(event) => change({ [field]: event.currentTarget.value })}
  >
    <option value="">Any {label}</option>
    {choices[field].map((option) => (
      <option value={option}>{option}</option>
    ))}
  </select>
)

interface FiltersProps extends FilterProps {
  /** The cases that the search finds. */
  found: CaseView[]
  choices: Choices
  cause: CauseView | undefined
}

export function Filters({ found, choices, cause, ...props }: FiltersProps): VNode {
  const { filter, change } = props
  const countWith = (parts: Partial<Filter>): number =>
    matching(found, { ...filter, ...parts, search: '' }).length
  const toggle = (key: 'status' | 'trend', value: string, label: ComponentChildren): VNode => (
    <button
      aria-pressed={filter[key] === value}
      onClick={() => change({ [key]: filter[key] === value ? '' : value })}
    >
      {label} <span class="muted">{formatNumber(countWith({ [key]: value }))}</span>
    </button>
  )
  const isOffered = (status: string): boolean => status === filter.status || countWith({ status }) > 0
  const soughtTool = choices.tool.find((tool) => tool === filter.search.trim() && !filter.tool)
  return (
    <>
      <div class="filters">
        <Search {...props} />
        <Select {...props} choices={choices} field="tool" label="tool called" />
        <Select {...props} choices={choices} field="metric" label="metric" />
      </div>
      <div class="filters">
        <div class="choices" role="group" aria-label="Filter by status">
          {toggle('status', '', 'All')}
          {STATUSES.filter(isOffered).map((status) => toggle('status', status, labelOf(status)))}
        </div>
        {choices.trend.length > 0 && (
          <div class="choices" role="group" aria-label="Filter by change since the baseline">
            {toggle('trend', 'worse', 'Got worse')}
            {toggle('trend', 'better', 'Got better')}
          </div>
        )}
        {cause && (
          <button aria-pressed onClick={() => change({ cause: '' })}>
            <Worded phrase={cause.title} /> <span aria-hidden>✕</span>
          </button>
        )}
        {Object.values(filter).some(Boolean) && (
          <button class="plain" onClick={() => change(NO_FILTER)}>
            Clear the filters
          </button>
        )}
      </div>
      {soughtTool && (
        <p class="muted">
          A search also finds a tool where it was expected or mentioned.{' '}
          <button class="plain" onClick={() => change({ search: '', tool: soughtTool })}>
            Show only the {count(countWith({ tool: soughtTool }), 'case')} that called it
          </button>
        </p>
      )}
    </>
  )
}
