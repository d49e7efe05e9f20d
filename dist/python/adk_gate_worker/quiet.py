"""Keeps ADK's own chatter out of what a case printed."""

import logging
import warnings


def silence_adk() -> None:
    # A null handler stops Python's fallback to stderr, and leaves the user's own logging set-up alone.
    for name in ("google_adk", "google_genai", "opentelemetry"):
        logging.getLogger(name).addHandler(logging.NullHandler())
    warnings.filterwarnings("ignore", message=r"\[(EXPERIMENTAL|WIP)\]")
    warnings.filterwarnings("ignore", module=r"(google|authlib)\.")
