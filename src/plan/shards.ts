import { caseKey } from '../core/case-ref.ts'
import type { PlannedCase } from '../core/plan.ts'
import { digestOf, shortDigestOf } from '../lib/digest.ts'
import { canonicalText } from '../text/canonical-text.ts'

/** Not `localeCompare`, whose order depends on the machine. */
const byKey = (a: PlannedCase, b: PlannedCase): number => (caseKey(a) < caseKey(b) ? -1 : 1)

const workOf = ({ turns, scenario, simulator, repeats }: PlannedCase): number =>
  repeats.runs * (scenario ? Math.max(simulator.maxAllowedInvocations, 1) : turns.length)

const deckOf = (cases: PlannedCase[]): PlannedCase[] =>
  cases.toSorted((a, b) => workOf(b) - workOf(a) || byKey(a, b))

/** The same for the same cases and settings, on any machine and in whatever order their files are named. */
export const digestOfPlan = (cases: PlannedCase[]): string =>
  shortDigestOf(
    deckOf(cases)
      .map((evalCase) => digestOf(canonicalText(evalCase)))
      .join(),
  )

/** Cases are dealt like cards, longest first, so that shards are even both in number and in work. */
export function takeShard(
  cases: PlannedCase[],
  { index, total }: { index: number; total: number },
): PlannedCase[] {
  const hand = new Set(deckOf(cases).filter((_, position) => position % total === index - 1))
  return cases.filter((evalCase) => hand.has(evalCase))
}

export const allShards = (cases: PlannedCase[], total: number): PlannedCase[][] =>
  Array.from({ length: total }, (_, before) => takeShard(cases, { index: before + 1, total }))
