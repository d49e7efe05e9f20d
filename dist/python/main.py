"""Starts a worker. The host passes its role as arguments, and how to reach the host in the environment."""

import json
import os
import sys


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 - This is the message for older versions.
        sys.exit("it is Python {}.{}, and 3.10 or later is needed".format(*sys.version_info))

    is_relocated = any(type(finder).__name__ == "CommitFinder" for finder in sys.meta_path)
    if "ADK_GATE_RELOCATION" in os.environ and not is_relocated:
        sys.exit("it did not run the sitecustomize.py on PYTHONPATH, and might import the working tree")

    # Imported from this folder now, it is what a metric gets, whichever release is installed, if any.
    import adk_gate  # noqa: F401
    from adk_gate_worker.start import start

    # This folder must not shadow the user's own modules, nor these arguments reach their parsers.
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    flags = sys.argv[1:]
    del sys.argv[1:]
    start(flags, json.loads(os.environ.pop("ADK_GATE_TICKET")))


if __name__ == "__main__":
    main()
