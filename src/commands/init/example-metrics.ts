import type { Language } from './project.ts'

const PYTHON = `"""An example of a custom metric. Replace the rule with one that matters for your agent."""

from google.adk.evaluation.eval_case import ConversationScenario, Invocation
from google.adk.evaluation.eval_metrics import EvalMetric
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult

MOST_WORDS = 300


def _is_brief(turn: Invocation) -> bool:
    # For a rule about tool calls, use get_all_tool_calls(turn.intermediate_data) from eval_case.
    parts = (turn.final_response and turn.final_response.parts) or []
    return sum(len(part.text.split()) for part in parts if part.text and not part.thought) <= MOST_WORDS


def _status(passed: bool) -> EvalStatus:
    return EvalStatus.PASSED if passed else EvalStatus.FAILED


def brief_answers(
    eval_metric: EvalMetric,
    actual_invocations: list[Invocation],
    expected_invocations: list[Invocation] | None,
    conversation_scenario: ConversationScenario | None,
) -> EvaluationResult:
    """Scores the share of turns whose answer is brief."""
    verdicts = [_is_brief(turn) for turn in actual_invocations]
    score = sum(verdicts) / len(verdicts)
    return EvaluationResult(
        overall_score=score,
        overall_eval_status=_status(score >= eval_metric.criterion.threshold),
        per_invocation_results=[
            PerInvocationResult(actual_invocation=turn, score=float(passed), eval_status=_status(passed))
            for turn, passed in zip(actual_invocations, verdicts)
        ],
    )
`

const script = (imports: string, annotation: string): string => `\
// An example of a custom metric. Replace the rule with one that matters for your agent.
// The import works whether or not adk-gate is installed in this project.
import { ${imports} } from 'adk-gate'

const MOST_WORDS = 300

/** Scores the share of turns whose answer is brief. */
export const briefAnswers${annotation} = (evalMetric, actualInvocations) => {
  const verdicts = actualInvocations.map((turn) => {
    // For a rule about tool calls, use getAllToolCalls(turn.intermediateData).
    const words = getText(turn.finalResponse).match(/\\S+/g)?.length ?? 0
    return { passed: words <= MOST_WORDS, reason: \`The answer has \${words} words.\` }
  })
  return evaluationResult(evalMetric, actualInvocations, verdicts)
}
`

/** `name` is what a config's `code_config` calls the function. */
export const EXAMPLE_METRICS: Record<Language, { file: string; name: string; source: string }> = {
  python: { file: 'example_metric.py', name: 'example_metric.brief_answers', source: PYTHON },
  typescript: {
    file: 'example_metric.ts',
    name: 'example_metric.briefAnswers',
    source: script('type CustomMetric, evaluationResult, getText', ': CustomMetric'),
  },
  javascript: {
    file: 'example_metric.mjs',
    name: 'example_metric.briefAnswers',
    source: script('evaluationResult, getText', ''),
  },
}
