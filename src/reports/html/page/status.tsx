import type { VNode } from 'preact'
import type { ScoreView } from './view.ts'

type ShownStatus = ScoreView['status']

/** Each status has a shape as well as a colour. */
const MARKS: Record<ShownStatus, [sign: string, label: string]> = {
  PASSED: ['✓', 'Passed'],
  FAILED: ['✕', 'Failed'],
  NOT_EVALUATED: ['!', 'Not evaluated'],
  INFORMATIONAL: ['i', 'Informational'],
  NOT_APPLICABLE: ['–', 'Not applicable'],
}

export const labelOf = (status: ShownStatus): string => MARKS[status][1]

export const Mark = ({ status }: { status: ShownStatus }): VNode => (
  <span class="mark" data-status={status} role="img" aria-label={labelOf(status)} title={labelOf(status)}>
    {MARKS[status][0]}
  </span>
)

export const Chip = ({ score }: { score: ScoreView }): VNode => (
  <span class="chip" data-status={score.status}>
    {score.name} <b>{score.text}</b>
  </span>
)

export const formatNumber = (number: number): string =>
  number.toLocaleString('en-US', { maximumFractionDigits: 3 })
