"""Turns ADK's values, and whatever the user put in them, into JSON data."""

import dataclasses
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from .wire import Json

MAX_DEPTH = 8


def plain(value: object) -> Any:
    """ADK's types get camelCase keys. What JSON cannot hold becomes its repr."""
    return to_jsonable_python(
        value, by_alias=True, exclude_none=True, bytes_mode="base64", inf_nan_mode="strings", fallback=repr
    )


def given_to(model: BaseModel) -> Json:
    return {name: value for name, value in model if name in model.model_fields_set}


def data_in(value: Any, depth: int = 0) -> Any:
    """Only what is data already, so that nothing of the user's runs. A client or a function is left out."""
    if depth > MAX_DEPTH:
        return None
    if isinstance(value, BaseModel):
        value = {**given_to(value), **(getattr(value, "_additional_args", None) or {})}
    elif dataclasses.is_dataclass(value):
        value = getattr(value, "__dict__", None)
    if isinstance(value, dict):
        return {str(name): data_in(field, depth + 1) for name, field in value.items()}
    if isinstance(value, list | tuple):
        return [data_in(item, depth + 1) for item in value]
    return value if isinstance(value, str | int | float) else None
