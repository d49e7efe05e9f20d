"""Scores a JSON list of runs with ADK's own evaluators and a scripted judge, and prints the scores."""

import asyncio
import json
import sys

from google.adk.evaluation.conversation_scenarios import ConversationScenario
from google.adk.evaluation.eval_case import Invocation
from google.adk.evaluation.eval_metrics import BaseCriterion, EvalMetric
from google.adk.evaluation.metric_evaluator_registry import DEFAULT_METRIC_EVALUATOR_REGISTRY
from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_response import LlmResponse
from google.adk.models.registry import LLMRegistry
from google.genai import types

# Pairs of a text to look for in the prompt, and the replies to give in turn. The first that is found wins.
script = []


class ScriptedJudge(BaseLlm):
    @classmethod
    def supported_models(cls):
        return ["scripted"]

    async def generate_content_async(self, llm_request, stream=False):
        prompt = llm_request.contents[0].parts[0].text
        replies = next(replies for needle, replies in script if needle in prompt)
        yield LlmResponse(content=types.Content(role="model", parts=[types.Part(text=replies.pop(0))]))


async def score(run):
    script[:] = run["script"]
    metric = EvalMetric(metric_name=run["metric"], criterion=BaseCriterion.model_validate(run["criterion"]))
    turns = [Invocation.model_validate(turn) for turn in run["turns"]]
    scenario = ConversationScenario.model_validate(run["scenario"]) if "scenario" in run else None
    result = await DEFAULT_METRIC_EVALUATOR_REGISTRY.get_evaluator(metric).evaluate_invocations(
        turns, turns, scenario
    )
    return {
        "status": result.overall_eval_status.name,
        "value": result.overall_score,
        "turns": [turn.score for turn in result.per_invocation_results],
    }


async def main():
    LLMRegistry.register(ScriptedJudge)
    print(json.dumps([await score(run) for run in json.load(sys.stdin)]))


asyncio.run(main())
