// What the comparison says of each variant, in sentences.
import { groupBy } from '../../../lib/group-by.ts'
import { count, listSome } from '../../../lib/wording.ts'
import type { Entry, Phrase } from '../../../text/section.ts'
import type { ComparedVariant, Comparison, Ranking } from '../comparison.ts'
import type { Outcome, PairedDifference } from '../statistics/estimate.ts'
import { amount, percent, points } from './amounts.ts'

export interface VariantFinding extends Required<Pick<Entry, 'icon' | 'label' | 'text'>> {
  variant: ComparedVariant
  outcome: Outcome | 'not ranked'
}

const ICONS = { better: '🟢', worse: '🔴', 'cannot tell': '⚪', 'not ranked': '⚠️' }

const referenceOf = ({ variants, reference }: Comparison): ComparedVariant | undefined =>
  variants.find(({ letter }) => letter === reference)

function bounds({ outcome, value, low, high }: PairedDifference): string {
  if (outcome === 'cannot tell')
    return `Over many such cases it could be anywhere from ${points(low)} points lower to ${points(high)} higher.`
  const [least, most] = value < 0 ? [high, low] : [low, high]
  return `That is ${points(value)} points ${value < 0 ? 'lower' : 'higher'}, and likely between ${points(least)} and ${points(most)}.`
}

function whatItWouldTake({ shortfall }: PairedDifference): string {
  if (!shortfall) return ''
  const { size, moreCases, moreRuns } = shortfall
  if (moreCases === 1)
    return `These cases would usually show a difference of ${points(size)} points, so more would add little.`
  const orRuns = moreRuns ? `, or ${count(moreRuns, 'more run')} of each case` : ''
  return `To tell a difference of ${points(size)} points would take about ${count(moreCases, 'more case')}${orRuns}.`
}

/** A few cases that fail are no proof of a worse agent, but they would still block the gate. */
function onCases({ disagreements }: Comparison, letter: string, reference: string): string {
  const pairs = disagreements.map(({ tallies }) => {
    const [own, other] = [letter, reference].map((one) => tallies.find((tally) => tally.letter === one)!)
    return { failed: own!.failed, lead: own!.passed * other!.runs - other!.passed * own!.runs }
  })
  const [losses, gains] = [pairs.filter(({ lead }) => lead < 0), pairs.filter(({ lead }) => lead > 0)]
  if (losses.length + gains.length === 0) return 'They agree on every case.'
  const byMetric = groupBy(
    losses.flatMap(({ failed }) => failed),
    String,
  ).sort((a, b) => b.length - a.length)
  const failures = byMetric.map(({ 0: name, length }) =>
    length < losses.length ? `${name} in ${length}` : name,
  )
  const less =
    losses.length > 0 ? `${count(losses.length, 'case')} (failing ${listSome(failures, 3)})` : 'no case'
  return `It passes less often on ${less}, and more often on ${gains.length > 0 ? count(gains.length, 'case') : 'none'}.`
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

function findingOf(variant: ComparedVariant, comparison: Comparison): Omit<VariantFinding, 'icon'>[] {
  const reference = referenceOf(comparison)
  const { letter, ranking, whyNotRanked = '' } = variant
  if (!ranking)
    return [{ variant, outcome: 'not ranked', label: `${letter} is not ranked`, text: whyNotRanked }]
  const { difference, value } = ranking.passRate
  if (!difference || !reference?.ranking) return []
  const { outcome } = difference
  const sentences = [
    `${percent(value)} of its runs pass, against ${percent(reference.ranking.passRate.value)}.`,
    bounds(difference),
    onCases(comparison, letter, reference.letter),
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

export const findingsOf = (comparison: Comparison): VariantFinding[] =>
  comparison.variants
    .flatMap((variant) => findingOf(variant, comparison))
    .map((finding) => ({ ...finding, icon: ICONS[finding.outcome] }))

export function titleOf(comparison: Comparison, findings: VariantFinding[]): Phrase {
  if (comparison.status === 'error') return ['The comparison could not be made']
  const first = referenceOf(comparison)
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
