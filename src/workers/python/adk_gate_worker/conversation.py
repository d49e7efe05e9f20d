"""Runs one case through ADK's Runner. A Python worker holds one conversation in its life."""

import json
from contextlib import aclosing
from dataclasses import dataclass

from google.adk.artifacts import InMemoryArtifactService
from google.adk.events import Event
from google.adk.memory import InMemoryMemoryService
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService, Session
from google.genai.types import Content

from . import model_seam
from .agent_loader import load_app
from .host import Job
from .wire import Json, plain


@dataclass(frozen=True)
class Conversation:
    runner: Runner
    session: Session


conversations: dict[int, Conversation] = {}


async def start(job: Job, params: Json) -> None:
    model_seam.install(job)
    given = params["session"]
    sessions = InMemorySessionService()
    runner = Runner(
        app=await load_app(params["path"]),
        app_name=given["appName"],
        session_service=sessions,
        artifact_service=InMemoryArtifactService(),
        memory_service=InMemoryMemoryService(),
    )
    session = await sessions.create_session(
        app_name=given["appName"],
        user_id=given["userId"],
        session_id=given["sessionId"],
        state=json.loads(given["stateJson"]),
    )
    for event in given["events"]:
        await sessions.append_event(session, Event.model_validate_json(json.dumps(event)))
    conversations[job.id] = Conversation(runner, session)


async def turn(job: Job, params: Json) -> None:
    runner, session = conversations[job.id].runner, conversations[job.id].session
    message = Content.model_validate_json(json.dumps(params["message"]))
    async with aclosing(runner.run_async(user_id=session.user_id, session_id=session.id, new_message=message)) as events:
        async for event in events:
            job.tell("event", plain(event))


async def end(job: Job, _params: Json) -> Json:
    runner, session = conversations[job.id].runner, conversations[job.id].session
    stored = await runner.session_service.get_session(
        app_name=session.app_name, user_id=session.user_id, session_id=session.id
    )
    await runner.close()  # type: ignore[no-untyped-call]
    return {"state": plain(stored.state) if stored else {}}
