"""Reaches judges and simulated users as the agent's own ADK would. This worker runs no case."""

import asyncio
import functools
import json
import sys
import threading
from concurrent.futures import Future
from typing import Any

from . import given, registrations, setups
from .adk_release import why_unusable
from .host import AssignedJob
from .model_failure import describe_failure
from .off_limits import importing
from .patching import undoing
from .wire import Json

TAKE_IMAGES = {"LiteLlm", "Claude", "AnthropicLlm", "OpenAILlm"}


has_imported = threading.Event()


def import_once(job: AssignedJob, address: Json | None) -> None:
    if has_imported.is_set():
        return
    registrations.watch()
    with importing(address and address.get("offLimits")):
        if address:
            setups.load_agent(job, address)
        else:
            setups.enter(job, None)
    has_imported.set()


def class_for(name: str) -> Any:
    """ADK 2 takes `gpt-*` past LiteLLM, and so past a gateway that LiteLLM has been pointed at."""
    from google.adk.models import LLMRegistry

    kind = LLMRegistry.resolve(name)
    if (
        kind.__name__ == "OpenAILlm"
        and kind not in registrations.registered
        and registrations.litellm_is_redirected()
    ):
        return LLMRegistry.resolve(f"openai/{name}")
    return kind


@functools.cache
def model_named(name: str) -> Any:
    from google.adk.models import LLMRegistry

    from .gemini_retries import mark_hollow_responses

    mark_hollow_responses()
    kind = class_for(name)
    return LLMRegistry.new_llm(name) if kind is LLMRegistry.resolve(name) else kind(model=name)


@functools.cache
def background_loop() -> asyncio.AbstractEventLoop:
    """Calls overlap there, while the main thread takes the next request."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    undoing.callback(loop.call_soon_threadsafe, loop.stop)
    return loop


def route(job: AssignedJob, params: Json) -> Json:
    import_once(job, params.get("agent"))
    if why := why_unusable():
        return {"unknown": f"The Python interpreter {sys.executable} cannot run ADK: {why}"}
    try:
        kind = class_for(params["model"])
    except ValueError as error:
        return {"unknown": " ".join(str(error).split())}
    bases = {base.__name__ for base in kind.__mro__ if base.__module__.startswith("google.adk.")}
    is_redirected = "LiteLlm" in bases and registrations.litellm_is_redirected()
    return {
        "isRegistered": kind in registrations.registered or is_redirected or given.by_test.is_from_test,
        "takes": "files" if "Gemini" in bases else "images" if bases & TAKE_IMAGES else "text",
    }


def generate(job: AssignedJob, params: Json) -> Future[Json]:
    import_once(job, params.get("agent"))
    return asyncio.run_coroutine_threadsafe(attempt(params["request"]), background_loop())


async def attempt(request: Json) -> Json:
    from google.adk.models.llm_request import LlmRequest

    from .plain import plain
    from .served_calls import of_outer_call

    # In a test's own process a run may be under way, and this call is none of the agent's.
    of_outer_call.set([])
    try:
        model = model_named(request["model"])
        # ADK may have taken a prefix off the name.
        whole = LlmRequest.model_validate_json(json.dumps({**request, "model": model.model}))
        return {"responses": plain([response async for response in model.generate_content_async(whole)])}
    except Exception as error:
        return {"failure": describe_failure(error)}
