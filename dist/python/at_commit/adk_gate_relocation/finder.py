"""Asks Python's other finders, whichever an installer has added, and moves their answers to the commit."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from types import ModuleType

from .places import twin_of, twins_of_installed


class CommitFinder:
    def __init__(self) -> None:
        self._installed = twins_of_installed()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        # One that stands before this has been asked already, and may be the one that is asking.
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        return spec and self._moved(spec)

    def _moved(self, spec: ModuleSpec) -> ModuleSpec | None:
        if not spec.has_location or not spec.origin:
            folders = list(spec.submodule_search_locations or [])
            if any(map(twin_of, folders)):
                spec.submodule_search_locations = [twin_of(folder) or folder for folder in folders]
            return spec
        twin = twin_of(spec.origin)
        places = [twin] if twin else self._installed.get(spec.origin)
        if not places:
            return spec
        if found := next(filter(os.path.isfile, places), None):
            return spec_from_file_location(spec.name, found)
        raise ModuleNotFoundError(
            f"The commit has no module {spec.name!r} at {' or '.join(dict.fromkeys(places))}", name=spec.name
        )
