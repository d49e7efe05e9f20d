"""Lets the host answer for a tool. It sits below the user's callbacks and plugins, which still run."""

import functools
from typing import Any

from google.adk.tools.base_tool import BaseTool

from .agent_loader import is_from_adk
from .host import AssignedJob
from .patching import Method, wrap_everywhere
from .plain import plain


def install(job: AssignedJob) -> None:
    def through_host(run: Method) -> Method:
        @functools.wraps(run)
        async def wrapper(tool: BaseTool, *, args: dict[str, Any], **rest: Any) -> Any:
            call = {"name": tool.name, "args": plain(args), "delegates": is_from_adk(tool, "AgentTool")}
            answer = await job.ask("tool", call)
            if answer["action"] == "run":
                return await run(tool, args=args, **rest)
            if answer["action"] == "throw":
                raise RuntimeError(answer["message"])
            return answer["response"]

        return wrapper

    wrap_everywhere(BaseTool, "run_async", through_host)
