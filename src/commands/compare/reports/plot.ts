// Quality against cost.
import type { Estimate } from '../../../lib/statistics/estimate.ts'
import { formatDollars } from '../../../text/money-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { ComparedVariant, PerRun } from '../comparison.ts'
import { amount } from './amounts.ts'

export interface Plot {
  /** What the cost is counted in. */
  axis: string
  format: (cost: number) => string
  points: { letter: string; cost: number; passRate: Estimate }[]
}

/** The first of these that is known of every variant is the cost. */
const AXES: (Omit<Plot, 'points'> & { costOf: (perRun: PerRun) => number | undefined })[] = [
  { axis: 'the cost of a run', costOf: ({ dollars }) => dollars, format: formatDollars },
  { axis: 'the tokens of a run', costOf: ({ tokens }) => tokens, format: amount },
  { axis: 'the median time of a run', costOf: ({ seconds }) => seconds?.median, format: formatSeconds },
]

export function plotOf(variants: ComparedVariant[]): Plot | undefined {
  const ranked = variants.flatMap(({ letter, ranking }) => (ranking ? { letter, ...ranking } : []))
  const plots = AXES.map(({ axis, format, costOf }) => ({
    axis,
    format,
    points: ranked.flatMap(({ letter, perRun, passRate: { value, low, high } }) => {
      const cost = costOf(perRun)
      return cost === undefined ? [] : { letter, cost, passRate: { value, low, high } }
    }),
  }))
  return plots.find(
    ({ points }) =>
      points.length > 1 && points.length === ranked.length && points.some(({ cost }) => cost > 0),
  )
}

const ROWS = 10
const COLUMNS = 50

/** In characters, since a job summary can hold no picture of its own. Each letter stands on its interval. */
export function plotLines({ points, format }: Plot): string[] {
  const dearest = points.reduce((most, point) => (point.cost > most.cost ? point : most))
  const grid = Array.from({ length: ROWS + 1 }, () => Array<string>(COLUMNS + points.length).fill(' '))
  const rowOf = (share: number): number => Math.round((1 - share) * ROWS)
  let column = -1
  for (const { letter, cost, passRate } of points.toSorted((a, b) => a.cost - b.cost)) {
    column = Math.max(column + 1, Math.round((cost / dearest.cost) * COLUMNS))
    for (let row = rowOf(passRate.high); row <= rowOf(passRate.low); row++) grid[row]![column] = '|'
    grid[rowOf(passRate.value)]![column] = letter
  }
  const tickOf = (row: number): string => (row % 5 === 0 ? `${100 - (row * 100) / ROWS}% ┤` : '│')
  return [
    ...grid.map((cells, row) => `${tickOf(row).padStart(6)}${cells.join('')}`.trimEnd()),
    `     └${'─'.repeat(COLUMNS + 1)}`,
    `      0${format(dearest.cost).padStart(COLUMNS)}`,
  ]
}
