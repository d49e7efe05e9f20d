"""The host's requests about an agent. A Python worker serves one job of this kind in its life."""

import sys
from typing import Any, Protocol

from . import given, google_login, registrations, second_copies, setups, surroundings
from .adk_release import why_unusable
from .agent_loader import agent_module, is_from_adk
from .errors import Refusal
from .function_conversation import FunctionConversation
from .host import AssignedJob
from .imports import ImportWatch
from .loop import settle
from .off_limits import importing
from .reset_data import reset_data
from .wire import Json


class Conversation(Protocol):
    """Each method may be sync or async."""

    def inspect(self) -> Any: ...
    def start(self, params: Json) -> Any: ...
    def turn(self, message: Json) -> Any: ...
    def final_state(self) -> Any: ...


conversations: dict[int, Conversation] = {}


def open_conversation(job: AssignedJob, address: Json, case: Json | None = None) -> Conversation:
    entry = setups.load_agent(job, address, case)
    if is_from_adk(entry):
        # Only now is a named export known to be no plain function.
        if why := why_unusable():
            raise Refusal(
                f"The Python interpreter {sys.executable} cannot run ADK: {why}. "
                f"Run `{sys.executable} -m pip install --upgrade google-adk`."
            )
        from .adk_conversation import AdkConversation

        return AdkConversation(job, entry, address)
    if callable(entry):
        return FunctionConversation(entry)
    raise Refusal(
        f"`{address['export']}` gives a {type(entry).__name__}, not an ADK agent, an App or a function."
    )


def inspect(job: AssignedJob, params: Json) -> Json:
    registrations.watch()
    # Nothing is forked from a test's own process, and the watch would stay in it.
    watch = None if given.by_test.is_in_place else ImportWatch(params["agent"]["path"])
    with importing(params["agent"].get("offLimits"), and_after=True):
        conversation = open_conversation(job, params["agent"])
    if why := given.by_test.why_patches_miss and given.by_test.why_patches_miss():
        raise Refusal(why)
    inspection = {**settle(conversation.inspect()), **(watch.report() if watch else {})}
    if surroundings.of_worker.are_in_force:
        # The fork server would import them outside the surroundings, and they would keep what is real.
        inspection["libraries"] = []
    return {**inspection, "modelSetup": registrations.model_setup()}


def start(job: AssignedJob, params: Json) -> None:
    if params["recording"]:
        google_login.found.update(params.get("login", {}))
        google_login.watch()
    with importing(params["agent"].get("offLimits")):
        conversations[job.id] = google_login.as_recorded(
            lambda: open_conversation(job, params["agent"], params["case"])
        )
        reset_data(agent_module(params["agent"]["path"]))
        settle(conversations[job.id].start(params))


def turn(job: AssignedJob, params: Json) -> Any:
    return settle(conversations[job.id].turn(params["message"]))


def end(job: AssignedJob, _params: Json) -> Json:
    # A tool may import a module only when it is called.
    second_copies.refuse()
    return {"state": settle(conversations[job.id].final_state())}
