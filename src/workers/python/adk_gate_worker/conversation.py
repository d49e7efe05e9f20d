"""The host's requests about an agent. A Python worker serves one job of this kind in its life."""

from typing import Any, Protocol

from .agent_loader import is_from_adk, load_entry
from .errors import Refusal
from .function_conversation import FunctionConversation
from .host import Job
from .imports import ImportWatch
from .wire import Json


class Conversation(Protocol):
    async def inspect(self) -> Json: ...
    async def start(self, params: Json) -> None: ...
    async def turn(self, message: Json) -> Json: ...
    async def final_state(self) -> Any: ...


conversations: dict[int, Conversation] = {}


async def open_conversation(job: Job, address: Json) -> Conversation:
    entry = await load_entry(address)
    if is_from_adk(entry):
        from .adk_conversation import AdkConversation

        return AdkConversation(job, entry, address.get("agentName"))
    if callable(entry):
        return FunctionConversation(entry)
    raise Refusal(
        f"`{address['export']}` gives a {type(entry).__name__}, not an ADK agent, an App or a function."
    )


async def inspect(job: Job, params: Json) -> Json:
    watch = ImportWatch(params["agent"]["path"])
    conversation = await open_conversation(job, params["agent"])
    return {**await conversation.inspect(), **watch.report()}


async def start(job: Job, params: Json) -> None:
    conversations[job.id] = await open_conversation(job, params["agent"])
    await conversations[job.id].start(params)


async def turn(job: Job, params: Json) -> Json:
    return await conversations[job.id].turn(params["message"])


async def end(job: Job, _params: Json) -> Json:
    return {"state": await conversations[job.id].final_state()}
