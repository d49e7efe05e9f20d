from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult


def report(invocations, scores, judge, overall=None):
    """One result per turn; the overall score is their mean unless given."""
    overall = sum(scores) / len(scores) if overall is None else overall
    turns = [
        PerInvocationResult(actual_invocation=turn, score=score, eval_status=judge(score))
        for turn, score in zip(invocations, scores, strict=False)
    ]
    return EvaluationResult(
        overall_score=overall, overall_eval_status=judge(overall), per_invocation_results=turns
    )


def verdict(good):
    return EvalStatus.PASSED if good else EvalStatus.FAILED


def even_degrees(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    scores = [float(int(turn.final_response.parts[0].text) % 2 == 0) for turn in actual_invocations]
    return report(actual_invocations, scores, verdict)
