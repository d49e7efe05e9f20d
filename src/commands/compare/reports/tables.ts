import { distinct } from '../../../lib/group-by.ts'
import { formatDollars } from '../../../text/money-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { Phrase, Table } from '../../../text/section.ts'
import type { ComparedVariant, MetricFigure } from '../comparison.ts'
import { amount, formatOf, orUnknown, percent, withInterval } from './amounts.ts'

const numeric = (title: string): Table['columns'][number] => ({ title, isNumeric: true })

const labelOf = ({ letter, name }: ComparedVariant): Phrase => [`${letter} `, { code: name }]

function figuresOf({ ranking }: ComparedVariant): string[] {
  if (!ranking) return ['not ranked', '–', '–', '–', '–']
  const { dollars, tokens, seconds } = ranking.perRun
  return [
    withInterval(ranking.passRate, percent),
    orUnknown(dollars, formatDollars),
    orUnknown(tokens, amount),
    orUnknown(seconds?.median, formatSeconds),
    orUnknown(seconds?.p95, formatSeconds),
  ]
}

export const variantsTable = (variants: ComparedVariant[]): Table => ({
  columns: [
    { title: 'Variant' },
    ...['Pass rate', 'Cost a run', 'Tokens a run', 'Median time', '95th percentile'].map(numeric),
  ],
  rows: variants.map((variant) => [labelOf(variant), ...figuresOf(variant).map((text) => [text])]),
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

/** It has no rows if no model is known to have been called. */
export function paidTable(variants: ComparedVariant[]): Table {
  const parts = (Object.keys(PAID_FOR) as (keyof typeof PAID_FOR)[]).filter((part) =>
    variants.some(({ paid }) => paid[part] !== 0),
  )
  const isNews = variants.some(({ models, paid }) => models.length > 0 || Object.values(paid).some(Boolean))
  return {
    columns: [
      { title: 'Variant' },
      { title: 'Answered by' },
      ...parts.map((part) => numeric(PAID_FOR[part])),
    ],
    rows: (isNews ? variants : []).map(({ letter, models, paid }) => [
      [letter],
      models.length > 0 ? models.flatMap((model, at) => [at > 0 ? ', ' : '', { code: model }]) : ['–'],
      ...parts.map((part) => [orUnknown(paid[part], formatDollars)]),
    ]),
  }
}
