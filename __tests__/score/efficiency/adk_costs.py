"""Answers the parity test with ADK's own efficiency evaluators."""

import json
import sys

from google.adk.evaluation import _efficiency_evaluators as efficiency
from google.adk.evaluation.eval_case import Invocation

EVALUATORS = [
    efficiency.ToolCallCountV1Evaluator(),
    efficiency.InferenceCallCountV1Evaluator(),
    efficiency.TokenUsageV1Evaluator(),
    efficiency.InvocationDurationV1Evaluator(),
]


def cost(value, details):
    breakdown = details.model_dump(exclude_none=True) if details else {}
    return {"status": "INFORMATIONAL", "value": value} | (
        {"breakdown": breakdown} if value is not None and breakdown else {}
    )


def measure(evaluator, turns):
    result = evaluator.evaluate_invocations([Invocation.model_validate(turn) for turn in turns])
    overall = cost(
        result.overall_score, result.overall_token_usage_details or result.overall_duration_details
    )
    each = [
        cost(turn.score, turn.token_usage_details or turn.duration_details)
        for turn in result.per_invocation_results
    ]
    return overall | {"turns": each}


json.dump(
    [[measure(evaluator, turns) for evaluator in EVALUATORS] for turns in json.load(sys.stdin)], sys.stdout
)
