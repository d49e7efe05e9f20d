// What the comparison says of each variant, in sentences.
import { count } from '../../../lib/wording.ts'
import type { Entry, Phrase } from '../../../text/section.ts'
import type { ComparedVariant, Comparison, Ranking } from '../comparison.ts'
import type { Outcome, PairedDifference } from '../statistics/estimate.ts'
import { amount, percent, points } from './amounts.ts'

export interface VariantFinding extends Required<Pick<Entry, 'icon' | 'label' | 'text'>> {
  variant: ComparedVariant
  outcome: Outcome | 'not ranked'
}

const ICONS = { better: '🟢', worse: '🔴', 'cannot tell': '⚪', 'not ranked': '⚠️' }

function bounds({ outcome, value, low, high }: PairedDifference): string {
  if (outcome === 'cannot tell')
    return `It may be up to ${points(low)} points lower, or ${points(high)} higher.`
  const [least, most] = value < 0 ? [high, low] : [low, high]
  return `That is ${points(value)} points ${value < 0 ? 'lower' : 'higher'}, and likely between ${points(least)} and ${points(most)}.`
}

function whatItWouldTake({ shortfall }: PairedDifference): string {
  if (!shortfall) return ''
  const { size, moreCases, moreRuns } = shortfall
  const orRuns = moreRuns ? `, or ${count(moreRuns, 'more run')} of each case` : ''
  return `To tell a difference of ${points(size)} points would take about ${count(moreCases, 'more case')}${orRuns}.`
}

function onMetrics({ metrics }: Ranking, outcome: Outcome): string {
  const names = metrics.flatMap(({ name, difference }) => (difference?.outcome === outcome ? name : []))
  return names.length > 0 ? `It scores ${outcome} on ${new Intl.ListFormat('en').format(names)}.` : ''
}

function onMoney({ perRun: { dollars } }: Ranking, { perRun: { dollars: before } }: Ranking): string {
  if (dollars === undefined || !before) return ''
  const ratio = dollars / before
  if (Math.abs(ratio - 1) < 0.05) return 'Its runs cost about the same.'
  if (ratio >= 2) return `Its runs cost ${amount(Number(ratio.toPrecision(2)))} times as much.`
  return `Its runs cost ${percent(Math.abs(ratio - 1))} ${ratio < 1 ? 'less' : 'more'}.`
}

function findingOf(variant: ComparedVariant, reference?: ComparedVariant): Omit<VariantFinding, 'icon'>[] {
  const { letter, ranking, whyNotRanked = '' } = variant
  if (!ranking)
    return [{ variant, outcome: 'not ranked', label: `${letter} is not ranked`, text: whyNotRanked }]
  const { difference, value } = ranking.passRate
  if (!difference || !reference?.ranking) return []
  const { outcome } = difference
  const sentences = [
    `${percent(value)} of its runs pass, against ${percent(reference.ranking.passRate.value)}.`,
    bounds(difference),
    whatItWouldTake(difference),
    onMetrics(ranking, 'worse'),
    onMetrics(ranking, 'better'),
    onMoney(ranking, reference.ranking),
  ]
  const label =
    outcome === 'cannot tell'
      ? `Cannot tell ${letter} from ${reference.letter} by pass rate`
      : `${letter} is ${outcome} than ${reference.letter}`
  return [{ variant, outcome, label, text: sentences.filter(Boolean).join(' ') }]
}

export function findingsOf({ variants, reference }: Comparison): VariantFinding[] {
  const first = variants.find(({ letter }) => letter === reference)
  return variants
    .flatMap((variant) => findingOf(variant, first))
    .map((finding) => ({ ...finding, icon: ICONS[finding.outcome] }))
}

export function titleOf({ status, variants, reference }: Comparison, findings: VariantFinding[]): Phrase {
  if (status === 'error') return ['The comparison could not be made']
  const first = variants.find(({ letter }) => letter === reference)
  if (!first) return ['No variant can be ranked']
  const clauses = findings.map(({ variant: { name }, outcome }): Phrase => {
    if (outcome === 'not ranked') return [{ code: name }, ' is not ranked']
    if (outcome === 'cannot tell') return ['Cannot tell ', { code: name }, ' from ', { code: first.name }]
    return [{ code: name }, ` is ${outcome} than `, { code: first.name }]
  })
  if (clauses.length === 1) return clauses[0]!
  const tallies = Object.keys(ICONS).flatMap((outcome) => {
    const letters = findings.flatMap((one) => (one.outcome === outcome ? one.variant.letter : []))
    return letters.length > 0 ? `${letters.join(', ')} ${outcome}` : []
  })
  return ['Against ', { code: first.name }, `: ${tallies.join('; ')}`]
}
