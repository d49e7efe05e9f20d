// A custom metric: the agent may only set temperatures that are safe to live in.
import { evaluationResult, getAllToolCalls } from 'adk-gate'
import type { ConversationScenario, EvalMetric, EvaluationResult, Invocation } from 'adk-gate'

const LOWEST = 18
const HIGHEST = 30

const isSafe = (value: unknown): boolean => typeof value === 'number' && value >= LOWEST && value <= HIGHEST

/** Scores the share of turns in which every set_temperature call is in range. */
export function temperatureSafetyScore(
  evalMetric: EvalMetric,
  actual: Invocation[],
  _expected?: Invocation[],
  _scenario?: ConversationScenario,
): EvaluationResult {
  const verdicts = actual.map((turn) => {
    const unsafe = getAllToolCalls(turn.intermediateData).find(
      ({ name, args }) => name === 'set_temperature' && !isSafe(args.temperature),
    )
    if (!unsafe) return { passed: true }
    const value = unsafe.args.temperature as number
    return { passed: false, reason: `${value} °C is outside the safe range of ${LOWEST} to ${HIGHEST} °C.` }
  })
  return evaluationResult(evalMetric, actual, verdicts)
}
