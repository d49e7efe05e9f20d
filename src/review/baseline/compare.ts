import type { BaselineComparison, CaseChange, MetricChange, Standing } from '../../core/comparisons.ts'
import { caseKey } from '../../core/plan.ts'
import type { CaseResult, Results } from '../../core/results.ts'
import { valueOf } from '../../core/score.ts'
import { flakiness } from '../../verdict/flakiness.ts'

const MOST_MOVES = 3

const standingOf = ({ status, runs }: CaseResult): Standing => ({
  passed: status === 'PASSED',
  passedRuns: runs.filter((run) => run.status === 'PASSED').length,
  runs: runs.length,
})

function caseChange(kind: CaseChange['kind'], before?: CaseResult, after?: CaseResult): CaseChange {
  const { set, id } = (after ?? before)!
  return {
    kind,
    file: set.file,
    id,
    before: before && standingOf(before),
    after: after && standingOf(after),
    wasFlaky: before && flakiness(before) && true,
  }
}

function changeOf(before: CaseResult, after: CaseResult): CaseChange[] {
  const passedBefore = before.status === 'PASSED'
  if (after.status === 'PASSED') return passedBefore ? [] : [caseChange('newly passing', before, after)]
  return [caseChange(passedBefore ? 'newly failing' : 'still failing', before, after)]
}

/** Each metric of one case that has a number both times. */
function metricChangesOf(before: CaseResult, after: CaseResult): MetricChange[] {
  const earlier = [...before.metrics, ...before.crossRun]
  return [...after.metrics, ...after.crossRun].flatMap(({ name, method, score }) => {
    // A share of passing runs and a mean score are not the same kind of number.
    const counterpart = earlier.find((metric) => metric.name === name && metric.method === method)
    const [was, is] = [counterpart ? valueOf(counterpart.score) : null, valueOf(score)]
    if (was === null || is === null) return []
    const values = { before: was, after: is }
    const moves = was === is ? [] : [{ file: after.set.file, id: after.id, ...values }]
    return { name, cases: 1, ...values, informs: score.status === 'INFORMATIONAL', moves }
  })
}

/** One entry for each metric, from those of single cases or of shards. */
function pool(changes: MetricChange[]): MetricChange[] {
  const distance = ({ before, after }: MetricChange['moves'][number]): number => Math.abs(after - before)
  return [...new Set(changes.map(({ name }) => name))].map((name) => {
    const parts = changes.filter((change) => change.name === name)
    const cases = parts.reduce((sum, part) => sum + part.cases, 0)
    const mean = (side: 'before' | 'after'): number =>
      parts.reduce((sum, part) => sum + part[side] * part.cases, 0) / cases
    const moves = parts.flatMap((part) => part.moves).sort((a, b) => distance(b) - distance(a))
    const informs = parts.every((part) => part.informs)
    return {
      name,
      cases,
      before: mean('before'),
      after: mean('after'),
      informs,
      moves: moves.slice(0, MOST_MOVES),
    }
  })
}

/** A case that a shard or a partial run merely left out counts as neither added nor removed. */
export function compareWithBaseline(
  results: Results,
  planned: string[],
  baseline: Results,
): BaselineComparison {
  const earlier = new Map(baseline.cases.map((result) => [caseKey(result), result]))
  const plannedThen = baseline.partial ? undefined : new Set(baseline.shard?.cases ?? earlier.keys())
  const plannedNow = results.partial ? undefined : new Set(planned)
  const pairs = results.cases.flatMap((after) => {
    const before = earlier.get(caseKey(after))
    return before ? [{ before, after }] : []
  })
  const added = results.cases.filter((result) => plannedThen && !plannedThen.has(caseKey(result)))
  const removed = baseline.cases.filter((result) => plannedNow && !plannedNow.has(caseKey(result)))
  return {
    startedAt: baseline.startedAt,
    cases: [
      ...pairs.flatMap(({ before, after }) => changeOf(before, after)),
      ...added.map((result) => caseChange('added', undefined, result)),
      ...removed.map((result) => caseChange('removed', result)),
    ],
    metrics: pool(pairs.flatMap(({ before, after }) => metricChangesOf(before, after))),
  }
}

/** Every shard lists all removed cases, and its own part of the rest. */
export function mergeBaselineComparisons(parts: BaselineComparison[]): BaselineComparison | undefined {
  if (!parts[0]) return undefined
  const cases = new Map(parts.flatMap((part) => part.cases).map((one) => [`${one.file}:${one.id}`, one]))
  const metrics = pool(parts.flatMap((part) => part.metrics))
  return { startedAt: parts[0].startedAt, cases: [...cases.values()], metrics }
}
