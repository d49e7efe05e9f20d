import { caseKey } from '../core/plan.ts'
import { collectProblems, InputError, isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type Results, RESULTS_FORMAT_VERSION } from '../core/results.ts'
import { runPlan, type Stages } from '../engine/scheduler.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { cancellation } from '../lib/abort.ts'
import { createModelClient } from '../models/client.ts'
import { createLimiter } from '../models/limiter.ts'
import { DEFAULT_PARALLELISM } from '../options/options.ts'
import { foresee } from '../plan/check-case.ts'
import { takeShard } from '../plan/shards.ts'
import { openRecordings } from '../recordings/open.ts'
import { concealerFor, type Mask, maskFor } from '../secrets/find.ts'
import { decideGate } from '../verdict/decide-gate.ts'
import { conversationsWith, scoringStages } from './stages.ts'
import { problemsOf } from './start-up.ts'
import type { Task } from './task.ts'
import { withUserCode } from './user-processes.ts'

type Outcome = Omit<Results, 'formatVersion' | 'agent' | 'startedAt' | 'seconds' | 'problems'>

/** Carries out a plan. One that cannot start has the verdict `error`, and its problems say why. */
export async function perform(task: Task): Promise<Results> {
  const startedAt = new Date()
  const problems: Problem[] = []
  const env = collectProblems(problems, () => withEnvFile(process.env, task.folder)) ?? process.env
  // A value in .env that a real variable overrides is a secret all the same.
  const overridden = collectProblems([], () => withEnvFile({}, task.folder)) ?? {}
  const mask = maskFor(env, overridden)
  const { cases, ...outcome } = await attempt(task, env, mask, problems).catch((error: unknown): Outcome => {
    problems.push(...problemsOf(error))
    return { verdict: 'error', cases: [], faults: [] }
  })
  const about = {
    agent: task.agent,
    startedAt: startedAt.toISOString(),
    seconds: (Date.now() - +startedAt) / 1000,
  }
  const masked = mask({ ...outcome, ...about, problems: tidyProblems(problems) })
  return { formatVersion: RESULTS_FORMAT_VERSION, ...masked, cases }
}

async function attempt(
  task: Task,
  env: NodeJS.ProcessEnv,
  mask: Mask,
  problems: Problem[],
): Promise<Outcome> {
  const signal = cancellation(task.signal)
  const limiter = createLimiter()
  const models = createModelClient({ env, limiter, judgeModel: task.judgeModel })

  const work = task.prepare(problems)
  const { cases: planned, stamp: shard } = takeShard(work?.cases ?? [], task.shard)
  const recordings = openRecordings(task, planned, concealerFor(env), problems)
  for (const evalCase of planned) {
    problems.push(...(await foresee(evalCase, models, { keyless: task.mode === 'replay' })))
  }
  if (!work || problems.some(isError)) throw new InputError([])
  const isSpareShard = planned.length === 0 && work.cases.length > 0
  if (isSpareShard) return { verdict: 'passed', cases: [], faults: [], shard }

  const needs = { task, cases: planned, work, env, limiter, signal }
  return withUserCode(needs, problems, async ({ source, userCode, metricFiles }) => {
    task.onPlan?.(planned.length, mask(tidyProblems(problems)))
    const agent = typeof source === 'function' ? undefined : source
    const services = { userCode, models, recordings, signal }
    const { score, decide } = scoringStages(services)
    const stages: Stages = {
      converse: typeof source === 'function' ? source : conversationsWith(source, services),
      score,
      async decide(evalCase, runs) {
        const result = mask(await decide(evalCase, runs))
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
      metricFiles,
    }
  })
}
