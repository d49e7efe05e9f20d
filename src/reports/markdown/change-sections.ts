import type { CaseChange, MetricChange } from '../../core/comparisons.ts'
import type { Results } from '../../core/results.ts'
import { capitalized, clip, listSome } from '../../lib/wording.ts'
import {
  byKind,
  changeNamer,
  changeNote,
  differenceText,
  movedMetrics,
  shiftText,
} from '../../review/baseline/section.ts'
import type { Section } from './fit.ts'
import { code, collapsed, prose, tableRow } from './syntax.ts'

const MOST_CASES_NAMED = 15

const ICONS: Record<CaseChange['kind'], string> = {
  'newly failing': '❌',
  'newly passing': '✅',
  added: '➕',
  removed: '➖',
  'still failing': '🔁',
}

const TABLE_HEAD = [
  tableRow(['Mean per case', 'Baseline → now', 'Change', 'Moved most']),
  tableRow([':--', '--:', '--:', ':--']),
]

/** What changed since the baseline: cases, then scores, then tokens and time. */
export function changeSections(results: Results): Section[] {
  const { baseline } = results
  if (!baseline) return []
  const nameOf = changeNamer(results)
  const named = (change: Parameters<typeof nameOf>[0]): string => code(clip(nameOf(change), 100))
  const cases = byKind(baseline).map(({ kind, changes }) => {
    const names = listSome(
      changes.map((change) => named(change) + changeNote(change)),
      MOST_CASES_NAMED,
    )
    return `- ${ICONS[kind]} **${capitalized(kind)} (${changes.length.toLocaleString('en-US')})** · ${names}`
  })
  const row = (metric: MetricChange): string =>
    tableRow([
      prose(metric.name),
      shiftText(metric).replaceAll(' ', '\u00a0'),
      differenceText(metric),
      metric.moves.map(named).join(', '),
    ])
  const moved = movedMetrics(baseline)
  const table = (rows: string[]): string => [...TABLE_HEAD, ...rows].join('\n')
  return [
    {
      items: cases.length > 0 ? cases : ['No case changed its outcome.'],
      noun: 'change list',
      priority: 0,
      frame: (items) =>
        `### Since the baseline of ${prose(baseline.startedAt.slice(0, 10))}\n\n${items.join('\n')}`,
    },
    {
      items: moved.map(row),
      noun: 'score change',
      priority: 2,
      essential: true,
      // Time always moves a little, which by itself is no news.
      frame: (rows) =>
        moved.some(isNews) ? table(rows) : collapsed('Small changes in tokens and time', table(rows)),
    },
  ]
}

const NOTABLE_SHARE = 0.1

const isNews = ({ informs, before, after }: MetricChange): boolean =>
  !informs || Math.abs(after - before) > NOTABLE_SHARE * before
