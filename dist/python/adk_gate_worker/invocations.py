"""Builds ADK's `Invocation`, in whichever release is installed, from the host's."""

import functools
import json
import operator
from typing import Any, TypeVar

from google.adk.evaluation.eval_case import IntermediateData, Invocation, InvocationEvents
from pydantic import BaseModel, ValidationError

from .wire import Json

Model = TypeVar("Model", bound=BaseModel)


def to_invocation(turn: Json) -> Invocation:
    data = turn.pop("intermediateData")
    # ADK 1.x wants the key even where there is no content.
    for event in data.get("invocationEvents", []):
        event.setdefault("content", None)
    invocation = without_unknown_fields(Invocation, turn)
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
