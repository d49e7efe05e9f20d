import type { ScoredRun } from '../../src/core/case-result.ts'
import type { Fault } from '../../src/core/fault.ts'
import type { Criterion, RepeatPolicy } from '../../src/core/plan.ts'
import { type MetricScore, type Scored, unscored } from '../../src/core/score.ts'
import { storedRun } from '../../src/core/stored-case.ts'
import { decideCase, type VerdictContext } from '../../src/verdict/decide-case.ts'
import { decideRun } from '../../src/verdict/decide-run.ts'
import { at, plannedCase, repeats, transcript } from '../support/cases.ts'

export const CRASH: Fault = { cause: 'agent', message: 'The tool threw.', remedy: 'Fix it.' }
export const OUTAGE: Fault = { cause: 'judge', message: 'The judge is down.', remedy: 'Wait.' }
export const CODE = { name: 'checks.mine', searchPath: [], place: at(9) }

export const score = (status: Scored['status'], value: number | null): MetricScore => ({
  status,
  value,
  turns: [{ status, value }],
})
export const PASS = score('PASSED', 1)
export const FAIL = score('FAILED', 0)
export const GAP: MetricScore = { ...unscored(OUTAGE), turns: [] }

export const ran = (scores: ScoredRun['scores']): ScoredRun => ({ transcript: transcript(), scores })
export const crashed = (crash = CRASH): ScoredRun => ({ transcript: transcript([], { crash }), scores: {} })

export const decide = (
  criteria: Criterion[],
  runs: ScoredRun[],
  policy: Partial<RepeatPolicy> = {},
  context: Partial<VerdictContext> = {},
) => {
  const evalCase = plannedCase({ criteria, repeats: repeats({ runs: runs.length, ...policy }) })
  return decideCase(
    evalCase,
    runs.map((run) => storedRun(decideRun(evalCase, run))),
    {
      traits: () => ({}),
      callMethod: () => Promise.reject(new Error('This test expects no custom method.')),
      ...context,
    },
  )
}
