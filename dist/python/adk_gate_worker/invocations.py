"""Builds ADK's `Invocation`, in whichever release is installed, from the host's."""

import functools
import json
import operator
from typing import Any, ClassVar, TypeVar

from google.adk.evaluation.eval_case import IntermediateData, Invocation, InvocationEvents
from pydantic import BaseModel, ValidationError

from .wire import Json

Model = TypeVar("Model", bound=BaseModel)
Turn = TypeVar("Turn", bound=Invocation)


class WatchedInvocation(Invocation):
    """Notes a look at its calls, or at those of a copy. A worker scores one run at a time."""

    calls_were_read: ClassVar[bool] = False

    def __getattribute__(self, name: str) -> Any:
        if name in ("intermediate_data", "model_dump", "model_dump_json", "dict"):
            WatchedInvocation.calls_were_read = True
        return super().__getattribute__(name)


def to_invocation(turn: Json, kind: type[Turn]) -> Turn:
    data = turn.pop("intermediateData")
    # ADK 1.x wants the key even where there is no content.
    for event in data.get("invocationEvents", []):
        event.setdefault("content", None)
    invocation = without_unknown_fields(kind, turn)
    if "invocationEvents" in data:
        invocation.intermediate_data = without_unknown_fields(InvocationEvents, data)
    else:
        invocation.intermediate_data = without_unknown_fields(IntermediateData, data)
    return invocation


def without_unknown_fields(model: type[Model], data: Json) -> Model:
    """A model's answer may have fields that are newer than the user's ADK, which refuses them."""
    try:
        return model.model_validate_json(json.dumps(data))
    except ValidationError as refusal:
        for problem in refusal.errors():
            if problem["type"] == "extra_forbidden":
                *path, field = problem["loc"]
                holder: Any = data
                del functools.reduce(operator.getitem, path, holder)[field]
        return model.model_validate_json(json.dumps(data))
