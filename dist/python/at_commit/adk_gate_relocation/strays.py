"""Stops code that reaches the working tree in any other way, such as by an absolute path."""

import filecmp
import os
import threading
from typing import Any

from .places import SETTINGS, twin_of

this_thread = threading.local()


def refuse_strays(event: str, args: tuple[Any, ...]) -> None:
    if event != "open" or isinstance(args[0], int) or args[2] & (os.O_WRONLY | os.O_RDWR):
        return
    if getattr(this_thread, "is_checking", False):
        return
    this_thread.is_checking = True
    try:
        check(os.fsdecode(args[0]))
    finally:
        this_thread.is_checking = False


def check(path: str) -> None:
    twin = twin_of(path)
    if not twin or not os.path.isfile(path):
        return
    if os.path.isfile(twin) and filecmp.cmp(path, twin, shallow=False):
        return
    # The host is told too, since the agent may catch the error.
    with open(SETTINGS["strays"], "a", encoding="utf-8") as strays:
        print(os.path.realpath(path), file=strays)
    raise PermissionError(f"{path} is the working tree's, and not the commit's.")
