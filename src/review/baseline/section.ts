import type { CaseRef } from '../../core/case-ref.ts'
import { capitalized } from '../../lib/wording.ts'
import { refNamer } from '../../text/case-names.ts'
import { formatScore } from '../../text/score-text.ts'
import type { Entry, Section, Table } from '../../text/section.ts'
import { chanceText, onChance } from './chance.ts'
import {
  type BaselineComparison,
  CASE_CHANGES,
  type CaseChange,
  type MetricChange,
  type Standing,
} from './schema.ts'

const CHANGE_ICONS: Record<CaseChange['kind'], string> = {
  'newly failing': '❌',
  'newly passing': '✅',
  added: '➕',
  removed: '➖',
  'still failing': '🔁',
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
  const entries = CASE_CHANGES.flatMap((kind): Entry[] => {
    const changes = baseline.cases.filter((change) => change.kind === kind)
    const label = `${capitalized(kind)} (${changes.length.toLocaleString('en-US')})`
    const names = changes.map((change) => ({ name: nameOf(change), note: noteOn(change) }))
    return changes.length > 0 ? [{ icon: CHANGE_ICONS[kind], label, names }] : []
  })
  return [
    {
      title: [`Since the baseline of ${baseline.startedAt.slice(0, 10)}`],
      noun: 'change',
      role: 'context',
      entries:
        entries.length > 0
          ? [...entries, ...onChance(baseline.cases, trackRecord !== undefined)]
          : [{ text: 'No case changed its outcome.' }],
      table: tableOfMoves(baseline.metrics, nameOf),
    },
  ]
}

const tally = ({ passedRuns, runs }: Standing): string => `${passedRuns} of ${runs}`

/** What to know about a change besides its kind; often nothing. */
function noteOn({ kind, before, after, wasFlaky, beyondChance }: CaseChange): string {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1
  return [
    kind === 'added' && (after?.passed ? 'passes' : 'blocks'),
    kind === 'removed' && !before?.passed && 'was failing',
    isRepeated && `${[before, after].flatMap((one) => (one ? tally(one) : [])).join(' → ')} runs passed`,
    wasFlaky && 'already flaky',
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
  return `${sign}${Number(size.toFixed(3))}`
}
