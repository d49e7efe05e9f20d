import type { CaseRef } from '../../core/case-ref.ts'
import { capitalized, count } from '../../lib/wording.ts'
import { refNamer } from '../../text/case-names.ts'
import { formatScore } from '../../text/score-text.ts'
import type { Entry, Section, Table } from '../../text/section.ts'
import { chanceText, onChance } from './chance.ts'
import type { BaselineComparison, CaseChange, MetricChange, Standing } from './schema.ts'
import { trendOfChange } from './trend.ts'

/** In the order in which reports tell them. */
const ICONS = {
  'newly failing': '❌',
  'still failing, and worse': '📉',
  'newly passing': '✅',
  'still failing, but better': '📈',
  added: '➕',
  removed: '➖',
}

function headingOf(change: CaseChange): keyof typeof ICONS | 'unchanged' {
  if (change.kind !== 'still failing') return change.kind
  const trend = trendOfChange(change)
  if (trend === 'worse') return 'still failing, and worse'
  return trend === 'better' ? 'still failing, but better' : 'unchanged'
}

/** Time always moves a little, which by itself is no news. */
const NOTABLE_SHARE = 0.1

/** What changed since the baseline: cases, then scores, then tokens and time. */
export function baselineSection({
  baseline,
  plan,
  trackRecord,
}: {
  baseline?: BaselineComparison
  plan: CaseRef[]
  trackRecord?: object
}): Section[] {
  if (!baseline) return []
  const nameOf = refNamer([...plan, ...baseline.cases])
  const under = (heading: string): CaseChange[] => baseline.cases.filter((one) => headingOf(one) === heading)
  const changed = Object.entries(ICONS).flatMap(([heading, icon]): Entry[] => {
    const changes = under(heading)
    const label = `${capitalized(heading)} (${changes.length.toLocaleString('en-US')})`
    const names = changes.map((change) => ({ name: nameOf(change), note: noteOn(change) }))
    return changes.length > 0 ? [{ icon, label, names }] : []
  })
  const same = under('unchanged').length
  const unchanged = same > 0 ? [{ text: `${count(same, 'case')} still failed, much as before.` }] : []
  return [
    {
      title: [`Since the baseline of ${baseline.startedAt.slice(0, 10)}`],
      noun: 'change',
      role: 'context',
      entries: [
        ...(changed.length > 0 ? changed : [{ text: 'No case changed its outcome.' }]),
        ...unchanged,
        ...onChance(baseline.cases, trackRecord !== undefined),
      ],
      table: tableOfMoves(baseline.metrics, nameOf),
    },
  ]
}

const tally = ({ passedRuns, runs }: Standing): string => `${passedRuns} of ${runs}`

/** What to know about a change besides its kind; often nothing. */
function noteOn({
  kind,
  before,
  after,
  wasFlaky,
  losses = [],
  gains = [],
  beyondChance,
}: CaseChange): string {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1
  const isLevel = before && after && tally(before) === tally(after)
  return [
    kind === 'added' && (after?.passed ? 'passes' : 'blocks'),
    kind === 'removed' && !before?.passed && 'was failing',
    isRepeated &&
      !isLevel &&
      `${[before, after].flatMap((one) => (one ? tally(one) : [])).join(' → ')} runs passed`,
    // Where fewer runs pass, that is reason enough.
    ...(before && after && after.passedRuns * before.runs < before.passedRuns * after.runs ? [] : losses),
    ...(isLevel ? gains : []),
    kind !== 'still failing' && wasFlaky && 'already flaky',
    beyondChance && `more than chance explains ${beyondChance}`,
  ]
    .filter(Boolean)
    .join(', ')
}

function tableOfMoves(metrics: MetricChange[], nameOf: (ref: CaseRef) => string): Table {
  const moved = metrics
    .filter(({ moves }) => moves.length > 0)
    .sort((a, b) => Number(a.informs) - Number(b.informs))
  const isNews = ({ informs, before, after }: MetricChange): boolean =>
    !informs || Math.abs(after - before) > NOTABLE_SHARE * before
  return {
    columns: [
      { title: 'Mean per case' },
      { title: 'Baseline → now', isNumeric: true },
      { title: 'Change', isNumeric: true },
      { title: 'Over all cases' },
      { title: 'Moved most' },
    ],
    rows: moved.map((metric) => [
      [metric.name],
      [`${formatScore(metric.before)} → ${formatScore(metric.after)}`],
      [differenceText(metric)],
      [chanceText(metric)],
      metric.moves.flatMap((move) => [', ', { code: nameOf(move) }]).slice(1),
    ]),
    foldedAs: moved.some(isNews) ? undefined : 'Small changes in tokens and time',
  }
}

/** A score moves by an amount; tokens and time by a share. */
function differenceText({ before, after, informs }: MetricChange): string {
  const sign = after < before ? '−' : '+'
  const size = Math.abs(after - before)
  if (informs && before > 0) return `${sign}${Math.round((100 * size) / before)}%`
  return `${sign}${Number(size < 0.01 ? size.toPrecision(2) : size.toFixed(3))}`
}
