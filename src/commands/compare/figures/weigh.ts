// From the variants' results to the comparison.
import { type Spending, totalOf } from '../../../core/spending.ts'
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
}

function moneyIn({ results: { spent } }: Entrant): Pick<ComparedVariant, 'models' | 'paid'> {
  const dollarsOf = (isMeant: (row: Spending) => boolean | undefined): number | null =>
    (spent && totalOf(spent.filter(isMeant), 'dollars')) ?? null
  const paidFor = (role: Spending['role']): number | null =>
    dollarsOf((row) => row.role === role && !row.replayed)
  return {
    models: distinct((spent ?? []).flatMap(({ role, model }) => (role === 'agent' && model) || [])),
    paid: {
      agent: paidFor('agent'),
      judges: paidFor('judge'),
      simulatedUsers: paidFor('simulator'),
      savedByReplay: dollarsOf(({ replayed }) => replayed),
    },
  }
}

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
      tallies: sides.map(({ letter, passed, runs }) => ({ letter, passed, runs })),
    })),
  }
  return { comparison, disputes }
}
