// What `--leave-out` would run, and what that would cost, by the saved run alone.
import type { AgentDetails } from '../../../core/invocation.ts'
import { addUp, type Spending } from '../../../core/spending.ts'
import { sum } from '../../../lib/exact-arithmetic.ts'
import { memoize } from '../../../lib/memoize.ts'
import type { Specimen } from '../trials/specimens.ts'
import { findOmissions } from './find-omissions.ts'
import type { OmissionEstimate } from './findings.ts'
import { type Omission, setupsIn } from './omission.ts'

export interface ReachingCase extends Specimen {
  /** Of the agents that its saved runs reached. */
  setups: AgentDetails[]
}

export interface OmissionPlan {
  cases: ReachingCase[]
  /** Each with the cases that reach one of its agents. */
  omissions: { omission: Omission; cases: ReachingCase[] }[]
  estimate: OmissionEstimate
}

/** A call that was replayed would now be paid for. */
const times = (runs: number, { role, model, calls, tokens, dollars }: Spending): Spending => ({
  role,
  model,
  calls: calls * runs,
  tokens: tokens && tokens * runs,
  dollars: dollars && dollars * runs,
})

export function planOmissions(passed: Specimen[], spentOn: (specimen: Specimen) => Spending[]): OmissionPlan {
  // Most cases have the same setups, and so share one copy of each.
  const shared = memoize((json) => JSON.parse(json) as AgentDetails)
  const cases = passed.map((one) => ({
    ...one,
    setups: [
      ...new Set(
        one
          .realRuns()
          .flatMap(setupsIn)
          .map((setup) => shared(JSON.stringify(setup))),
      ),
    ],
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
      spending: addUp(due.flatMap(({ one, runs }) => spentOn(one).map((row) => times(runs, row)))),
    },
  }
}
