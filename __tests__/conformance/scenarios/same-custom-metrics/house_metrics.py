import asyncio

from google.adk.evaluation.eval_case import get_all_tool_calls, get_all_tool_calls_with_responses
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


def text(content):
    return "".join(part.text or "" for part in content.parts)


async def is_polite(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    await asyncio.sleep(0.01)
    scores = [float("please" in text(turn.final_response).lower()) for turn in actual_invocations]
    return report(actual_invocations, scores, lambda score: verdict(score >= eval_metric.criterion.threshold))


def word_budget(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    """Lower is better, and the worst turn counts."""
    scores = [len(text(turn.final_response).split()) for turn in actual_invocations]
    return report(
        actual_invocations,
        scores,
        lambda score: verdict(score <= eval_metric.criterion.threshold),
        max(scores),
    )


def degrees_asked(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    calls = [get_all_tool_calls(turn.intermediate_data) for turn in actual_invocations]
    scores = [sum(call.args.get("temperature", 0) for call in turn) for turn in calls]
    return report(actual_invocations, scores, lambda score: EvalStatus.INFORMATIONAL)


def same_first_word(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    def first(turn):
        return text(turn.final_response).split()[0]

    scores = [
        float(first(actual) == first(wanted))
        for actual, wanted in zip(actual_invocations, expected_invocations, strict=False)
    ]
    return report(actual_invocations, scores, lambda score: verdict(score == 1))


def stays_in_rooms(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    """Reads an option of its own from the criterion."""
    calls = [get_all_tool_calls(turn.intermediate_data) for turn in actual_invocations]
    scores = [
        float(all(call.args["location"] in eval_metric.criterion.rooms for call in turn)) for turn in calls
    ]
    return report(actual_invocations, scores, lambda score: verdict(score == 1))


def tools_answered(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    """Needs tool results, tied to their calls by id."""
    pairs = [get_all_tool_calls_with_responses(turn.intermediate_data) for turn in actual_invocations]

    def answered(call, result):
        return result is not None and call.args["location"] in result.response["status"]

    scores = [float(all(answered(*pair) for pair in turn)) for turn in pairs]
    return report(actual_invocations, scores, lambda score: verdict(score == 1))
