"""Leads Python from the working tree to the copy of a commit. See src/engine/at-commit."""

import functools
import os
import subprocess
import sys
from typing import Any

from .finder import CommitFinder
from .places import SETTINGS, VARIABLE, twin_of
from .strays import refuse_strays


def keep_to_commit() -> None:
    # The .pth files of editable installs have been read by now.
    sys.path[:] = [twin_of(folder) or folder for folder in sys.path]
    sys.meta_path.insert(0, CommitFinder())
    sys.addaudithook(refuse_strays)
    pass_on_to_children()


def pass_on_to_children() -> None:
    """A child may be Python with an environment of its own, as an MCP server is."""
    start, settings = subprocess.Popen.__init__, os.environ[VARIABLE]

    @functools.wraps(start)
    def start_relocated(child: Any, /, *args: Any, **options: Any) -> None:
        if (env := options.get("env")) is not None:
            path = os.pathsep.join(filter(None, [SETTINGS["site"], env.get("PYTHONPATH")]))
            options["env"] = {**env, VARIABLE: settings, "PYTHONPATH": path}
        start(child, *args, **options)

    setattr(subprocess.Popen, "__init__", start_relocated)  # noqa: B010 - mypy forbids assigning to a method.
