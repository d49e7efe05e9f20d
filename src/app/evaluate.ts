import { addAbortListener, setMaxListeners } from 'node:events'
import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import { findAgent } from '../agents/kinds.ts'
import { CANCELLED, FaultError } from '../core/fault.ts'
import { caseKey, type Plan, type UserFunction } from '../core/plan.ts'
import { collectProblems, InputError, isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type CaseResult, RESULTS_FORMAT_VERSION, type Results } from '../core/results.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { UserCode } from '../metrics/custom/user-code.ts'
import { createModelClient } from '../models/client.ts'
import { createLimiter } from '../models/limiter.ts'
import { runPlan } from '../run/scheduler.ts'
import { decideGate } from '../verdict/decide-gate.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'
import { DEFAULT_PARALLELISM, type Options } from './options.ts'
import { foresee } from './plan/foresee.ts'
import { makePlan } from './plan/make-plan.ts'
import { maskFor } from './secrets.ts'
import { stagesOf } from './stages.ts'
import { allStarted, problemsOf } from './start-up.ts'

export interface Evaluation extends Options {
  agent: string
  evalsets: string[]
  /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
  signal?: AbortSignal
  /** The files are read and the run is about to start. */
  onPlan?: (cases: number, warnings: Problem[]) => void
  onCase?: (result: CaseResult) => void
}

type Outcome = Pick<Results, 'verdict' | 'cases' | 'faults'>

/** Runs eval sets against an agent. A run that cannot start has the verdict `error`, and its problems say why. */
export async function evaluate(evaluation: Evaluation): Promise<Results> {
  const startedAt = new Date()
  const problems: Problem[] = []
  const folder = folderOf(evaluation.agent)
  const env = collectProblems(problems, () => withEnvFile(process.env, folder)) ?? process.env
  const outcome = await run(evaluation, folder, env, problems).catch((error: unknown): Outcome => {
    problems.push(...problemsOf(error))
    return { verdict: 'error', cases: [], faults: [] }
  })
  const { cases, ...rest } = outcome
  const about = {
    agent: evaluation.agent,
    startedAt: startedAt.toISOString(),
    seconds: (Date.now() - +startedAt) / 1000,
  }
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    ...maskFor(env)({ ...rest, ...about, problems: tidyProblems(problems) }),
    cases,
  }
}

const folderOf = (agent: string): string =>
  statSync(agent, { throwIfNoEntry: false })?.isFile() ? dirname(agent) : agent

async function run(
  evaluation: Evaluation,
  folder: string,
  env: NodeJS.ProcessEnv,
  problems: Problem[],
): Promise<Outcome> {
  const mask = maskFor(env)
  const limiter = createLimiter()
  const models = createModelClient({ env, limiter, judgeModel: evaluation.judgeModel })
  const found = collectProblems(problems, () => findAgent(evaluation.agent))
  const plan = makePlan(evaluation.evalsets, folder, evaluation, problems)
  for (const evalCase of plan.cases) problems.push(...(await foresee(evalCase, models)))
  if (!found || problems.some(isError)) throw new InputError([])
  evaluation.onPlan?.(plan.cases.length, mask(tidyProblems(problems)))

  const signal = cancellation(evaluation.signal)
  const launcher = await Launcher.open(env)
  try {
    const python = findInterpreter(evaluation.python, env, folder)
    const { isolation = 'case', timeout, agentName, start } = evaluation
    const userCode = new UserCode({ launcher, python, signal })
    const opening = found.kind.open(found.location, {
      launcher,
      limiter,
      python,
      isolation,
      timeout,
      signal,
      env,
      agentName,
      start,
    })
    await allStarted([opening, ...userFunctionsOf(plan).map((code) => userCode.check(code))], signal)
    const agent = await opening

    const stages = stagesOf({ agent, userCode, models, signal })
    const decide: typeof stages.decide = async (evalCase, runs) => {
      const result = mask(await stages.decide(evalCase, runs))
      evaluation.onCase?.(result)
      return result
    }
    const cases = await runPlan(
      plan,
      { ...stages, decide },
      evaluation.parallelism ?? plan.parallelism ?? DEFAULT_PARALLELISM,
    )
    const faults = [...agent.faults(), ...(await userCode.faults())]
    return { ...decideGate(mask(plan.cases.map(caseKey)), cases, faults), cases }
  } finally {
    await launcher.close()
  }
}

function userFunctionsOf({ cases }: Plan): UserFunction[] {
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
