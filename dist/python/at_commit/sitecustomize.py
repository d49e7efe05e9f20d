"""Python runs this on starting, in every process of an agent that runs as it was at a commit."""

import contextlib
import importlib
import os
import sys

from adk_gate_relocation import keep_to_commit

keep_to_commit()

# This file hides any other of its name, which must run too.
sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
ours = sys.modules.pop(__name__)
with contextlib.suppress(ImportError):
    importlib.import_module(__name__)
sys.modules.setdefault(__name__, ours)
