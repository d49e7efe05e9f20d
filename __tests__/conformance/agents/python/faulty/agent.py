"""Tools that misbehave."""

import os
import sys

from google.adk import Agent


def ping() -> dict:
    """Works."""
    return {"status": "alive"}


def calibrate(sensor: str) -> dict:
    """Throws."""
    raise RuntimeError(f"sensor {sensor} is unplugged")


def power_cut() -> dict:
    """Ends the process at once, with a success code."""
    os._exit(0)


def shut_down() -> dict:
    """Ends the process in the ordinary way, with a success code."""
    sys.exit(0)


def print_log(text: str) -> dict:
    """Writes text to both output streams, as a chatty library would."""
    print(text, flush=True)
    print(text, file=sys.stderr, flush=True)
    os.write(1, f"{text}\n".encode())
    return {"status": "printed"}


root_agent = Agent(
    name="faulty",
    model="gemini-2.5-flash",
    instruction="You test the wiring.",
    tools=[ping, calibrate, power_cut, shut_down, print_log],
)
