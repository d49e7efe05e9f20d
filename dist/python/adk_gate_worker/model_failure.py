"""Reads what the host needs to know, to decide on a retry, out of any model SDK's exception."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from .errors import summary
from .wire import Json

# By name, so that httpx, aiohttp, openai and anthropic need not be imported.
NETWORK_ERRORS = {
    "ConnectionError",
    "TimeoutError",
    "TransportError",
    "ClientConnectionError",
    "ClientPayloadError",
    "APIConnectionError",
}


def describe_failure(error: Exception) -> Json:
    # A user's class may wrap what its client raised.
    chain = list(chain_of(error))
    refusal = next(filter(None, map(refusal_in, chain)), None)
    is_network = any(NETWORK_ERRORS & {kind.__name__ for kind in type(link).__mro__} for link in chain)
    # LiteLLM calls a failed connection a 500.
    if is_network and (not refusal or refusal["status"] == 500):
        return {"message": summary(error), "network": True}
    return refusal or {"message": summary(error)}


def chain_of(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def refusal_in(error: BaseException) -> Json | None:
    response: Any = getattr(error, "response", None)
    told = [getattr(error, name, None) for name in ("status_code", "code", "status")]
    status = next((one for one in [*told, getattr(response, "status_code", None)] if is_status(one)), None)
    if not status:
        return None

    failure: Json = {"message": str(getattr(error, "message", None) or error), "status": status}
    if body := getattr(error, "details", None) or getattr(error, "body", None):
        failure["body"] = json.dumps(body, default=str)
    # A streamed response that was never read raises for its text.
    with contextlib.suppress(Exception):
        failure["url"] = str(response.url).partition("?")[0]
        if not body and isinstance(response.text, str):
            failure["body"] = response.text
    headers = getattr(error, "litellm_response_headers", None) or getattr(response, "headers", None)
    if headers and headers.get("retry-after"):
        failure["retryAfter"] = headers.get("retry-after")
    return failure


def is_status(value: object) -> bool:
    return isinstance(value, int) and 400 <= value < 600
