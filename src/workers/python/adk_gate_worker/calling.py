"""Calls one of the user's functions, whether it is sync or async."""

import asyncio
import contextvars
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any


async def call(function: Callable[..., Any], *args: object) -> Any:
    if inspect.iscoroutinefunction(function):
        return await function(*args)

    def run() -> Any:
        try:
            return function(*args)
        except StopIteration as error:
            # asyncio cannot pass this one on, and would leave the call waiting for ever.
            raise RuntimeError("StopIteration: next() found nothing").with_traceback(
                error.__traceback__
            ) from None

    # A thread of its own, so that a call that hangs holds up no other, and may start an event loop.
    thread = ThreadPoolExecutor(max_workers=1)
    running = thread.submit(contextvars.copy_context().run, run)
    thread.shutdown(wait=False)
    result = await asyncio.wrap_future(running)
    return await result if inspect.isawaitable(result) else result
