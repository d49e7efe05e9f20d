import {
  type BaselineComparison,
  CASE_CHANGES,
  type CaseChange,
  type MetricChange,
  type Standing,
} from '../../core/comparisons.ts'
import type { Results } from '../../core/results.ts'
import { formatScore } from '../../core/score-text.ts'
import { groupBy } from '../../lib/group-by.ts'

type Named = Pick<CaseChange, 'file' | 'id'>

/** Names a case by its id, or as `file:id` where another case, present or removed, has that id too. */
export function changeNamer({ cases, baseline }: Results): (change: Named) => string {
  const all = [...cases.map(({ set, id }) => ({ file: set.file, id })), ...(baseline?.cases ?? [])]
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap(([first, ...rest]) =>
      rest.some(({ file }) => file !== first.file) ? first.id : [],
    ),
  )
  return ({ file, id }) => (shared.has(id) ? `${file}:${id}` : id)
}

export const byKind = ({
  cases,
}: BaselineComparison): { kind: CaseChange['kind']; changes: CaseChange[] }[] =>
  CASE_CHANGES.map((kind) => ({ kind, changes: cases.filter((change) => change.kind === kind) })).filter(
    ({ changes }) => changes.length > 0,
  )

const tally = ({ passedRuns, runs }: Standing): string => `${passedRuns} of ${runs}`

/** What to know about a change besides its kind, in brackets; often nothing. */
export function changeNote({ kind, before, after, wasFlaky }: CaseChange): string {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1
  const notes = [
    kind === 'added' && (after?.passed ? 'passes' : 'blocks'),
    kind === 'removed' && !before?.passed && 'was failing',
    isRepeated && `${[before, after].flatMap((one) => (one ? tally(one) : [])).join(' → ')} runs passed`,
    wasFlaky && 'already flaky',
  ].filter(Boolean)
  return notes.length > 0 ? ` (${notes.join(', ')})` : ''
}

/** Scores first, then tokens, time and counts. */
export const movedMetrics = ({ metrics }: BaselineComparison): MetricChange[] =>
  metrics.filter(({ moves }) => moves.length > 0).sort((a, b) => Number(a.informs) - Number(b.informs))

export const shiftText = ({ before, after }: { before: number; after: number }): string =>
  `${formatScore(before)} → ${formatScore(after)}`

/** A score moves by an amount; tokens and time by a share. */
export function differenceText({ before, after, informs }: MetricChange): string {
  const sign = after < before ? '−' : '+'
  const size = Math.abs(after - before)
  if (informs && before > 0) return `${sign}${Math.round((100 * size) / before)}%`
  return `${sign}${Number(size.toFixed(3))}`
}
