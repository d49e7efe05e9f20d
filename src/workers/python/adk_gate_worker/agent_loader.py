"""Imports the user's agent the way `adk eval` does, and a little more kindly."""

import importlib
import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType

from google.adk.apps import App

from .errors import Refusal


async def load_app(path: str) -> App:
    """`path` is a package, a folder with agent.py, or a file."""
    module = import_agent(Path(path))
    app = getattr(module, "app", None)
    if isinstance(app, App):
        return app
    if hasattr(module, "root_agent"):
        root_agent = module.root_agent
    elif hasattr(module, "get_agent_async"):
        root_agent, _ = await module.get_agent_async()
    else:
        name = Path(module.__file__ or path).name
        raise Refusal(f"{name} has no `root_agent`, `app` or `get_agent_async`. Define one of them.")
    if not (hasattr(root_agent, "run_async") or hasattr(root_agent, "run")) or isinstance(root_agent, type):
        raise Refusal(f"`root_agent` is a {type(root_agent).__name__}. It must be an ADK agent or workflow.")
    # The validator wants a name that is an identifier, which an eval set's `app_name` need not be.
    return App.model_construct(name="agent", root_agent=root_agent, plugins=[])


def import_agent(path: Path) -> ModuleType:
    folder = path if path.is_dir() else path.parent
    # Appended, so that a folder named like a library does not hide it.
    sys.path += [str(folder.parent), str(folder), os.getcwd()]
    package = import_package(folder)
    if path.is_file() and path.name != "__init__.py":
        return importlib.import_module(f"{package.__name__}.{path.stem}")
    if isinstance(getattr(package, "agent", None), ModuleType):
        return importlib.import_module(package.agent.__name__)
    if any(hasattr(package, name) for name in ("app", "root_agent", "get_agent_async")):
        return package
    has_agent_module = importlib.util.find_spec(f"{package.__name__}.agent")
    return importlib.import_module(f"{package.__name__}.agent") if has_agent_module else package


def import_package(folder: Path) -> ModuleType:
    """Under its own name where that is free, so that absolute and relative imports meet in one module."""
    taken_by = None if "." in folder.name else importlib.util.find_spec(folder.name)
    if taken_by and str(folder) in (taken_by.submodule_search_locations or []):
        return importlib.import_module(folder.name)

    name = "agent_under_test"
    init = folder / "__init__.py"
    spec = importlib.util.spec_from_file_location(name, init, submodule_search_locations=[str(folder)])
    assert spec and spec.loader
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    if init.exists():
        spec.loader.exec_module(package)
    return package
