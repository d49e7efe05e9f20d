// Takes each omission to its outcome.
import pLimit from 'p-limit'
import { checkSupport } from '../../../converse/agents/check-support.ts'
import type { Agent } from '../../../core/agent.ts'
import { refOf } from '../../../core/case-ref.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { formatPlace, isError } from '../../../core/problem.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import type { Audience } from '../../../engine/caller.ts'
import type { LiveAgent } from '../../../engine/live-runs.ts'
import { Scheduler } from '../../../engine/scheduler.ts'
import { allFinished } from '../../../lib/all-finished.ts'
import { checkMetricsAgainst } from '../../../score/metrics.ts'
import { dueInNextRound, suitesBlock, testSuites } from '../../../verdict/track-record/suite-test.ts'
import type { SavedPlan } from '../../saved/plan-saved.ts'
import { searchForCatch } from './catching.ts'
import type { OmissionFinding, OmissionFindings, OmissionOutcome } from './findings.ts'
import { likeliestFirst } from './likeliest.ts'
import type { Omission } from './omission.ts'
import { placeFinder } from './places.ts'
import type { OmissionPlan, ReachingCase } from './plan.ts'
import { agentWithout, type TrialRunner, trialRunner } from './trials.ts'

/** A budget that runs out leaves those that are under way unanswered, so with one they are few. */
const AT_ONCE = { freely: 16, onBudget: 2 }

const BETWEEN_NOTICES = 10

const SUITE_IN_DOUBT =
  'Track records excuse each case, but so many runs failed that the test of the whole suite might block.'

/** As when a case has a mock of the tool. */
function refusalWithout(omission: Omission, agent: Agent, cases: PlannedCase[]): OmissionOutcome | undefined {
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

async function outcomeOf(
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

export async function tryOmissions(
  { omissions, cases: all }: OmissionPlan,
  loaded: LiveAgent,
  { setup, current, parallelism }: SavedPlan,
  audience: Audience,
): Promise<OmissionFindings> {
  const { agent, services } = loaded
  const runner = trialRunner(loaded, new Scheduler(setup.options.parallelism ?? parallelism))
  const inOrder = likeliestFirst(all)
  const placeOf = placeFinder(setup.root, setup.agentFolder)
  const planned = all.map(({ evalCase }) => evalCase)
  let tried = 0

  async function findingOf({ omission, cases }: OmissionPlan['omissions'][number]): Promise<OmissionFinding> {
    const { kind, texts, agents } = omission
    const found = await outcomeOf(omission, inOrder(omission, cases), runner)
    const outcome =
      found.outcome === 'protected' ? found : (refusalWithout(omission, agent, planned) ?? found)
    if (outcome.outcome !== 'not tried' && ++tried % BETWEEN_NOTICES === 0)
      audience.delayed?.({ severity: 'notice', message: `Tried ${tried} of ${omissions.length}.` })
    return { kind, text: texts[0]!, agents, place: placeOf(omission), cases: cases.length, ...outcome }
  }

  const inTurn = pLimit(services.budget ? AT_ONCE.onBudget : AT_ONCE.freely)
  const findings = await allFinished(omissions.map((one) => inTurn(findingOf, one)))
  const { agents = [], silent = [] } = agent.inventory ?? {}
  const seen = new Set([...silent, ...all.flatMap(({ setups }) => setups.map(({ name }) => name))])
  return {
    findings,
    casesNotRun: current.length - all.length,
    agentsNotSeen: agents.filter((name) => !seen.has(name)),
    runs: runner.runsMade(),
  }
}
