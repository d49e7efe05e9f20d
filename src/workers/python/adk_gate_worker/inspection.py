"""Imports the agent once before any case, to find out whether it can run and what it needs."""

import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from typing import Any

from .agent_loader import load_app
from .host import Job
from .installed import is_installed
from .wire import Json


async def inspect(_job: Job, params: Json) -> Json:
    variables = watch_variables()
    before = set(sys.modules)
    app = await load_app(params["path"])
    for agent in agents_under(app.root_agent, set()):
        import_model_library(agent)
    return {
        "libraries": [name for name in list(sys.modules) if name not in before and is_library(name, params["path"])],
        "environment": {name: os.environ[name] for name in variables if name in os.environ},
    }


def watch_variables() -> set[str]:
    """Collects the variables that the user's modules set, as opposed to those that libraries set on import."""
    names: set[str] = set()

    def note(event: str, args: tuple[Any, ...]) -> None:
        if event == "os.putenv":
            importing = next((frame for frame in reversed(traceback.extract_stack()) if frame.name == "<module>"), None)
            if importing and not is_installed(importing.filename):
                names.add(os.fsdecode(args[0]))

    sys.addaudithook(note)
    return names


def agents_under(agent: Any, seen: set[int]) -> Iterator[Any]:
    if agent is None or id(agent) in seen:
        return
    seen.add(id(agent))
    yield agent
    wrapped = [getattr(tool, "agent", None) for tool in getattr(agent, "tools", [])]
    nodes = getattr(getattr(agent, "graph", None), "nodes", [])
    for child in [*getattr(agent, "sub_agents", []), *wrapped, *nodes]:
        yield from agents_under(child, seen)


def import_model_library(agent: Any) -> None:
    """ADK imports LiteLLM, which takes seconds, only at the first call. A failure here is left for the case."""
    with contextlib.suppress(Exception):
        if any(kind.__name__ == "LiteLlm" for kind in type(agent.canonical_model).__mro__):
            # Without this, as ADK knows, LiteLLM loads a .env file of its own choosing.
            os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
            __import__("litellm")
            __import__("openai.resources")


def is_library(name: str, agent_path: str) -> bool:
    """An agent that is itself installed is still no library: each case imports it afresh."""
    file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
    top = getattr(sys.modules.get(name.partition(".")[0]), "__dict__", {})
    holds_agent = any(f"{agent_path}{os.sep}".startswith(folder + os.sep) for folder in top.get("__path__", []))
    return isinstance(file, str) and is_installed(file) and not holds_agent
