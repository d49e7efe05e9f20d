"""Turns ADK's values, and whatever the user put in them, into JSON data."""

from typing import Any

from pydantic_core import to_jsonable_python


def plain(value: object) -> Any:
    """ADK's types get camelCase keys. What JSON cannot hold becomes its repr."""
    return to_jsonable_python(
        value, by_alias=True, exclude_none=True, bytes_mode="base64", inf_nan_mode="strings", fallback=repr
    )
