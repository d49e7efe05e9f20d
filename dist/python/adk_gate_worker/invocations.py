"""Builds ADK's `Invocation`, in whichever release is installed, from the host's."""

import functools
import json
import operator
from typing import Any, ClassVar, TypeVar

from google.adk.evaluation import eval_case
from google.adk.evaluation.eval_case import IntermediateData, Invocation
from pydantic import BaseModel, ValidationError

from .metric_arguments import as_fields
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
    later = {} if "rubrics" in kind.model_fields else {"rubrics": as_fields(turn.get("rubrics"))}
    invocation = without_unknown_fields(kind, turn).model_copy(update=later)
    if "invocationEvents" not in data:
        invocation.intermediate_data = without_unknown_fields(IntermediateData, data)
    elif hasattr(eval_case, "InvocationEvents"):
        invocation.intermediate_data = without_unknown_fields(eval_case.InvocationEvents, data)
    else:
        invocation.intermediate_data = without_unknown_fields(IntermediateData, as_lists(data))
    return invocation


def as_lists(data: Json) -> Json:
    """Before ADK 1.15, a turn has no events: only its calls, and what was said on the way."""
    said = [
        (event["author"], event["content"]["parts"]) for event in data["invocationEvents"] if event["content"]
    ]
    return {
        "toolUses": [part["functionCall"] for _, parts in said for part in parts if "functionCall" in part],
        "intermediateResponses": [
            [author, texts] for author, parts in said if (texts := [part for part in parts if "text" in part])
        ],
    }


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
