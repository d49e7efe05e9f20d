import type { Spending } from '../../../core/spending.ts'
import { distinct } from '../../../lib/group-by.ts'
import { amountText, formatDollars } from '../../../text/money-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { Phrase, Table } from '../../../text/section.ts'
import type { ComparedVariant, MetricFigure, PerRun } from '../comparison.ts'
import { IS_OF_PART } from '../figures/weigh.ts'
import { amount, formatOf, orUnknown, percent, withInterval } from './amounts.ts'

const numeric = (title: string): Table['columns'][number] => ({ title, isNumeric: true })

const labelOf = ({ letter, name }: ComparedVariant): Phrase => [`${letter} `, { code: name }]

const PER_RUN: Record<string, (perRun: PerRun) => string> = {
  'Cost a run': ({ dollars }) => orUnknown(dollars, formatDollars),
  'Tokens a run': ({ tokens }) => orUnknown(tokens, amount),
  'Median time': ({ seconds }) => orUnknown(seconds?.median, formatSeconds),
  '95th percentile': ({ seconds }) => orUnknown(seconds?.p95, formatSeconds),
}

export interface TitledAmount {
  title: string
  text: string
}

export const amountsPerRun = ({ ranking }: ComparedVariant): TitledAmount[] =>
  Object.entries(PER_RUN).map(([title, textOf]) => ({ title, text: ranking ? textOf(ranking.perRun) : '–' }))

export const variantsTable = (variants: ComparedVariant[]): Table => ({
  columns: [{ title: 'Variant' }, ...['Pass rate', ...Object.keys(PER_RUN)].map(numeric)],
  rows: variants.map((variant) => [
    labelOf(variant),
    [variant.ranking ? withInterval(variant.ranking.passRate, percent) : 'not ranked'],
    ...amountsPerRun(variant).map(({ text }) => [text]),
  ]),
})

function metricCell(figure: MetricFigure | undefined): Phrase {
  if (!figure) return ['unknown']
  const outcome = figure.difference?.outcome
  return [withInterval(figure, formatOf(figure)) + (outcome ? `, ${outcome}` : '')]
}

export function metricsTable(variants: ComparedVariant[]): Table {
  const ranked = variants.flatMap(({ letter, ranking }) => (ranking ? { letter, ...ranking } : []))
  const names = distinct(ranked.flatMap(({ metrics }) => metrics.map(({ name }) => name)))
  return {
    columns: [{ title: 'Metric' }, ...ranked.map(({ letter }) => ({ title: letter }))],
    rows: names.map((name) => [
      [{ code: name }],
      ...ranked.map(({ metrics }) => metricCell(metrics.find((metric) => metric.name === name))),
    ]),
  }
}

const PAID_FOR = {
  agent: 'Paid for the agent',
  judges: 'For judges',
  simulatedUsers: 'For simulated users',
  savedByReplay: 'Saved by replay',
}

/** For each variant, the parts that any of them has. There are none if no model is known to have been called. */
export function amountsPaid(spent: Spending[][]): TitledAmount[][] {
  const rows = spent.flat()
  const parts = (Object.keys(PAID_FOR) as (keyof typeof PAID_FOR)[]).filter(
    (part) => rows.some(({ calls }) => calls > 0) && rows.some(IS_OF_PART[part]),
  )
  return spent.map((own) =>
    parts.map((part) => ({
      title: PAID_FOR[part],
      text: amountText(own.filter(IS_OF_PART[part])) ?? 'unknown',
    })),
  )
}

export function paidTable(variants: ComparedVariant[], spent: Spending[][]): Table {
  const amounts = amountsPaid(spent)
  const titles = (amounts[0] ?? []).map(({ title }) => title)
  return {
    columns: [{ title: 'Variant' }, { title: 'Answered by' }, ...titles.map(numeric)],
    rows: (titles.length > 0 ? variants : []).map(({ letter, models }, position) => [
      [letter],
      models.length > 0 ? models.flatMap((model, at) => [at > 0 ? ', ' : '', { code: model }]) : ['–'],
      ...amounts[position]!.map(({ text }) => [text]),
    ]),
  }
}
