"""Answers the host's requests until the host ends this process or is gone."""

import asyncio
import importlib
import os
import signal
import socket
import sys
import threading
import time
from typing import Any, NoReturn

from . import wire
from .errors import describe
from .host import Host, Job
from .wire import Json, Ticket

ORPHAN_GRACE_SECONDS = 5

# The module that has each method. They load on first use, as a metric needs little of ADK.
METHODS = {
    "inspect": "conversation",
    "start": "conversation",
    "turn": "conversation",
    "end": "conversation",
    "load": "user_functions",
    "metric": "user_functions",
    "method": "user_functions",
}


def serve(ticket: Ticket) -> NoReturn:
    connection = wire.connect(ticket)
    host = Host(connection)
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    threading.Thread(target=listen, args=(connection, host, loop), daemon=True).start()
    try:
        loop.run_forever()
    except BaseException as error:
        # asyncio lets a SystemExit out of any task, and it may be a tool's.
        host.send({"method": "dying", "params": describe(error)})
    os._exit(1)


def listen(connection: socket.socket, host: Host, loop: asyncio.AbstractEventLoop) -> None:
    for message in wire.messages(connection):
        if "method" not in message:
            host.deliver(message)
        elif "id" in message:
            asyncio.run_coroutine_threadsafe(answer(host, message), loop)
    # The reaper goes first, as it finds the descendants through this process.
    time.sleep(ORPHAN_GRACE_SECONDS)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


async def answer(host: Host, request: Json) -> None:
    try:
        host.send({"id": request["id"], "result": await handle(host, request)})
    except BaseException as error:
        host.send({"id": request["id"], "error": describe(error)})


async def handle(host: Host, request: Json) -> Any:
    method = request["method"]
    if method == "ping":
        return None
    module = importlib.import_module(f"{__package__}.{METHODS[method]}")
    return await getattr(module, method)(Job(host, request["job"]), request["params"])
