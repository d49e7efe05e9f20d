import { digestOfInputs } from '../converse/case-inputs.ts'
import { converse } from '../converse/converse.ts'
import { scriptedUser } from '../converse/users/scripted.ts'
import { simulatedUser } from '../converse/users/simulated.ts'
import type { Agent, RunContext } from '../core/agent.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { User } from '../core/user.ts'
import type { Stages } from '../engine/scheduler.ts'
import type { ModelClient } from '../models/client.ts'
import type { Recordings } from '../recordings/recordings.ts'
import { callCustomMethod, scoreCustomMetric } from '../score/custom/custom-metric.ts'
import type { UserCode } from '../score/custom/user-code.ts'
import { builtInMetric } from '../score/metrics.ts'
import { type Scorer, scoreRun } from '../score/score-run.ts'
import { decideCase } from '../verdict/decide-case.ts'

export interface Services {
  userCode: UserCode
  models: ModelClient
  recordings?: Recordings
  signal: AbortSignal
}

/** Fits an agent and its users into the scheduler's first stage. */
export function conversationsWith(
  agent: Agent,
  { models, recordings, signal }: Services,
): Stages['converse'] {
  function userFor({ evalCase: { scenario, simulator, turns }, deadline, tape }: RunContext): User {
    if (!scenario) return scriptedUser(turns)
    return simulatedUser(
      scenario,
      simulator,
      models.forRun(deadline.signal, { tape, onWait: () => deadline.pause() }),
    )
  }
  const tapeFor = (evalCase: PlannedCase, index: number): RunContext['tape'] =>
    recordings?.tape(evalCase, index)
  return async (evalCase, index) => ({
    ...(await converse(evalCase, index, { agent, userFor, tapeFor, signal })),
    inputs: digestOfInputs(evalCase),
  })
}

/** Fits the metrics and the rule into the other two. */
export function scoringStages({ userCode, models, recordings, signal }: Services): Omit<Stages, 'converse'> {
  const score: Scorer = (input) => {
    const { code, name } = input.criterion
    if (code) return scoreCustomMetric(userCode, code, input)
    const metric = builtInMetric(input.criterion)
    if (!metric) throw new Error(`There is no metric ${name}.`)
    return metric.score(input)
  }

  return {
    score(evalCase, index, transcript) {
      const judges = models.forRun(signal, { tape: recordings?.tape(evalCase, index) })
      return scoreRun({ evalCase, transcript, models: judges, signal }, score)
    },
    decide: (evalCase, runs) =>
      decideCase(evalCase, runs, {
        traits: (criterion) => builtInMetric(criterion) ?? {},
        callMethod: (code, summaries) => callCustomMethod(userCode, code, summaries, evalCase.timeoutSeconds),
      }),
  }
}
