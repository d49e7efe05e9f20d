"""Gives an agent another model where ADK asks for its own, so that all that prepares a request sees it."""

import asyncio
import contextlib
import gc
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest

from .agent_loader import is_from_adk
from .agent_tree import agents_under, parts_of
from .errors import Refusal
from .host import AssignedJob
from .patching import replace, undoing
from .swapped_model import of_same_provider, renamed, resolved
from .wire import Json

# ADK's agents that answer with a model of which ADK knows nothing.
OPAQUE_AGENTS = ("LangGraphAgent", "ManagedAgent", "AntigravityAgent")

OF_PROVIDER = ("base_url", "api_version", "headers", "extra_body")


@dataclass(frozen=True)
class Replacement:
    job: AssignedJob
    model: BaseLlm
    name: str
    was: str
    keeps_provider: bool
    # It is the user's object under a new name, so its code may still name the models that it was written for.
    is_renamed: bool


# By the id of the new model.
replacements: dict[int, Replacement] = {}
renamed_at_work: ContextVar[Replacement | None] = ContextVar("renamed_at_work", default=None)


def install(job: AssignedJob, swaps: list[Json]) -> None:
    own_model_of = vars(LlmAgent)["canonical_model"].fget
    names = {swap.get("agent"): swap["model"] for swap in swaps}
    # Each entry holds what was given, so that its id is not used again.
    made: dict[tuple[object, ...], tuple[object, Replacement]] = {}

    def replacement_for(owner: LlmAgent, name: str) -> Replacement:
        given = owner.model or getattr(owner, "_default_model", "")
        # ADK hands an agent's model on to the helper that searches for it.
        if id(given) in replacements:
            return replacements[id(given)]
        key = (given if isinstance(given, str) else id(given), name, running_loop())
        if key not in made:
            own = None
            # The agent's own name need not resolve here, as it will not be called.
            with contextlib.suppress(Exception):
                own = own_model_of(owner)
            kin = own and of_same_provider(own, name)
            kept = None if isinstance(given, str) else kin
            model = renamed(kept, name) if kept else resolved(name)
            was = own.model if own else ""
            replacements[id(model)] = Replacement(job, model, model.model, was, bool(kin), bool(kept))
            made[key] = (given, replacements[id(model)])
        return made[key][1]

    def canonical_model(agent: LlmAgent) -> Any:
        line = list(line_of(agent))
        name = next((names[one.name] for one in line if one.name in names), names.get(None))
        if name is None:
            return own_model_of(agent)
        found = replacement_for(line[-1], name)
        job.tell("swapped", {"agent": agent.name, "model": found.name, "was": found.was})
        return found.model

    replace(LlmAgent, "canonical_model", property(canonical_model))
    undoing.callback(replacements.clear)


def line_of(agent: Any) -> Iterator[LlmAgent]:
    """The agent, and those from which it inherits its model."""
    while agent:
        if isinstance(agent, LlmAgent):
            yield agent
            if agent.model:
                return
        agent = getattr(agent, "parent_agent", None)


def running_loop() -> asyncio.AbstractEventLoop | None:
    """A model's client serves one loop, and a tool may run an agent in another."""
    with contextlib.suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None


def inspect(root: Any) -> Json:
    agents = agents_under(root)
    callers = [agent for agent in agents if isinstance(agent, LlmAgent)]
    if any(is_from_adk(part, "FunctionNode") for part in parts_of(root, set())):
        # A graph's function may run any agent that it can see.
        callers += [one for one in gc.get_objects() if LlmAgent in type(one).__mro__]
    for agent in callers:
        # A name that cannot be resolved is refused now. What else is wrong with a model is left for the case.
        try:
            _ = agent.canonical_model
        except Refusal:
            raise
        except Exception:
            continue
    return {
        "swappable": [one.name for agent in callers for one in line_of(agent)],
        "opaque": [agent.name for agent in agents if any(is_from_adk(agent, one) for one in OPAQUE_AGENTS)],
    }


@contextlib.contextmanager
def watching(model: BaseLlm, request: LlmRequest) -> Iterator[None]:
    """Around each attempt, also of a model that another calls. A proxy's class may add or drop a prefix."""
    outer, name = renamed_at_work.get(), request.model or model.model
    if outer and not (outer.name.endswith(name) or name.endswith(outer.name)):
        outer.job.tell("strayed", {"model": outer.name, "to": name})
    found = replacements.get(id(model))
    token = renamed_at_work.set(found if found and found.is_renamed else outer)
    try:
        yield
    finally:
        renamed_at_work.reset(token)
        if found and model.model != found.name:
            found.job.tell("strayed", {"model": found.name, "to": model.model})


def enforce(model: BaseLlm, request: LlmRequest) -> None:
    """A callback may have named a model in an agent's request, and its config may hold a provider's key."""
    found = replacements.get(id(model))
    if not found or "adk_agent_name" not in (request.config.labels or {}):
        return
    request.model = found.name
    if not found.keeps_provider and (options := request.config.http_options):
        request.config.http_options = options.model_copy(update=dict.fromkeys(OF_PROVIDER))
