"""A model may have others answer, as a fallback or a router does. Those are what is paid for."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, NamedTuple

from google.adk.models.llm_response import LlmResponse

from .agent_loader import is_from_adk


class Served(NamedTuple):
    model: str
    responses: list[LlmResponse]


of_outer_call: ContextVar[list[Served] | None] = ContextVar("of_outer_call", default=None)


def is_inside_call() -> bool:
    return of_outer_call.get() is not None


async def note_served(
    model: Any, name: str, generate: Callable[[], Awaitable[list[LlmResponse]]], served: list[Served]
) -> list[LlmResponse]:
    """If other models answer, `served` gets their calls, and this one too if it has a usage of its own."""
    outer, token = of_outer_call.get(), of_outer_call.set(served)
    try:
        responses = await generate()
        passed_on = {id(response.usage_metadata) for one in served for response in one.responses}
        has_own_usage = any(
            one.usage_metadata and id(one.usage_metadata) not in passed_on for one in responses
        )
        fallback = litellm_fallback(model, name, responses)
        if has_own_usage if served else (outer is not None or fallback):
            served.append(Served(fallback or name, responses))
        return responses
    finally:
        of_outer_call.reset(token)
        if outer is not None:
            outer.extend(served)


def litellm_fallback(model: Any, name: str, responses: list[LlmResponse]) -> str | None:
    """LiteLLM falls back by itself, so only the response tells who answered."""
    if not (responses and is_from_adk(model, "LiteLlm") and model._additional_args.get("fallbacks")):
        return None
    version: str | None = getattr(responses[-1], "model_version", None)
    return version if version and name.rpartition("/")[2] not in version else None
