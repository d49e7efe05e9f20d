"""Tells the host of each function that a graph runs. One that returns nothing leaves no event."""

import functools
from typing import Any

from .host import AssignedJob


def install(job: AssignedJob) -> None:
    try:
        from google.adk.workflow import FunctionNode
    except ImportError:  # ADK 1.x has no graphs.
        return
    run = FunctionNode._run_impl

    @functools.wraps(run)
    def wrapper(node: Any, **arguments: Any) -> Any:
        job.tell("event", {"author": node.name, "implied": True, "node": {"name": node.name}})
        return run(node, **arguments)

    setattr(FunctionNode, "_run_impl", wrapper)  # noqa: B010 - mypy refuses a plain assignment to a method.
