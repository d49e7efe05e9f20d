import type { MetricResult } from '../core/case-result.ts'
import { type TurnScore, valueOf } from '../core/score.ts'
import type { Series } from '../core/track-record.ts'
import { type Tally, tallyOf } from '../lib/exact-tests.ts'

export type Bar = Pick<MetricResult, 'threshold' | 'lowerIsBetter' | 'trackRecord'>

const spell = (value: number): string => (value === 0 || value === 1 ? value.toFixed(1) : String(value))

/** Three decimals, or as many more as it takes to show two digits of a small amount, and to stay on the true side of the threshold and of zero. */
export function formatScore(value: number, threshold: number | null = null): string {
  const side = (number: number): number => Math.sign(number - (threshold ?? 0))
  const forTwoDigits = value === 0 ? 0 : 1 - Math.floor(Math.log10(Math.abs(value)))
  for (let decimals = Math.max(3, forTwoDigits); decimals <= 15; decimals++) {
    const rounded = Number(value.toFixed(decimals))
    if (side(rounded) === side(value) && Math.sign(rounded) === Math.sign(value)) return spell(rounded)
  }
  return spell(value)
}

export const formatThreshold = spell

/** Says how the two numbers really stand, since a custom metric may pass or fail whichever is greater. */
function relation(value: number, threshold: number, lowerIsBetter?: true): string {
  if (lowerIsBetter) return value <= threshold ? '≤' : '>'
  return value >= threshold ? '≥' : '<'
}

/** Counts, tokens and seconds are no shares of 1, so a column of them reads `1` and `2`, not `1.0` and `2`. */
const asAmount = (text: string): string => text.replaceAll(/\b([01])\.0\b/g, '$1')

export const tallyText = ({ passed, runs }: Tally): string => `${passed} of ${runs}`

export const seriesText = ({ outcomes, record }: Series): string =>
  `${tallyText(tallyOf(outcomes))} passed, ${tallyText(record)} on record`

/**
 * A score beside its threshold, such as `0.81 ≥ 0.8`, or a word where there is no number. Where a track record has judged
 * a failure, the counts that it went by.
 */
export function scoreText(score: TurnScore, bar: Bar): string {
  const series = bar.trackRecord?.series
  if (series?.outcomes.includes(false)) return seriesText(series)
  return bar.lowerIsBetter ? asAmount(standing(score, bar)) : standing(score, bar)
}

function standing(score: TurnScore, { threshold, lowerIsBetter }: Bar): string {
  const value = valueOf(score)
  if (value === null) return score.status === 'INFORMATIONAL' ? 'unknown' : statusText(score.status)
  if (score.status === 'INFORMATIONAL') return formatScore(value)
  // Rounded, a failing score could reach a threshold that is not known here.
  if (threshold === null) return score.status === 'FAILED' ? spell(value) : formatScore(value)
  return `${formatScore(value, threshold)} ${relation(value, threshold, lowerIsBetter)} ${spell(threshold)}`
}

/** What one run or turn was held against. The threshold of a rule that counts runs says nothing about one. */
export const barOfRun = ({ threshold, lowerIsBetter, method, usesScores }: MetricResult): Bar => ({
  threshold: usesScores || !method ? threshold : null,
  lowerIsBetter,
})

export const statusText = (status: TurnScore['status']): string => status.toLowerCase().replace('_', ' ')

export const isGating = ({ score }: MetricResult): boolean => score.status !== 'INFORMATIONAL'

export function formatSeconds(seconds: number): string {
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`
  if (seconds < 60) return `${seconds.toFixed(1)} s`
  return `${Math.floor(Math.round(seconds) / 60)} min ${Math.round(seconds) % 60} s`
}
