/** A config that runs these functions, by metric name. `criteria` overrides their threshold of 1. */
export const configOf = (functions: Record<string, string>, criteria: object = {}): object => ({
  criteria: { ...Object.fromEntries(Object.keys(functions).map((metric) => [metric, 1])), ...criteria },
  custom_metrics: Object.fromEntries(
    Object.entries(functions).map(([metric, name]) => [metric, { code_config: { name } }]),
  ),
})

/** A module whose function `check` passes with this score, by which a test tells which module was found. */
export const SCORING = {
  py: (score: number): string => `from google.adk.evaluation.evaluator import *
def check(metric, actual, expected, scenario):
    turns = [PerInvocationResult(actual_invocation=turn) for turn in actual]
    return EvaluationResult(overall_score=${score}, overall_eval_status=EvalStatus.PASSED, per_invocation_results=turns)
`,
  js: (score: number): string =>
    `exports.check = (metric, actual) => ({ overallScore: ${score}, overallEvalStatus: 1, perInvocationResults: actual.map(() => ({})) })`,
}
