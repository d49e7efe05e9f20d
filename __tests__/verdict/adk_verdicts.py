"""Answers the parity tests with ADK's own config model and aggregator."""

import json
import statistics
import sys

from google.adk.evaluation._eval_case_result_multi_run_aggregator import aggregate_eval_case_results
from google.adk.evaluation.eval_config import MultiRunConfig
from google.adk.evaluation.eval_metrics import EvalStatus
from google.adk.evaluation.eval_result import EvalCaseResult
from pydantic import ValidationError


def is_valid(config):
    try:
        MultiRunConfig.model_validate(config)
    except ValidationError:
        return False
    return True


def case_result(index, scores, thresholds):
    """A crashed run has no scores."""

    def results(pick):
        return [
            {
                "metric_name": name,
                "threshold": thresholds[name],
                "score": pick(score)["value"],
                "eval_status": EvalStatus[pick(score)["status"]],
            }
            for name, score in scores.items()
        ]

    passed = scores and all(score["status"] != "FAILED" for score in scores.values())
    turn_count = max((len(score["turns"]) for score in scores.values()), default=0)
    return EvalCaseResult(
        eval_set_id="set",
        eval_id="case",
        session_id="session",
        repetition_index=index,
        final_eval_status=EvalStatus.PASSED if passed else EvalStatus.FAILED,
        overall_eval_metric_results=results(lambda score: score),
        eval_metric_result_per_invocation=[
            {
                "actual_invocation": {"user_content": {"parts": []}},
                "eval_metric_results": results(lambda score, turn=turn: score["turns"][turn]),
            }
            for turn in range(turn_count)
        ],
    )


def decide(case):
    runs = [case_result(index, scores, case["thresholds"]) for index, scores in enumerate(case["runs"])]
    [result] = aggregate_eval_case_results(
        runs, multi_run_config=MultiRunConfig.model_validate(case["config"])
    )
    return {
        "status": result.final_eval_status.name,
        "metrics": [
            [one.metric_name, one.score, one.eval_status.name] for one in result.overall_eval_metric_results
        ],
        "crossRun": [[one.name, one.value, one.status.name] for one in result.cross_run_results],
    }


questions = json.load(sys.stdin)
answers = {
    "valid": [is_valid(config) for config in questions["configs"]],
    "cases": [decide(case) for case in questions["cases"]],
    "means": [statistics.mean(float(value) for value in values) for values in questions["lists"]],
}
json.dump(answers, sys.stdout)
