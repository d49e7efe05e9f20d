import { misfits, unrecordable } from '../converse/agents/check-support.ts'
import type { Agent } from '../core/agent.ts'
import type { Limiter } from '../core/model.ts'
import type { PlannedCase, UserFunction } from '../core/plan.ts'
import { InputError, isError, type Problem } from '../core/problem.ts'
import { shownPath } from '../lib/paths.ts'
import { UserCode } from '../score/custom/user-code.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'
import { allStarted } from './start-up.ts'
import type { SavedRuns, Task, Work } from './task.ts'

interface Needs {
  task: Task
  work: Work
  /** This shard's part of the work. */
  cases: PlannedCase[]
  env: NodeJS.ProcessEnv
  limiter: Limiter
  signal: AbortSignal
}

interface Loaded {
  source: Agent | SavedRuns
  userCode: UserCode
  metricFiles: string[]
}

/** Loads the agent and the custom metrics side by side, lends them to `use`, and then ends all their processes. */
export async function withUserCode<T>(
  { task, work, cases, env, limiter, signal }: Needs,
  problems: Problem[],
  use: (loaded: Loaded) => Promise<T>,
): Promise<T> {
  const { isolation = 'case', mode = 'live', timeout, agentName, start } = task
  const python = findInterpreter(task.python, env, task.folder)
  const launcher = await Launcher.open(env)
  const userCode = new UserCode({ launcher, python, signal })
  const functions = userFunctionsOf(cases)
  const opening = work.openSource({
    launcher,
    limiter,
    python,
    signal,
    env,
    isolation,
    timeout,
    agentName,
    start,
    mayReplay: mode === 'replay' || mode === 'cache',
    firstStateJson: cases[0]?.session.stateJson ?? '{}',
  })
  try {
    await allStarted([opening, ...functions.map((code) => userCode.check(code))], signal)
    const source = await opening
    if (typeof source !== 'function') {
      for (const evalCase of cases) problems.push(...misfits(evalCase, source))
      problems.push(...unrecordable(source, mode))
    }
    if (problems.some(isError)) throw new InputError([])
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? [])
    return await use({ source, userCode, metricFiles: [...new Set(files.map(shownPath))] })
  } finally {
    await launcher.stopWorkers()
    const source = await opening.catch(() => undefined)
    if (typeof source === 'object') await source.close?.()
    launcher.close()
  }
}

function userFunctionsOf(cases: PlannedCase[]): UserFunction[] {
  const all = cases.flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)])
  return [...new Set(all.flatMap(({ code }) => code ?? []))]
}
