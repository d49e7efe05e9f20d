"""Makes every model call wait for the host's word. It sits below the user's callbacks and plugins."""

import asyncio
import functools
import itertools
import json
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any

from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse

from . import gemini_retries, model_swap
from .host import AssignedJob
from .model_failure import describe_failure
from .model_request import describe_request
from .patching import Method, wrap_everywhere
from .plain import plain
from .revision import revise
from .served_calls import Served, is_inside_call, note_served
from .wire import Json

call_ids = itertools.count()


def install(job: AssignedJob, *, recording: bool, revising: bool) -> None:
    def through_host(generate: Method) -> Method:
        @functools.wraps(generate)
        async def wrapper(
            model: BaseLlm, llm_request: LlmRequest, *args: Any, **kwargs: Any
        ) -> AsyncGenerator[LlmResponse, None]:
            async def generate_all() -> list[LlmResponse]:
                # ADK runs tools while this generator is suspended, so the call ends before it yields.
                with (
                    model_swap.watching(model, llm_request),
                    gemini_retries.keeping_cache(llm_request, copy_of(llm_request)) as request,
                ):
                    async with aclosing(generate(model, request, *args, **kwargs)) as responses:
                        return [response async for response in responses]

            def attempt(served: list[Served]) -> Awaitable[list[LlmResponse]]:
                return note_served(model, llm_request.model or model.model, generate_all, served)

            # A model may call its base class or another model. Only the outermost call waits for the host.
            if is_inside_call():
                calling = attempt([])
            else:
                model_swap.enforce(model, llm_request)
                if revising and (agent := (llm_request.config.labels or {}).get("adk_agent_name")):
                    asked = {"call": next(call_ids), **describe_request(model, llm_request, in_full=False)}
                    revise(llm_request, agent, await job.ask("revise", asked))
                calling = call(job, describe_request(model, llm_request, in_full=recording), attempt)
            for response in await calling:
                yield response

        return wrapper

    gemini_retries.mark_hollow_responses()
    wrap_everywhere(BaseLlm, "generate_content_async", through_host)


async def call(
    job: AssignedJob, description: Json, attempt: Callable[[list[Served]], Awaitable[list[LlmResponse]]]
) -> list[LlmResponse]:
    call_id = next(call_ids)
    responses: list[LlmResponse] = []
    error: Exception | None = None
    try:
        step = await job.ask("model", {"call": call_id, **description})
        while step["action"] == "attempt":
            served: list[Served] = []
            try:
                responses, error = await attempt(served), None
                outcome: Json = {"responsesJson": json.dumps(plain(responses))}
            except Exception as raised:
                error, outcome = raised, {"failure": describe_failure(raised)}
            if served:
                outcome["served"] = [{"model": name, "responses": plain(answers)} for name, answers in served]
            step = await job.ask("attempted", {"call": call_id, **outcome})
    except asyncio.CancelledError:
        job.tell("abandoned", {"call": call_id})
        raise
    if step["action"] == "replay":
        return [LlmResponse.model_validate_json(json.dumps(one)) for one in json.loads(step["responsesJson"])]
    if step["action"] == "fail":
        # The model's own exception, since the user's error callbacks may look at it.
        raise error or RuntimeError(step["message"])
    return responses


def copy_of(request: LlmRequest) -> LlmRequest:
    """Models edit the request that they are given, and a retry must start from the original."""
    return request.model_copy(
        update={"contents": list(request.contents), "config": request.config.model_copy()}
    )
