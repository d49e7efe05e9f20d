"""Stops code that runs an agent on import, such as a demo, where no recording or mock could stand in."""

import contextlib
import functools
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import Any

from . import google_login
from .adk_release import has_adk
from .errors import Refusal, is_traceable
from .installed import is_installed
from .patching import Method, wrap_everywhere
from .wire import Json


class Guard:
    def __init__(self) -> None:
        self.limits: Json | None = None
        self.refusal: Refusal | None = None
        wrap_classes(self)

    def check_model(self, model: Any) -> None:
        if self.limits and self.limits["models"]:
            self._refuse(f"calls the model {model.model}", "recording")

    def check_tool(self, tool: Any) -> None:
        if self.limits and (self.limits["tools"] == "all" or tool.name in self.limits["tools"]):
            self._refuse(f"runs the tool {tool.name}", "mock")

    def _refuse(self, what: str, stand_in: str) -> None:
        # `Runner.run` works on a thread of its own, while the import waits on the main one.
        stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
        own = [one for one in stack if is_traceable(one.filename) and not is_installed(one.filename)]
        self.refusal = self.refusal or Refusal(
            f"The code {what} while it is being imported, where no {stand_in} can stand in. "
            'Put such code, as a demo, under `if __name__ == "__main__":`.',
            next((one for one in reversed(own) if one.name == "<module>"), None),
        )
        raise self.refusal


def wrap_classes(guard: Guard) -> None:
    from google.adk.models.base_llm import BaseLlm
    from google.adk.tools.base_tool import BaseTool

    def checked_by(check: Callable[[Any], None]) -> Callable[[Method], Method]:
        def wrap(method: Method) -> Method:
            @functools.wraps(method)
            def wrapper(owner: Any, /, *args: Any, **kwargs: Any) -> Any:
                check(owner)
                return method(owner, *args, **kwargs)

            return wrapper

        return wrap

    wrap_everywhere(BaseLlm, "generate_content_async", checked_by(guard.check_model))
    wrap_everywhere(BaseTool, "run_async", checked_by(guard.check_tool))


the_guard = functools.cache(Guard)


@contextlib.contextmanager
def importing(limits: Json | None, *, and_after: bool = False) -> Iterator[None]:
    """`and_after` is for a worker that runs no case, where the import may have left a thread at work."""
    if not limits or not has_adk():
        yield
        return
    if limits["metadataServer"]:
        google_login.stand_in()
    guard = the_guard()
    guard.limits, guard.refusal = limits, None
    try:
        yield
    finally:
        guard.limits = limits if and_after else None
        # Also if the demo has caught it, or has raised another for it.
        if guard.refusal:
            raise guard.refusal
