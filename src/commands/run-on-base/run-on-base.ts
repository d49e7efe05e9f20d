// `--run-on-base`: runs the cases that block on the base commit's agent too. Nothing here can reach the verdict.
import { caseKey, refOf } from '../../core/case-ref.ts'
import { problemsOf } from '../../core/fault.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { formatPlace, stopOnErrors } from '../../core/problem.ts'
import { paidRows } from '../../core/spending.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { openAgentAtCommit } from '../../engine/at-commit/open-at-commit.ts'
import type { Caller } from '../../engine/caller.ts'
import { decideCases } from '../../engine/decide-cases.ts'
import { endLiveRuns, liveRuns, type LiveAgent } from '../../engine/live-runs.ts'
import { loadAgent } from '../../engine/load-agent.ts'
import type { Scheduler } from '../../engine/scheduler.ts'
import { openServices } from '../../engine/services.ts'
import { memoize } from '../../lib/memoize.ts'
import { count } from '../../lib/wording.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { blockersOf } from '../../reports/outline/blockers.ts'
import { Draft } from '../../results/draft.ts'
import type { Header } from '../../results/fields.ts'
import { type ChangeOf, findEdits } from '../../review/on-base/edits.ts'
import type { CaseOnBase } from '../../review/on-base/schema.ts'
import { type BaseCommit, type OpenBase, shortRef } from '../../review/weakening/base/base-commit.ts'
import { blamedMetrics, testSuites } from '../../verdict/track-record/suite-test.ts'
import { findingOnBase, passesOf } from './finding.ts'

interface FinishedRun extends PlanSetup, Pick<LiveAgent, 'models' | 'services'> {
  agent: string
  evalsets: string[]
  openBase: OpenBase
  scheduler: Scheduler
  cases: PlannedCase[]
  decided: StoredCase[]
  spent: Header['spent']
}

interface BaseRuns {
  commit: string
  results: StoredCase[]
  spent: Header['spent']
}

/** Never rejects. What the base's runs cost is added to the run's own `spent`. */
export async function runOnBase(run: FinishedRun, caller: Caller): Promise<Partial<Header>> {
  const { root, options, decided } = run
  const { base: ref } = options
  if (!options.runOnBase || !ref || caller.signal.aborted) return {}
  // Only the merge of all shards can tell whether their suite blocks.
  const blamed = options.shard ? [] : blamedMetrics(testSuites(decided, undefined))
  const blocking = new Map(
    decided.filter((one) => blockersOf(one, blamed).length > 0).map((one) => [caseKey(one), one]),
  )
  const cases = run.cases.filter((evalCase) => blocking.has(caseKey(evalCase)))
  if (cases.length === 0) return {}
  const here = (evalCase: PlannedCase): StoredCase => blocking.get(caseKey(evalCase))!
  const about = (evalCase: PlannedCase): Pick<CaseOnBase, 'file' | 'id' | 'here'> => ({
    ...refOf(evalCase),
    here: passesOf(here(evalCase)),
  })

  const message = `Running ${count(cases.length, 'blocking case')} on ${shortRef(ref)}.`
  caller.audience.delayed?.({ severity: 'notice', message })
  const openBase = memoize<Promise<BaseCommit>, void>(() => run.openBase(root, ref, caller.signal))
  try {
    const { commit, results, spent } = await runThere(
      { ...run, cases, openBase: () => openBase() },
      ref,
      here,
      caller,
    )
    const changeOf = await findEdits(await openBase(), run, run.evalsets, run.cases).catch(
      (): ChangeOf => () => undefined,
    )
    return {
      onBase: cases.map((evalCase, index) => ({
        ...about(evalCase),
        base: commit,
        ...findingOnBase(here(evalCase), results[index]!, blamed),
        change: changeOf(evalCase),
      })),
      spent: run.spent && [
        ...run.spent,
        ...paidRows(spent ?? []).map((row) => ({ ...row, onBase: true as const })),
      ],
    }
  } catch (error) {
    const { message: cause, place } = problemsOf(error)[0]!
    const why = place ? `${formatPlace(place)}: ${cause}` : cause
    return {
      onBase: cases.map((evalCase) => ({ ...about(evalCase), base: shortRef(ref), outcome: 'unknown', why })),
    }
  }
}

/** With processes, a scorer and a draft of its own, so that none of their faults is the run's. */
async function runThere(
  run: FinishedRun,
  ref: string,
  here: (evalCase: PlannedCase) => StoredCase,
  { signal, spool, lender }: Caller,
): Promise<BaseRuns> {
  const { cases, models, scheduler, openBase } = run
  const { env, secrets } = run.services
  using draft = new Draft(spool, { mistakes: [] })
  draft.hide(secrets)
  await using services = await openServices(
    run,
    { env, secrets, lender },
    signal,
    draft.problems,
    run.services,
  )
  const opening = openAgentAtCommit({ agent: run.agent, ref, meant: 'merge base', openBase }, cases, services)
  const { agent, scorer } = await loadAgent(opening, cases, services, draft.problems)
  stopOnErrors(draft.problems)
  const loaded = { agent, scorer, models, services, draft }
  const live = liveRuns(loaded)
  const results = await decideCases(cases, {
    ...live,
    scheduler,
    audience: {},
    // These cases are no suite, and get no rounds of their own, but as many runs as they have had.
    shards: [],
    stepsOf: (evalCase) => ({ ...live.stepsOf(evalCase), atLeast: here(evalCase).runs.length }),
    // Recordings are written on closing a case, and they are of the working tree's agent.
    close: () => undefined,
  })
  return { commit: agent.commit, results, spent: (await endLiveRuns(loaded)).spent }
}
