"""Reads what the host needs to know, to decide on a retry, out of any model SDK's exception."""

import json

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
    if NETWORK_ERRORS & {kind.__name__ for kind in type(error).__mro__}:
        return {"message": summary(error), "network": True}
    status = getattr(error, "status_code", None) or getattr(error, "code", None)
    if not isinstance(status, int):
        return {"message": summary(error)}

    failure: Json = {"message": str(getattr(error, "message", None) or error), "status": status}
    body = getattr(error, "details", None) or getattr(error, "body", None)
    if body:
        failure["body"] = json.dumps(body, default=str)
    headers = getattr(error, "litellm_response_headers", None) or getattr(
        getattr(error, "response", None), "headers", None
    )
    if headers and headers.get("retry-after"):
        failure["retryAfter"] = headers.get("retry-after")
    return failure
