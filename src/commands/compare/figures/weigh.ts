// From the variants' results to the comparison.
import { type Spending, totalOf, UNTOLD } from '../../../core/spending.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import { distinct } from '../../../lib/group-by.ts'
import { COMPARISON_FORMAT_VERSION, type ComparedVariant, type Comparison } from '../comparison.ts'
import type { Entrant } from '../variants/entrant.ts'
import { type Dispute, disputesAmong } from './disputes.ts'
import { lineUp } from './line-up.ts'
import { rankingsOf } from './rankings.ts'
import { whyNotRanked } from './why-not-ranked.ts'

export interface Weighed {
  comparison: Comparison
  disputes: Dispute[]
  /** Of each variant. */
  spent: Spending[][]
}

export const NOTHING_WEIGHED: Weighed = {
  comparison: {
    formatVersion: COMPARISON_FORMAT_VERSION,
    status: 'error',
    cases: 0,
    leftOut: [],
    variants: [],
    disagreements: [],
  },
  disputes: [],
  spent: [],
}

/** The parts into which money is split. */
export const IS_OF_PART: Record<keyof ComparedVariant['paid'], (row: Spending) => boolean> = {
  agent: ({ role, replayed }) => role === 'agent' && !replayed,
  judges: ({ role, replayed }) => role === 'judge' && !replayed,
  simulatedUsers: ({ role, replayed }) => role === 'simulator' && !replayed,
  savedByReplay: ({ replayed = false }) => replayed,
}

function moneyIn({ results: { spent } }: Entrant): Pick<ComparedVariant, 'models' | 'paid'> {
  const dollarsOf = (part: keyof typeof IS_OF_PART): number | null =>
    (spent && totalOf(spent.filter(IS_OF_PART[part]), 'dollars')) ?? null
  return {
    models: distinct(
      (spent ?? []).flatMap(({ role, model, onBase }) => (role === 'agent' && !onBase && model) || []),
    ),
    paid: {
      agent: dollarsOf('agent'),
      judges: dollarsOf('judges'),
      simulatedUsers: dollarsOf('simulatedUsers'),
      savedByReplay: dollarsOf('savedByReplay'),
    },
  }
}

const failedIn = ({ runs }: StoredCase): string[] =>
  distinct(
    runs.flatMap((run) =>
      Object.entries(run.read().scores).flatMap(([name, { status }]) => (status === 'FAILED' ? name : [])),
    ),
  )

export function weigh(entrants: Entrant[], { areSaved }: { areSaved: boolean }): Weighed {
  const reasons = new Map(entrants.map((entrant) => [entrant, whyNotRanked(entrant.results)]))
  const whole = entrants.filter((entrant) => !reasons.get(entrant))
  const { paired, leftOut } = lineUp(whole, areSaved)
  const rankings = rankingsOf(paired)
  const letters = whole.map(({ letter }) => letter)
  const disputes = disputesAmong(paired, letters)
  const comparison: Comparison = {
    formatVersion: COMPARISON_FORMAT_VERSION,
    status: whole.length === entrants.length ? 'compared' : 'incomplete',
    reference: letters[0],
    cases: paired.length,
    leftOut,
    variants: entrants.map((entrant) => ({
      letter: entrant.letter,
      name: entrant.name,
      folder: entrant.folder,
      ...moneyIn(entrant),
      ranking: rankings[whole.indexOf(entrant)],
      whyNotRanked: reasons.get(entrant),
    })),
    disagreements: disputes.map(({ name, sides }) => ({
      name,
      tallies: sides.map(({ letter, passed, runs, result }) => ({
        letter,
        passed,
        runs,
        failed: failedIn(result),
      })),
    })),
  }
  return { comparison, disputes, spent: entrants.map(({ results }) => results.spent ?? [UNTOLD]) }
}
