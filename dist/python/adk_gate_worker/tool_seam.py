"""Sees every tool run, whoever starts it. It sits below the user's callbacks and plugins, which still run."""

import functools
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any

from google.adk.tools.base_tool import BaseTool

from .agent_loader import is_from_adk
from .confirmation import lacks_approval
from .host import AssignedJob
from .patching import Method, wrap_everywhere
from .plain import plain
from .state_writes import tell_temporary
from .wire import Json

Run = Callable[[], Awaitable[Any]]

# A tool may call its base class, or another tool.
running_tool: ContextVar[BaseTool | None] = ContextVar("running_tool", default=None)


def install(job: AssignedJob, *, mocking: bool) -> None:
    def through_host(run_async: Method) -> Method:
        @functools.wraps(run_async)
        async def wrapper(tool: BaseTool, /, *positional: Any, **named: Any) -> Any:
            real = functools.partial(run_async, tool, *positional, **named)
            outer = running_tool.get()
            if outer is tool:
                return await real()
            given = {**dict(zip(("args", "tool_context"), positional, strict=False)), **named}
            call = Call(job, tool, given.get("args") or {}, given.get("tool_context"))
            token = running_tool.set(tool)
            try:
                run = functools.partial(call.mocked, real) if mocking else real
                return await call.recorded(run, nested=outer is not None)
            finally:
                running_tool.reset(token)
                tell_temporary(job, given.get("tool_context"))

        return wrapper

    wrap_everywhere(BaseTool, "run_async", through_host)


def id_of_run(name: str, context: Any) -> str:
    """The id of a model's call stands for one run of its tool. A callback may run the tool again under it."""
    call_id: str | None = getattr(context, "function_call_id", None)
    if not call_id:
        return ""
    before = vars(context).setdefault("_adk_gate_tools_run", [])
    before.append(name)
    return f"{call_id}.{len(before)}" if before.count(name) > 1 else call_id


class Call:
    """The context is whatever the caller passed: code that runs a tool itself may have none."""

    def __init__(self, job: AssignedJob, tool: BaseTool, args: Json, context: Any) -> None:
        self._job = job
        self._tool = tool
        self._args = args
        self._context = context
        self._id = id_of_run(tool.name, context)
        self._invocation = getattr(context, "_invocation_context", None)

    def _is_in_an_event(self) -> bool:
        events = self._invocation.session.events if self._invocation else []
        return any(
            call.id == self._id and call.name == self._tool.name
            for event in reversed(events)
            for call in event.get_function_calls()
        )

    def _is_node_run(self) -> bool:
        return getattr(getattr(self._context, "node", None), "tool", None) is self._tool

    async def recorded(self, run: Run, *, nested: bool) -> Any:
        """Tells the host of the run, and of its result unless ADK will."""
        name = self._tool.name
        source = {
            "author": getattr(getattr(self._invocation, "agent", None), "name", name),
            "branch": getattr(self._invocation, "branch", None),
            "nested": nested,
            "implied": True,
        }

        def tell(role: str, kind: str, fields: Json, *, announced: bool = False) -> None:
            part = {kind: {"id": self._id, "name": name, **plain(fields)}}
            known = {key: value for key, value in {**source, "announced": announced}.items() if value}
            self._job.tell("event", {**known, "content": {"role": role, "parts": [part]}})

        by_model = self._is_in_an_event()
        # A tool node that has been approved was told of when it asked.
        approved = self._is_node_run() and self._context.tool_confirmation is not None
        tell("model", "functionCall", {"args": self._args}, announced=by_model or approved)
        result = await run()
        if not by_model:
            response = result if isinstance(result, dict) else {"result": result}
            tell("user", "functionResponse", {"response": response})
        return result

    async def mocked(self, real: Run) -> Any:
        # Until it is approved, the real tool only asks or declines, and a mock must not spare it that.
        if await lacks_approval(self._tool, self._args, self._context):
            return await real()
        delegates = is_from_adk(self._tool, "AgentTool")
        answer = await self._job.ask(
            "tool", {"name": self._tool.name, "args": plain(self._args), "delegates": delegates}
        )
        if answer["action"] == "throw":
            raise RuntimeError(answer["message"])
        return await real() if answer["action"] == "run" else answer["response"]
