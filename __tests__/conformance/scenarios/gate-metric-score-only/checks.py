from google.adk.evaluation.evaluator import EvaluationResult


def comfort(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    return EvaluationResult(overall_score=0.1)
