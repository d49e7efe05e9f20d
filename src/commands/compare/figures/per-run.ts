import { mean } from '../../../lib/exact-arithmetic.ts'
import type { PerRun } from '../comparison.ts'
import type { RunFacts } from './run-facts.ts'

/** The least value that this share of the runs does not exceed. */
const percentile = (sorted: number[], share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!

/** `cases` holds the runs of each case. An amount is given only if every run tells it. */
export function perRunOf(cases: RunFacts[][]): PerRun {
  function known(amount: 'dollars' | 'tokens' | 'seconds'): number[][] | undefined {
    const values = cases.map((runs) => runs.flatMap((run) => run[amount] ?? []))
    return values.every(({ length }, at) => length === cases[at]!.length) ? values : undefined
  }
  const [dollars, tokens] = [known('dollars'), known('tokens')].map(
    (values) => values && mean(values.map(mean)),
  )
  const times = known('seconds')
    ?.flat()
    .sort((a, b) => a - b)
  return {
    dollars,
    tokens,
    seconds: times && { median: percentile(times, 0.5), p95: percentile(times, 0.95) },
  }
}
