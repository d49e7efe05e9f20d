"""Makes every model call wait for the host's word. It sits below the user's callbacks and plugins."""

import asyncio
import functools
import itertools
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from contextvars import ContextVar
from typing import Any

from google.adk.models import BaseLlm, LlmRequest, LlmResponse

from .host import Job
from .model_failure import describe_failure
from .wire import Json, plain

Responses = AsyncGenerator[LlmResponse, None]
Generate = Callable[..., Responses]

# A model may call its base class or another model. Only the outermost call counts.
inside_call: ContextVar[bool] = ContextVar("inside_call", default=False)
call_ids = itertools.count()


def install(job: Job) -> None:
    def wrap(model_class: type[BaseLlm], **_options: object) -> None:
        generate = vars(model_class).get("generate_content_async")
        if generate:
            setattr(model_class, "generate_content_async", through_host(generate, job))  # noqa: B010

    for model_class in subclasses(BaseLlm):
        wrap(model_class)
    # Providers load lazily, and the user's own models are not defined yet.
    setattr(BaseLlm, "__pydantic_init_subclass__", classmethod(wrap))  # noqa: B010


def subclasses(parent: type[BaseLlm]) -> set[type[BaseLlm]]:
    return {found for child in parent.__subclasses__() for found in {child, *subclasses(child)}}


def through_host(generate: Generate, job: Job) -> Generate:
    @functools.wraps(generate)
    async def wrapper(model: BaseLlm, llm_request: LlmRequest, *args: Any, **kwargs: Any) -> Responses:
        async def attempt() -> list[LlmResponse]:
            # ADK runs tools while this generator is suspended, so the call is finished before any is yielded.
            token = inside_call.set(True)
            try:
                async with aclosing(generate(model, copy_of(llm_request), *args, **kwargs)) as responses:
                    return [response async for response in responses]
            finally:
                inside_call.reset(token)

        for response in await (attempt() if inside_call.get() else call(job, describe(model, llm_request), attempt)):
            yield response

    return wrapper


async def call(job: Job, description: Json, attempt: Callable[[], Any]) -> list[LlmResponse]:
    call_id = next(call_ids)
    responses: list[LlmResponse] = []
    error: Exception | None = None
    try:
        step = await job.ask("model", {"call": call_id, **description})
        while step["action"] == "attempt":
            try:
                responses, error = await attempt(), None
            except Exception as raised:
                error = raised
            step = await job.ask("attempted", {"call": call_id, "failure": error and describe_failure(error)})
    except asyncio.CancelledError:
        job.tell("abandoned", {"call": call_id})
        raise
    if step["action"] == "fail":
        # The model's own exception, since the user's error callbacks may look at it.
        raise error or RuntimeError(step["message"])
    return responses


def copy_of(request: LlmRequest) -> LlmRequest:
    """Models edit the request that they are given, and a retry must start from the original."""
    return request.model_copy(update={"contents": list(request.contents), "config": request.config.model_copy()})


def describe(model: BaseLlm, request: LlmRequest) -> Json:
    config = request.config
    return {
        "model": request.model or model.model,
        "agent": (config.labels or {}).get("adk_agent_name"),
        "instruction": plain(config.system_instruction),
        "tools": plain(config.tools or []),
    }
