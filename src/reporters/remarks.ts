import type { CaseResult } from '../core/results.ts'
import { flakiness } from '../verdict/flakiness.ts'
import { faultsOfRun } from './blockers.ts'
import { groupBy } from './outcome.ts'
import { count } from './plain-text.ts'

/** Something that blocks nothing, but that a reader needs in order to trust the verdict. */
export interface Remark {
  kind: 'Flaky' | 'Tolerance' | 'Skipped metric' | 'Turn limit' | 'Caveat'
  text: string
}

const KINDS: Remark['kind'][] = ['Skipped metric', 'Tolerance', 'Flaky', 'Turn limit', 'Caveat']

const percent = (share: number): string => `${Math.round(share * 100)}%`

function flaky(result: CaseResult): Remark[] {
  const found = flakiness(result)
  if (!found) return []
  const [low, high] = found.interval
  const text = `passed ${found.passed} of ${found.decided} runs (95% interval: ${percent(low)} to ${percent(high)})`
  return [{ kind: 'Flaky', text }]
}

function tolerated({ runs, maxCrashedRuns, fault }: CaseResult): Remark[] {
  const lost = runs.flatMap((run) => faultsOfRun(run).slice(0, 1))
  if (maxCrashedRuns === 0 || fault || lost.length === runs.length) return []
  const tally = `${lost.length} of ${count(runs.length, 'run')} crashed or went unscored`
  const why = lost[0] ? `: ${lost[0].fault.message}` : ''
  return [{ kind: 'Tolerance', text: `${tally}, and max_crashed_runs allows ${maxCrashedRuns}${why}` }]
}

const turnLimit = ({ runs }: CaseResult): Remark[] =>
  runs.some(({ transcript }) => transcript.reachedTurnLimit)
    ? [{ kind: 'Turn limit', text: 'max_allowed_invocations stopped the simulated user before it was done' }]
    : []

export const remarksOf = (result: CaseResult): Remark[] => [
  ...result.skipped.map(({ metric, reason }): Remark => ({
    kind: 'Skipped metric',
    text: `${metric}: ${reason}`,
  })),
  ...tolerated(result),
  ...flaky(result),
  ...turnLimit(result),
  ...result.metrics.flatMap(({ name, caveat }): Remark[] =>
    caveat ? [{ kind: 'Caveat', text: `${name}: ${caveat}` }] : [],
  ),
]

/** Each remark once, with the cases that it is about. A caveat is about its metric, so it lists none. */
export function allRemarks(cases: CaseResult[]): (Remark & { cases: CaseResult[] })[] {
  const all = cases.flatMap((result) => remarksOf(result).map((remark) => ({ remark, result })))
  return groupBy(all, ({ remark }) => `${remark.kind}:${remark.text}`)
    .map((group) => {
      const { remark } = group[0]
      return { ...remark, cases: remark.kind === 'Caveat' ? [] : group.map(({ result }) => result) }
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}
