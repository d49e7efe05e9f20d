import { refKey } from '../../core/case-ref.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { Complete } from '../../lib/schema-fields.ts'
import type { BaselineComparison, MetricChange } from './schema.ts'

const MOST_MOVES = 3

/** One entry for each metric, from those of single cases or of shards. */
export function poolMetricChanges(changes: MetricChange[]): Complete<MetricChange>[] {
  const distance = ({ before, after }: MetricChange['moves'][number]): number => Math.abs(after - before)
  return groupBy(changes, ({ name }) => name).map((parts) => {
    const cases = sum(parts.map((part) => part.cases))
    const meanOf = (side: 'before' | 'after'): number =>
      sum(parts.map((part) => part[side] * part.cases)) / cases
    const total = (key: 'rose' | 'fell'): number | undefined =>
      parts.some((part) => part[key] === undefined) ? undefined : sum(parts.map((part) => part[key]!))
    const moves = parts.flatMap((part) => part.moves).sort((a, b) => distance(b) - distance(a))
    return {
      name: parts[0].name,
      cases,
      before: meanOf('before'),
      after: meanOf('after'),
      rose: total('rose'),
      fell: total('fell'),
      informs: parts.every((part) => part.informs),
      moves: moves.slice(0, MOST_MOVES),
    }
  })
}

/** Every shard lists all removed cases, and its own part of the rest. Those of different baselines make no whole. */
export function mergeBaselineComparisons(
  parts: [BaselineComparison, ...BaselineComparison[]],
): Complete<BaselineComparison> | undefined {
  const { startedAt } = parts[0]
  if (parts.some((part) => part.startedAt !== startedAt)) return undefined
  const changes = new Map(parts.flatMap(({ cases }) => cases).map((change) => [refKey(change), change]))
  return {
    startedAt,
    cases: [...changes.values()],
    metrics: poolMetricChanges(parts.flatMap(({ metrics }) => metrics)),
  }
}
