import type { Agent, RunContext } from '../core/agent.ts'
import type { User } from '../core/user.ts'
import { callCustomMethod, scoreCustomMetric } from '../metrics/custom/custom-metric.ts'
import type { UserCode } from '../metrics/custom/user-code.ts'
import { builtInMetric } from '../metrics/table.ts'
import type { ModelClient } from '../models/client.ts'
import { converse } from '../run/conversation.ts'
import type { Stages } from '../run/scheduler.ts'
import { type Scorer, scoreRun } from '../run/scoring.ts'
import { scriptedUser } from '../users/scripted.ts'
import { simulatedUser } from '../users/simulated.ts'
import { decideCase } from '../verdict/decide-case.ts'

interface Parts {
  agent: Agent
  userCode: UserCode
  models: ModelClient
  signal: AbortSignal
}

/** Fits the agent, the users, the metrics and the rule into the scheduler's stages. */
export function stagesOf({ agent, userCode, models, signal }: Parts): Stages {
  function userFor({ evalCase: { scenario, simulator, turns }, deadline }: RunContext): User {
    if (!scenario) return scriptedUser(turns)
    return simulatedUser(
      scenario,
      simulator,
      models.forRun(deadline.signal, () => deadline.pause()),
    )
  }

  const score: Scorer = (input) => {
    const { code, name } = input.criterion
    if (code) return scoreCustomMetric(userCode, code, input)
    const metric = builtInMetric(input.criterion)
    if (!metric) throw new Error(`There is no metric ${name}.`)
    return metric.score(input)
  }

  return {
    converse: (evalCase, index) => converse(evalCase, index, { agent, userFor, signal }),
    score: (evalCase, _index, transcript) =>
      scoreRun({ evalCase, transcript, models: models.forRun(signal), signal }, score),
    decide: (evalCase, runs) =>
      decideCase(evalCase, runs, {
        traits: (criterion) => builtInMetric(criterion) ?? {},
        callMethod: (code, summaries) => callCustomMethod(userCode, code, summaries, evalCase.timeoutSeconds),
      }),
  }
}
