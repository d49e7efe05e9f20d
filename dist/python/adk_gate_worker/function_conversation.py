"""Runs a case against a plain function, for agents on other frameworks."""

import copy
import json
from collections.abc import Callable
from typing import Any

from .function_reply import read_reply
from .wire import Json


class FunctionConversation:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._session_id = ""
        self._state: Json = {}
        self._history: list[Json] = []

    def inspect(self) -> Json:
        return {}

    def start(self, params: Json) -> None:
        self._session_id = params["session"]["sessionId"]
        self._state = json.loads(params["session"]["stateJson"])

    def turn(self, message: Json) -> Json:
        text = "\n".join(part["text"] for part in message["parts"] if part.get("text"))
        turn = {
            "text": text,
            "history": copy.deepcopy(self._history),
            "state": self._state,
            "session_id": self._session_id,
        }
        reply = read_reply(self._function(turn))
        self._history.append({"user": text, "agent": reply.get("text") if isinstance(reply, dict) else reply})
        return {"reply": reply}

    def final_state(self) -> Any:
        return self._state
