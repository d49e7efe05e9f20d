"""What an agent is made of."""

import asyncio
import contextlib
import os
from collections.abc import Iterator
from typing import Any

from google.adk.tools.base_tool import BaseTool
from google.adk.tools.function_tool import FunctionTool

from .agent_loader import is_from_adk
from .errors import Refusal
from .plain import plain
from .wire import Json

LISTING_SECONDS = 20
HOLDERS = ("BaseAgent", "BaseNode", "BaseTool", "BaseToolset", "Graph")


def parts_of(value: Any, seen: set[int]) -> Iterator[Any]:
    """Agents, nodes and tools, in whichever fields they are held: a custom agent has fields of its own."""
    if id(value) in seen:
        return
    seen.add(id(value))
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from parts_of(item, seen)
    elif any(is_from_adk(value, holder) for holder in HOLDERS):
        yield value
        for name, field in {**vars(value), **(getattr(value, "__pydantic_private__", None) or {})}.items():
            if name != "parent_agent":
                yield from parts_of(field, seen)


def agents_under(root: Any) -> list[Any]:
    return [part for part in parts_of(root, set()) if part is root or is_from_adk(part, "BaseAgent")]


def find_agent(root: Any, name: str) -> Any:
    agents = {agent.name: agent for agent in agents_under(root)}
    if name not in agents:
        raise Refusal(f'There is no agent named "{name}". Set "agent-name" to one of: {", ".join(agents)}.')
    return agents[name]


async def describe(root: Any) -> Json:
    parts = list(parts_of(root, set()))
    tools = [tool for found in await asyncio.gather(*map(tools_of, parts)) for tool in found]
    for part in parts:
        import_model_library(part)
    agents = agents_under(root)
    directors = [agent for agent in agents if not is_from_adk(agent, "LlmAgent") and agents_under(agent)[1:]]
    executor = ["code_execution"] * any(getattr(agent, "code_executor", None) for agent in agents)
    return {
        "agents": [agent.name for agent in agents],
        "tools": {tool.name: declaration_of(tool) for tool in tools} | dict.fromkeys(executor),
        "nodes": [part.name for part in parts if is_from_adk(part, "FunctionNode")],
        "models": [{"agent": agent.name, "model": model} for agent in agents if (model := model_of(agent))],
        "remote": [agent.name for agent in agents if runs_elsewhere(agent)],
        "silent": [part.name for part in [*directors, *filter(is_never_called, tools)]],
        "beyondMocks": [part.name for part in [*tools, *agents] if runs_elsewhere(part)] + executor,
    }


def model_of(agent: Any) -> str | None:
    """Its own, its parent's or ADK's default. A model that cannot be built is left for a case to report."""
    with contextlib.suppress(Exception):
        return str(agent.canonical_model.model)
    return None


def declaration_of(tool: Any) -> Any:
    """A declaration that cannot be built is left for a case to report."""
    with contextlib.suppress(Exception):
        return plain(tool._get_declaration())
    return None


async def tools_of(part: Any) -> list[Any]:
    """A toolset that cannot be listed, for want of a context or a server, is left out."""
    if is_from_adk(part, "BaseTool"):
        return [part]
    if is_from_adk(part, "BaseToolset"):
        with contextlib.suppress(Exception, asyncio.CancelledError):
            return await asyncio.wait_for(list_toolset(part), LISTING_SECONDS)
    functions = [
        tool for tool in getattr(part, "tools", None) or [] if callable(tool) and not is_from_adk(tool)
    ]
    return list(map(FunctionTool, functions))


async def list_toolset(toolset: Any) -> list[Any]:
    try:
        return list(await toolset.get_tools_with_prefix())
    finally:
        await toolset.close()


def is_never_called(tool: Any) -> bool:
    """A RAG corpus has a function to call, but Gemini's own server searches it instead."""
    return type(tool).run_async is BaseTool.run_async or is_from_adk(tool, "VertexAiRagRetrieval")


def runs_elsewhere(part: Any) -> bool:
    """A tool that the model's own server runs, or an agent in another process."""
    if not is_from_adk(part, "BaseTool"):
        return is_from_adk(part, "RemoteA2aAgent")
    only_edits_prompt = is_from_adk(part, "PreloadMemoryTool") or is_from_adk(part, "ExampleTool")
    return is_never_called(part) and type(part).__module__.startswith("google.adk.") and not only_edits_prompt


def import_model_library(agent: Any) -> None:
    """ADK imports LiteLLM, which takes seconds, only at the first call. A failure is left for the case."""
    with contextlib.suppress(Exception):
        if is_from_adk(agent.canonical_model, "LiteLlm"):
            # Without this, as ADK knows, LiteLLM loads a .env file of its own choosing.
            os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
            __import__("litellm")
            __import__("openai.resources")
