// The pass rate, the metrics and the plot, with their scales and their figures in words.
import { groupBy } from '../../../../../lib/group-by.ts'
import type { Estimate } from '../../../../../lib/statistics/estimate.ts'
import type { ComparedVariant, Figure } from '../../../comparison.ts'
import { formatOf, percent, points, withInterval } from '../../amounts.ts'
import type { Plot } from '../../plot.ts'
import type { EstimateView, MeasureView, PlotView } from '../page/view.ts'
import { scaleOver } from './scale.ts'

type AmountFormat = (value: number) => string

const signed =
  (format: AmountFormat): AmountFormat =>
  (value) =>
    value === 0 ? '0' : (value < 0 ? '−' : '+') + format(Math.abs(value))

const endsOf = (estimates: Estimate[]): number[] => estimates.flatMap(({ low, high }) => [low, high])

export function estimateView(estimate: Estimate, format: AmountFormat): EstimateView {
  const { value, low, high } = estimate
  const text = format(value)
  return { value, low, high, text, interval: withInterval(estimate, format).slice(text.length).trim() }
}

/** `figures` holds those of the ranked variants, by letter. */
function measureView(
  { name, unit, isShare = false }: Pick<MeasureView, 'name' | 'unit'> & { isShare?: boolean },
  figures: [letter: string, Figure | undefined][],
  format: AmountFormat,
): MeasureView {
  const formatDifference = signed(isShare ? points : format)
  const known = figures.flatMap(([, figure]) => figure ?? [])
  const differences = known.flatMap(({ difference }) => difference ?? [])
  // Beside a difference of tenths, the third digit of one in hundredths is noise.
  const isCoarse = !isShare && endsOf(differences).some((end) => Math.abs(end) >= 0.1)
  const formatBriefly: AmountFormat = (value) =>
    formatDifference(isCoarse && Math.abs(value) < 0.1 ? Number(value.toPrecision(1)) : value)
  return {
    name,
    unit,
    scale: scaleOver(endsOf(known), format),
    differences:
      differences.length > 0
        ? { scale: scaleOver([0, ...endsOf(differences)], formatDifference), areInPoints: isShare }
        : undefined,
    rows: figures.map(([letter, figure]) => ({
      letter,
      estimate: figure && estimateView(figure, format),
      difference: figure?.difference && {
        ...estimateView(figure.difference, formatBriefly),
        outcome: figure.difference.outcome,
      },
    })),
  }
}

/** The pass rate comes first. */
export function measureViews(variants: ComparedVariant[]): MeasureView[] {
  const ranked = variants.flatMap(({ letter, ranking }) => (ranking ? { letter, ...ranking } : []))
  if (ranked.length === 0) return []
  const ofMetrics = groupBy(
    ranked.flatMap(({ metrics }) => metrics),
    ({ name }) => name,
  ).map(([metric]) =>
    measureView(
      { ...metric, unit: metric.isShare ? 'runs that passed it' : metric.unit && `${metric.unit}s` },
      ranked.map(({ letter, metrics }) => [letter, metrics.find(({ name }) => name === metric.name)]),
      formatOf(metric),
    ),
  )
  const passRates = ranked.map(({ letter, passRate }): [string, Figure] => [letter, passRate])
  return [measureView({ name: 'Pass rate', isShare: true }, passRates, percent), ...ofMetrics]
}

export const plotView = ({ axis, format, points: plotted }: Plot): PlotView => ({
  axis,
  costs: scaleOver([0, ...plotted.map(({ cost }) => cost)], format),
  passRates: scaleOver(endsOf(plotted.map(({ passRate }) => passRate)), percent),
  points: plotted.map((point) => ({
    ...point,
    costText: format(point.cost),
    passRate: estimateView(point.passRate, percent),
  })),
})
