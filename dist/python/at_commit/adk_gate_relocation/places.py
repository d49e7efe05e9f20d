"""Says where the commit has what Python finds in the working tree, or in an installed copy of it."""

import json
import os
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

VARIABLE = "ADK_GATE_RELOCATION"
SETTINGS: dict[str, Any] = json.loads(os.environ[VARIABLE])
OUR_FOLDER = Path(SETTINGS["site"]).parent


def twin_of(path: str) -> str | None:
    """None if the path is not the working tree's, or if the copy shares it, as it does the dependencies."""
    if "site-packages" in path.split(os.sep):
        return None
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(SETTINGS["checkout"]):
        return None
    if real.is_relative_to(SETTINGS["copy"]) or real.is_relative_to(OUR_FOLDER):
        return None
    twin = os.path.join(SETTINGS["copy"], real.relative_to(SETTINGS["checkout"]))
    return None if Path(os.path.realpath(twin)) == real else os.path.normpath(twin)


def installed_projects() -> list[tuple[metadata.Distribution, str]]:
    """The distributions that were made from the repository, each with its project's folder in the copy."""
    found = [
        (one, folder)
        for name, folder in SETTINGS["projects"].items()
        for one in metadata.distributions(name=name)
    ]
    for one in metadata.distributions():
        origin = json.loads(one.read_text("direct_url.json") or "{}")
        if "dir_info" in origin and (folder := twin_of(url2pathname(urlparse(origin["url"]).path))):
            found.append((one, folder))
    return found


def twins_of_installed() -> dict[str, list[str]]:
    """For each module that an installer has copied from the repository, where the commit may have it."""
    twins: dict[str, list[str]] = {}
    for distribution, folder in installed_projects():
        for file in distribution.files or []:
            # An editable install has only modules that lead to the project.
            if file.suffix == ".py" and not file.name.startswith(("__editable__", "_editable_impl_")):
                places = twins.setdefault(str(distribution.locate_file(file)), [])
                places += [os.path.join(folder, under, *file.parts) for under in ("", "src")]
    return twins
