import { createHash } from 'node:crypto'
import { substanceOf } from '../core/canonical-text.ts'
import { caseKey, type PlannedCase } from '../core/plan.ts'
import type { Results } from '../core/results.ts'

/** Not `localeCompare`, whose order depends on the machine. */
const byKey = (a: PlannedCase, b: PlannedCase): number => (caseKey(a) < caseKey(b) ? -1 : 1)

const workOf = ({ turns, scenario, simulator, repeats }: PlannedCase): number =>
  repeats.runs * (scenario ? Math.max(simulator.maxAllowedInvocations, 1) : turns.length)

function digestOf(cases: PlannedCase[]): string {
  const hash = createHash('sha256')
  for (const evalCase of cases) hash.update(substanceOf(evalCase))
  return hash.digest('hex').slice(0, 16)
}

/** Cases are dealt like cards, longest first, so that shards are even both in number and in work. */
export function takeShard(
  cases: PlannedCase[],
  shard: { index: number; total: number } | undefined,
): { cases: PlannedCase[]; stamp: Results['shard'] } {
  if (!shard) return { cases, stamp: undefined }
  const { index, total } = shard
  const deck = cases.toSorted((a, b) => workOf(b) - workOf(a) || byKey(a, b))
  const hand = new Set(deck.filter((_, position) => position % total === index - 1))
  return {
    cases: cases.filter((evalCase) => hand.has(evalCase)),
    stamp: { index, total, plan: digestOf(deck), cases: cases.map(caseKey) },
  }
}
