"""A child that is given an environment of its own, as an MCP server is, still gets the run's brand."""

import functools
import os
import subprocess
from typing import Any


def brand_children() -> None:
    brands = {name: value for name, value in os.environ.items() if name.startswith("ADK_GATE_RUN_")}
    start = subprocess.Popen.__init__

    @functools.wraps(start)
    def start_branded(child: Any, /, *args: Any, **options: Any) -> None:
        if options.get("env") is not None:
            options["env"] = {**options["env"], **brands}
        start(child, *args, **options)

    setattr(subprocess.Popen, "__init__", start_branded)  # noqa: B010 - mypy forbids assigning to a method.
