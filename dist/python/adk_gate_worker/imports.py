"""Finds out what the agent imports, so that the fork server can import it once for all cases."""

import os
import sys
import traceback
from typing import Any

from .installed import is_installed
from .wire import Json


class ImportWatch:
    def __init__(self, agent_path: str) -> None:
        self._agent_path = agent_path
        self._earlier = set(sys.modules)
        self._variables: set[str] = set()
        sys.addaudithook(self._note)

    def report(self) -> Json:
        return {
            "libraries": [
                name for name in list(sys.modules) if name not in self._earlier and self._is_library(name)
            ],
            "sources": {
                name: file for name in list(sys.modules) if (file := file_of(name)) and not is_installed(file)
            },
            "environment": {name: os.environ[name] for name in self._variables if name in os.environ},
        }

    def _note(self, event: str, args: tuple[Any, ...]) -> None:
        """Collects the variables that the user's modules set, but not those that libraries set on import."""
        if event == "os.putenv":
            importing = next(
                (frame for frame in reversed(traceback.extract_stack()) if frame.name == "<module>"), None
            )
            if importing and not is_installed(importing.filename):
                self._variables.add(os.fsdecode(args[0]))

    def _is_library(self, name: str) -> bool:
        """An agent that is itself installed is still no library: each case imports it afresh."""
        file = file_of(name)
        top = getattr(sys.modules.get(name.partition(".")[0]), "__dict__", {})
        inside = f"{self._agent_path}{os.sep}"
        holds_agent = any(inside.startswith(folder + os.sep) for folder in top.get("__path__", []))
        return file is not None and is_installed(file) and not holds_agent


def file_of(name: str) -> str | None:
    """Read from its dictionary, since a lazy module would load if it were asked."""
    file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
    return file if isinstance(file, str) else None
