// What `--leave-out` would run, and what that would cost, by the saved run alone.
import type { AgentDetails } from '../../../core/invocation.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { addUp, type Spending, UNTOLD } from '../../../core/spending.ts'
import type { StoredRun } from '../../../core/stored-case.ts'
import { sum } from '../../../lib/exact-arithmetic.ts'
import { memoize } from '../../../lib/memoize.ts'
import { findOmissions } from './find-omissions.ts'
import { type Omission, setupsIn } from './omission.ts'

/** A case that passed, with its saved runs. */
export interface PassedCase {
  evalCase: PlannedCase
  runs: StoredRun[]
}

export interface ReachingCase extends PassedCase {
  setups: AgentDetails[]
}

export interface OmissionPlan {
  cases: ReachingCase[]
  /** Each with the cases that reach one of its agents. */
  omissions: { omission: Omission; cases: ReachingCase[] }[]
  estimate: OmissionEstimate
}

/** If no case notices anything. */
export interface OmissionEstimate {
  tools: number
  paragraphs: number
  runs: number
  spending: Spending[]
}

/** What so many runs of a case would use, at the mean of its saved ones. A replayed call would now be paid for. */
function spendingOn({ runs }: PassedCase, wanted: number): Spending[] {
  const scaled = (amount: number): number => (amount * wanted) / runs.length
  return runs
    .flatMap((run) => run.read().spent ?? UNTOLD)
    .map(({ role, model, calls, tokens, dollars }) => ({
      role,
      model,
      calls: Math.ceil(scaled(calls)),
      tokens: tokens && Math.ceil(scaled(tokens)),
      dollars: dollars && scaled(dollars),
    }))
}

export function planOmissions(passed: PassedCase[]): OmissionPlan {
  // Most cases have the same setups, and so share one copy of each.
  const shared = memoize((json) => JSON.parse(json) as AgentDetails)
  const cases = passed.map((one) => ({
    ...one,
    setups: [...new Set(one.runs.flatMap(setupsIn).map((setup) => shared(JSON.stringify(setup))))],
  }))
  const found = findOmissions([...new Set(cases.flatMap(({ setups }) => setups))])
  const reaches = ({ setups }: ReachingCase, { agents }: Omission): boolean =>
    setups.some(({ name }) => agents.includes(name))
  const due = cases
    .map((one) => ({ one, runs: one.evalCase.repeats.runs * found.filter((it) => reaches(one, it)).length }))
    .filter(({ runs }) => runs > 0)
  const tools = found.filter(({ kind }) => kind === 'tool').length
  return {
    cases,
    omissions: found.map((omission) => ({ omission, cases: cases.filter((one) => reaches(one, omission)) })),
    estimate: {
      tools,
      paragraphs: found.length - tools,
      runs: sum(due.map(({ runs }) => runs)),
      spending: addUp(due.flatMap(({ one, runs }) => spendingOn(one, runs))),
    },
  }
}
