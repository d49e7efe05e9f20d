import { addAbortListener, setMaxListeners } from 'node:events'
import type { AgentSetup } from '../agents/kind.ts'
import type { Agent } from '../core/agent.ts'
import { CANCELLED, FaultError } from '../core/fault.ts'
import { shownPath } from '../core/paths.ts'
import { caseKey, type PlannedCase, type UserFunction } from '../core/plan.ts'
import { collectProblems, InputError, isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type CaseResult, RESULTS_FORMAT_VERSION, type Results } from '../core/results.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { UserCode } from '../metrics/custom/user-code.ts'
import { createModelClient } from '../models/client.ts'
import { createLimiter } from '../models/limiter.ts'
import { runPlan, type Stages } from '../run/scheduler.ts'
import { decideGate } from '../verdict/decide-gate.ts'
import { takeShard } from '../verdict/shards.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'
import { DEFAULT_PARALLELISM, type Options } from './options.ts'
import { misfits } from './plan/fit-agent.ts'
import { foresee } from './plan/foresee.ts'
import type { Planned } from './plan/make-plan.ts'
import { openRecordings } from './recordings.ts'
import { maskFor } from './secrets.ts'
import { conversationsWith, scoringStages } from './stages.ts'
import { allStarted, problemsOf } from './start-up.ts'

export interface Watching {
  /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
  signal?: AbortSignal
  /** Everything has loaded, and the first case is about to start. */
  onPlan?: (cases: number, warnings: Problem[]) => void
  onCase?: (result: CaseResult) => void
}

/** A plan, and where its conversations come from: an agent, or runs that were saved. */
export type Work = Planned &
  Pick<Results, 'partial' | 'inventory'> &
  ({ openAgent(setup: AgentSetup): Promise<Agent> } | { converse: Stages['converse'] })

export interface Task extends Options, Watching {
  agent: string
  /** Where the agent's `.env` and virtual environment are looked for. */
  folder: string
  /** Reads the files. What is wrong with them goes to `problems`. */
  prepare(problems: Problem[]): Work | undefined
}

type Outcome = Omit<Results, 'formatVersion' | 'agent' | 'startedAt' | 'seconds' | 'problems'>

/** Carries out a plan. One that cannot start has the verdict `error`, and its problems say why. */
export async function perform(task: Task): Promise<Results> {
  const startedAt = new Date()
  const problems: Problem[] = []
  const env = collectProblems(problems, () => withEnvFile(process.env, task.folder)) ?? process.env
  const { cases, ...outcome } = await attempt(task, env, problems).catch((error: unknown): Outcome => {
    problems.push(...problemsOf(error))
    return { verdict: 'error', cases: [], faults: [] }
  })
  const about = {
    agent: task.agent,
    startedAt: startedAt.toISOString(),
    seconds: (Date.now() - +startedAt) / 1000,
  }
  const masked = maskFor(env)({ ...outcome, ...about, problems: tidyProblems(problems) })
  return { formatVersion: RESULTS_FORMAT_VERSION, ...masked, cases }
}

async function attempt(task: Task, env: NodeJS.ProcessEnv, problems: Problem[]): Promise<Outcome> {
  const mask = maskFor(env)
  const limiter = createLimiter()
  const models = createModelClient({ env, limiter, judgeModel: task.judgeModel })
  const work = task.prepare(problems)
  const { cases: planned, stamp: shard } = takeShard(work?.cases ?? [], task.shard)
  const recordings = openRecordings(task, planned, mask, problems)
  for (const evalCase of planned)
    problems.push(...(await foresee(evalCase, models, { keyless: task.mode === 'replay' })))
  if (!work || problems.some(isError)) throw new InputError([])
  if (shard && planned.length === 0 && work.cases.length > 0)
    return { verdict: 'passed', cases: [], faults: [], shard }

  const signal = cancellation(task.signal)
  const python = findInterpreter(task.python, env, task.folder)
  const launcher = await Launcher.open(env)
  const userCode = new UserCode({ launcher, python, signal })
  const functions = userFunctionsOf(planned)
  const setup = { ...task, launcher, limiter, python, signal, env, ...agentNeeds(task, planned) }
  const opening = 'openAgent' in work ? work.openAgent(setup) : undefined
  try {
    await allStarted([opening, ...functions.map((code) => userCode.check(code))], signal)
    const agent = await opening
    if (agent)
      problems.push(...planned.flatMap((evalCase) => misfits(evalCase, agent)), ...unrecordable(agent, task))
    if (problems.some(isError)) throw new InputError([])
    task.onPlan?.(planned.length, mask(tidyProblems(problems)))

    const services = { userCode, models, recordings, signal }
    const scoring = scoringStages(services)
    const stages: Stages = {
      converse: 'converse' in work ? work.converse : conversationsWith(agent as Agent, services),
      score: scoring.score,
      async decide(evalCase, runs) {
        const result = mask(await scoring.decide(evalCase, runs))
        recordings?.close(evalCase, result, { agentRan: agent !== undefined })
        task.onCase?.(result)
        return result
      },
    }
    const cases = await runPlan(
      { cases: planned },
      stages,
      task.parallelism ?? work.parallelism ?? DEFAULT_PARALLELISM,
    )
    const faults = [...(agent?.faults() ?? []), ...(await userCode.faults()), ...(recordings?.faults() ?? [])]
    return {
      ...decideGate(mask(planned.map(caseKey)), cases, faults),
      cases,
      shard,
      partial: work.partial,
      inventory: agent?.inventory ?? work.inventory,
      recordings: recordings?.summary(),
      metricFiles: [
        ...new Set(functions.flatMap((code) => userCode.locate(code).address.file ?? []).map(shownPath)),
      ],
    }
  } finally {
    await launcher.close()
    await opening?.then(
      (agent) => agent.close?.(),
      () => {},
    )
  }
}

const agentNeeds = (
  { isolation = 'case', mode }: Task,
  [first]: PlannedCase[],
): Pick<AgentSetup, 'isolation' | 'mayReplay' | 'firstStateJson'> => ({
  isolation,
  mayReplay: mode === 'replay' || mode === 'cache',
  firstStateJson: first?.session.stateJson ?? '{}',
})

function unrecordable({ lacks }: Agent, { mode = 'live' }: Task): Problem[] {
  if (mode === 'live' || !lacks?.includes('recordings')) return []
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`
  return [{ severity: 'error', message }]
}

function userFunctionsOf(cases: PlannedCase[]): UserFunction[] {
  const all = cases.flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)])
  return [...new Set(all.flatMap(({ code }) => code ?? []))]
}

/** The caller's signal, with a reason that says in results what happened. */
function cancellation(signal: AbortSignal | undefined): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  if (signal) addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)))
  return controller.signal
}
