"""Describes exceptions for the host."""

import os
import traceback

from .installed import is_installed
from .wire import Json

OUR_FOLDER = os.path.dirname(os.path.dirname(__file__))


class Refusal(Exception):
    """A problem that the worker found itself. Its message is complete, and needs no traceback."""

    def __init__(self, message: str, at: traceback.FrameSummary | None = None) -> None:
        super().__init__(message)
        self.place: Json = {"file": at.filename, "line": at.lineno} if at else {}


def describe(error: BaseException) -> Json:
    if isinstance(error, Refusal):
        return {"message": str(error), "refusal": True, **error.place}
    # Parallel tools and agents wrap the exception that matters in a group.
    while members := getattr(error, "exceptions", None):
        error = members[0]

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_traceable(frame.filename)]
    own = [index for index, frame in enumerate(frames) if not is_installed(frame.filename)]
    shown = traceback.format_list(frames[own[0] :] if own else frames[-5:])
    described: Json = {
        "message": summary(error),
        "detail": "".join(shown + traceback.format_exception_only(error)),
    }
    if isinstance(error, SyntaxError) and error.filename and os.path.isfile(error.filename):
        return {**described, "file": error.filename, "line": error.lineno}
    if own:
        return {**described, "file": frames[own[-1]].filename, "line": frames[own[-1]].lineno}
    return described


def summary(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"sys.exit({error.code!r}) was called"
    return f"{type(error).__name__}: {error}".strip().removesuffix(":")


def is_traceable(file: str) -> bool:
    return not file.startswith(("<", OUR_FOLDER + os.sep))
