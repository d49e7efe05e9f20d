// Takes one omission to its outcome.
import { checkSupport } from '../../../converse/agents/check-support.ts'
import type { Agent } from '../../../core/agent.ts'
import { refOf } from '../../../core/case-ref.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { formatPlace, isError } from '../../../core/problem.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import { checkMetricsAgainst } from '../../../score/metrics.ts'
import { dueInNextRound, suitesBlock, testSuites } from '../../../verdict/track-record/suite-test.ts'
import { searchForCatch } from './catching.ts'
import type { OmissionOutcome } from './findings.ts'
import type { Omission } from './omission.ts'
import type { ReachingCase } from './plan.ts'
import { agentWithout, type TrialRunner } from './trials.ts'

const SUITE_IN_DOUBT =
  'Track records excuse each case, but so many runs failed that the test of the whole suite might block.'

/** As when a case has a mock of the tool. */
export function refusalWithout(
  omission: Omission,
  agent: Agent,
  cases: PlannedCase[],
): OmissionOutcome | undefined {
  if (omission.kind !== 'tool') return undefined
  const lesser = agentWithout(agent, omission)
  const error = [...checkSupport(lesser, cases, {}), ...checkMetricsAgainst(lesser, cases)].find(isError)
  return (
    error && {
      outcome: 'protected',
      why: [error.place && formatPlace(error.place), error.message].filter(Boolean).join(': '),
    }
  )
}

function isSuiteInDoubt(results: StoredCase[]): boolean {
  const tests = testSuites(results, undefined)
  return tests !== undefined && (suitesBlock(tests) || dueInNextRound(results, 1, false).size > 0)
}

export async function examine(
  omission: Omission,
  cases: ReachingCase[],
  runner: TrialRunner,
): Promise<OmissionOutcome> {
  const passes: StoredCase[] = []
  const search = await searchForCatch(cases, {
    control: runner.control,
    async withOmission(one) {
      const { trial, result } = await runner.withOmission(omission, one)
      if (result?.status === 'PASSED') passes.push(result)
      return trial
    },
  })
  if (search.outcome === 'protected') return { ...search, by: refOf(search.by.evalCase) }
  if (search.outcome !== 'unprotected') return { ...search, at: refOf(search.at.evalCase) }
  if (isSuiteInDoubt(passes)) return { outcome: 'unclear', why: SUITE_IN_DOUBT }
  return { ...search, wavered: search.wavered.map(({ evalCase }) => refOf(evalCase)) }
}
