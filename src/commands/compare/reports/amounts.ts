// Figures as text.
import type { Estimate } from '../../../lib/statistics/estimate.ts'
import { formatDollars } from '../../../text/money-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { MetricFigure } from '../comparison.ts'

const rounded = (value: number, digits: number): string =>
  Math.abs(value) >= 10 ** digits
    ? Math.round(value).toLocaleString('en-US')
    : value.toLocaleString('en-US', { maximumSignificantDigits: digits })

/** One failure in a thousand must not read as 100%. */
export function percent(share: number): string {
  const decimals = [0, 1, 2].find(
    (places) => share % 1 === 0 || Number((share * 100).toFixed(places)) % 100 > 0,
  )
  return `${(share * 100).toFixed(decimals ?? 3)}%`
}

/** Of a difference between two shares. */
export const points = (difference: number): string => rounded(Math.abs(difference) * 100, 2)

export const amount = (value: number): string => rounded(value, 3)

export const withInterval = ({ value, low, high }: Estimate, format: (one: number) => string): string =>
  format(low) === format(high) ? format(value) : `${format(value)} (${format(low)} to ${format(high)})`

export function formatOf({ unit, isShare }: MetricFigure): (value: number) => string {
  if (isShare) return percent
  if (unit === 'second') return formatSeconds
  if (unit === 'dollar') return formatDollars
  return (value) =>
    value === 0 || (Math.abs(value) >= 0.05 && Math.abs(value) < 10) ? value.toFixed(2) : amount(value)
}

export const orUnknown = (value: number | null | undefined, format: (one: number) => string): string =>
  value === null || value === undefined ? 'unknown' : format(value)
