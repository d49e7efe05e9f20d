"""Starts a worker. The host passes its role, and how to reach the host, in the environment."""

import importlib.util
import json
import os
import sys


def missing_requirement() -> str:
    if sys.version_info < (3, 10):  # noqa: UP036 - This is the message for older versions.
        return "it is Python {}.{}, and ADK needs 3.10 or later".format(*sys.version_info)
    if not (importlib.util.find_spec("google") and importlib.util.find_spec("google.adk")):
        return "google-adk is not installed in it"
    return ""


def main() -> None:
    missing = missing_requirement()
    if missing:
        sys.exit(missing)

    from adk_gate_worker import fork_server, quiet, server

    # This folder must not shadow the user's own modules.
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    quiet.silence_adk()
    ticket = json.loads(os.environ.pop("ADK_GATE_TICKET"))
    if sys.argv[1:] == ["fork-server"]:
        ticket = fork_server.serve_until_forked(ticket)
    server.serve(ticket)


if __name__ == "__main__":
    main()
