"""Makes every model call wait for the host's word. It sits below the user's callbacks and plugins."""

import asyncio
import functools
import itertools
import json
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from contextvars import ContextVar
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
from .wire import Json

# A model may call its base class or another model. Only the outermost call counts.
inside_call: ContextVar[bool] = ContextVar("inside_call", default=False)
call_ids = itertools.count()


def install(job: AssignedJob, *, recording: bool) -> None:
    def through_host(generate: Method) -> Method:
        @functools.wraps(generate)
        async def wrapper(
            model: BaseLlm, llm_request: LlmRequest, *args: Any, **kwargs: Any
        ) -> AsyncGenerator[LlmResponse, None]:
            async def attempt() -> list[LlmResponse]:
                # ADK runs tools while this generator is suspended, so the call ends before it yields.
                token = inside_call.set(True)
                try:
                    with (
                        model_swap.watching(model, llm_request),
                        gemini_retries.keeping_cache(llm_request, copy_of(llm_request)) as request,
                    ):
                        async with aclosing(generate(model, request, *args, **kwargs)) as responses:
                            return [response async for response in responses]
                finally:
                    inside_call.reset(token)

            if not inside_call.get():
                model_swap.enforce(model, llm_request)
            calling = (
                attempt()
                if inside_call.get()
                else call(job, describe_request(model, llm_request, in_full=recording), attempt)
            )
            for response in await calling:
                yield response

        return wrapper

    gemini_retries.mark_hollow_responses()
    wrap_everywhere(BaseLlm, "generate_content_async", through_host)


async def call(
    job: AssignedJob, description: Json, attempt: Callable[[], Awaitable[list[LlmResponse]]]
) -> list[LlmResponse]:
    call_id = next(call_ids)
    responses: list[LlmResponse] = []
    error: Exception | None = None
    try:
        step = await job.ask("model", {"call": call_id, **description})
        while step["action"] == "attempt":
            try:
                responses, error = await attempt(), None
                outcome: Json = {"responsesJson": json.dumps(plain(responses))}
            except Exception as raised:
                error, outcome = raised, {"failure": describe_failure(raised)}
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
