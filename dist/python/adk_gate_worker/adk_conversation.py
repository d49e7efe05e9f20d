"""Runs a case through ADK's Runner."""

import json
from contextlib import aclosing
from typing import Any

from google.adk import __version__
from google.adk.artifacts import InMemoryArtifactService
from google.adk.events import Event
from google.adk.memory import InMemoryMemoryService
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai.types import Content, Part

from . import (
    agent_tree,
    finish_reasons,
    given,
    instructions,
    model_seam,
    model_swap,
    nested_runs,
    node_runs,
    seams,
    state_writes,
    tool_seam,
    toolsets,
)
from .agent_loader import is_from_adk
from .host import AssignedJob
from .plain import plain
from .wire import Json


class AdkConversation:
    def __init__(self, job: AssignedJob, entry: Any, address: Json) -> None:
        self._job = job
        self._app = entry if is_from_adk(entry, "App") else None
        root = entry.root_agent if self._app else entry
        agent_name = address.get("agentName")
        self._root = agent_tree.find_agent(root, agent_name) if agent_name else root
        self._swaps = address.get("swaps")
        if self._swaps:
            model_swap.install(job, self._swaps)

    async def inspect(self) -> Json:
        seams.expect_all()
        of_swaps = model_swap.inspect(self._root) if self._swaps else {}
        return {"adkVersion": __version__, **of_swaps, **await agent_tree.describe(self._root)}

    async def start(self, params: Json) -> None:
        initial = params["session"]
        self._key = {
            "app_name": initial["appName"],
            "user_id": initial["userId"],
            "session_id": initial["sessionId"],
        }
        sessions = InMemorySessionService()
        artifacts = given.by_test.artifact_service or InMemoryArtifactService()
        self._runner = Runner(
            **self._named(initial["appName"]),
            session_service=sessions,
            artifact_service=artifacts,
            memory_service=InMemoryMemoryService(),
        )
        session = await sessions.create_session(**self._key, state=json.loads(initial["stateJson"]))
        for event in initial["events"]:
            await sessions.append_event(session, Event.model_validate_json(json.dumps(event)))
        for name, part in params["artifacts"].items():
            await artifacts.save_artifact(
                **self._key, filename=name, artifact=Part.model_validate_json(json.dumps(part))
            )

        model_seam.install(self._job, recording=params["recording"], revising=params["revising"])
        nested_runs.install(self._job, outer=self._runner)
        tool_seam.install(self._job, mocking=params["mocking"])
        node_runs.install(self._job)
        state_writes.install(self._job)
        toolsets.install(self._job)
        instructions.install()
        finish_reasons.install()
        self._artifacts, self._largest_artifact = artifacts, params["largestArtifact"]

    def _named(self, app_name: str) -> Json:
        """As every release takes them: the oldest have no App, and the next refuse a name beside one."""
        if not self._app:
            return {"agent": self._root, "app_name": app_name}
        # A copy is not validated. An eval set's `app_name` need not be the identifier that an App wants.
        return {"app": self._app.model_copy(update={"name": app_name, "root_agent": self._root})}

    async def turn(self, message: Json) -> Json:
        content = Content.model_validate_json(json.dumps(message))
        running = self._runner.run_async(
            user_id=self._key["user_id"], session_id=self._key["session_id"], new_message=content
        )
        async with aclosing(running) as events:
            async for event in events:
                self._job.tell("event", {**plain(event), "artifacts": await self._artifacts_of(event)})
        return {}

    async def _artifacts_of(self, event: Event) -> Json:
        files = {}
        for name, version in event.actions.artifact_delta.items():
            part = await self._artifacts.load_artifact(**self._key, filename=name, version=version)
            held = part and (part.inline_data.data if part.inline_data else part.text)
            if part and len(held or "") <= self._largest_artifact:
                files[name] = plain(part)
        return files

    async def final_state(self) -> Any:
        session = await self._runner.session_service.get_session(**self._key)
        await self._runner.close()
        return plain(session.state) if session else {}
