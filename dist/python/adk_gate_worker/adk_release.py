"""Which ADK is installed. It is not imported to find out, since an old one may no longer load."""

import functools
import importlib.util
import re
import runpy
from pathlib import Path

# Earlier releases drop a reply's finish reason, so that a blocked reply would be scored as an answer.
OLDEST = "1.12.0"


@functools.cache
def installed_version() -> str | None:
    spec = importlib.util.find_spec("google") and importlib.util.find_spec("google.adk")
    if not spec or not spec.origin:
        return None
    return str(runpy.run_path(str(Path(spec.origin).with_name("version.py")))["__version__"])


def why_unusable() -> str | None:
    version = installed_version()
    if not version:
        return "google-adk is not installed in it"
    if is_before(OLDEST):
        return f"it has google-adk {version}, and the oldest that adk-gate supports is {OLDEST}"
    return None


def has_adk() -> bool:
    """A plain function runs beside an ADK that is too old as it does without one."""
    return why_unusable() is None


def is_before(release: str) -> bool:
    return numbers_of(installed_version() or "") < numbers_of(release)


def numbers_of(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", version)]
