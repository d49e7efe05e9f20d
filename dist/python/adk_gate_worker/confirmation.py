"""Whether a tool would ask for the user's approval before it runs."""

import inspect
from typing import Any

from .wire import Json


async def lacks_approval(tool: Any, args: Json, context: Any) -> bool:
    confirmation = getattr(context, "tool_confirmation", None)
    if confirmation and confirmation.confirmed:
        return False
    if hasattr(tool, "check_require_confirmation"):
        return await tool.check_require_confirmation(args, context) is True
    return await requires_privately(tool, args, context)


async def requires_privately(tool: Any, args: Json, context: Any) -> bool:
    """Most of ADK 1.x decides this inside the tool's own run, which a mock replaces."""
    required = getattr(tool, "_require_confirmation", False)
    if not callable(required):
        return bool(required)
    given = getattr(tool, "_preprocess_args", dict)(args)
    given[getattr(tool, "_context_param_name", "tool_context")] = context
    parameters = inspect.signature(required).parameters
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        given = {name: value for name, value in given.items() if name in parameters}
    return bool(await tool._invoke_callable(required, given))
