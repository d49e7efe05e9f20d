"""Answers the parity tests with ADK's own evaluators and NLTK's stemmer."""

import asyncio
import inspect
import json
import sys

from google.adk.evaluation._tool_parameter_match_evaluator import _ToolParameterMatchEvaluator
from google.adk.evaluation.eval_case import Invocation
from google.adk.evaluation.eval_metrics import EvalMetric
from google.adk.evaluation.final_response_match_v1 import RougeEvaluator
from google.adk.evaluation.trajectory_evaluator import TrajectoryEvaluator
from nltk.stem.porter import PorterStemmer

EVALUATORS = {
    "tool_trajectory_avg_score": TrajectoryEvaluator,
    "tool_parameter_match": _ToolParameterMatchEvaluator,
    "response_match_score": RougeEvaluator,
}


async def score(question):
    metric = EvalMetric(metric_name=question["metric"], criterion=question["criterion"])
    result = EVALUATORS[metric.metric_name](eval_metric=metric).evaluate_invocations(
        [Invocation.model_validate(turn) for turn in question["actual"]],
        [Invocation.model_validate(turn) for turn in question["expected"]],
    )
    if inspect.isawaitable(result):
        result = await result
    return {
        "status": result.overall_eval_status.name,
        "value": result.overall_score,
        "turns": [turn.score for turn in result.per_invocation_results],
    }


async def main():
    questions = json.load(sys.stdin)
    stemmer = PorterStemmer()
    scores = {name: [await score(run) for run in runs] for name, runs in questions["runs"].items()}
    json.dump({"scores": scores, "stems": [stemmer.stem(word) for word in questions["words"]]}, sys.stdout)


asyncio.run(main())
