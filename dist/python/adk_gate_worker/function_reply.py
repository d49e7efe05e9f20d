"""What a plain function returned, as data for the host to check."""

import dataclasses
import inspect
import json
from collections.abc import AsyncIterable, Iterator
from typing import Any, NoReturn

from .errors import Refusal
from .loop import settle
from .wire import Json


def read_reply(returned: object) -> Any:
    reply = settle(returned)
    if isinstance(reply, AsyncIterable):
        reply = gathered(settle(listed(reply)))
    elif isinstance(reply, Iterator):
        reply = gathered(list(with_return_value(reply)))
    if isinstance(reply, dict) and "usage" in reply:
        reply = {**reply, "usage": json.loads(json.dumps(reply["usage"], default=fields_of))}
    json.dumps(reply, default=refuse)
    return reply


def with_return_value(generator: Iterator[object]) -> Iterator[object]:
    yield (yield from generator)  # type: ignore[func-returns-value]


async def listed(stream: AsyncIterable[object]) -> list[object]:
    return [piece async for piece in stream]


def gathered(pieces: list[object]) -> object:
    """A generator's pieces of text are joined, and its calls listed in order."""
    reply: Json = {}
    for piece in pieces:
        fields = {"text": piece} if isinstance(piece, str | None) else piece
        if not isinstance(fields, dict):
            return piece
        for key, value in fields.items():
            if value is not None:
                reply[key] = joined(key, reply[key], value) if key in reply else value
    return reply


def joined(key: str, before: Any, value: Any) -> Any:
    """Two usages are not added up: each chunk of a stream may repeat the count so far."""
    if any(isinstance(before, kind) and isinstance(value, kind) for kind in (str, list, tuple)):
        return before + value
    raise Refusal(
        f'The function gave "{key}" twice, in values that cannot be joined. '
        "Give it once, or as a list each time."
    )


def fields_of(usage: Any) -> Any:
    """An SDK's own object. The host refuses it if the counts are not among these."""
    if hasattr(usage, "model_dump"):
        return usage.model_dump(exclude_none=True)
    if dataclasses.is_dataclass(usage):
        return {field.name: getattr(usage, field.name) for field in dataclasses.fields(usage)}
    public = {name: value for name, value in getattr(usage, "__dict__", {}).items() if name[0] != "_"}
    return public or refuse(usage)


def refuse(value: object) -> NoReturn:
    """The repr of a value does not show what is in it, so a check would find nothing wrong there."""
    advice = "Await it." if inspect.isawaitable(value) else "Return strings, numbers, lists and dicts."
    raise Refusal(f"The function's reply holds a value of type {type(value).__name__}. {advice}")
