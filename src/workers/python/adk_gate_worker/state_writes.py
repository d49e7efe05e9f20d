"""Tells the host what goes into the state. A `temp:` key, as for ADK's credentials, is in no event."""

import json
from typing import Any

from google.adk.sessions.state import State

from .host import AssignedJob
from .plain import data_in
from .wire import Json

# Anything larger is a document, and no credential.
LARGEST = 100_000


def install(job: AssignedJob) -> None:
    set_item, update = State.__setitem__, State.update

    def tell(values: Json) -> None:
        for key, value in values.items():
            data = {str(key): data_in(value)}
            if len(json.dumps(data)) <= LARGEST:
                job.tell("stored", data)

    def set_and_tell(state: State, key: str, value: Any) -> None:
        set_item(state, key, value)
        tell({key: value})

    def update_and_tell(state: State, delta: Json) -> None:
        update(state, delta)
        tell(delta)

    for name, method in {"__setitem__": set_and_tell, "update": update_and_tell}.items():
        setattr(State, name, method)
