"""One model with plain tools. It keeps nothing outside the session."""

from typing import Optional

from google.adk import Agent
from google.adk.tools import LongRunningFunctionTool, ToolContext, load_memory


def set_temperature(location: str, temperature: float, tool_context: ToolContext) -> dict:
    """Sets a room's target temperature in Celsius."""
    tool_context.state["last_room"] = location
    tool_context.state["targets"] = {**tool_context.state.get("targets", {}), location: temperature}
    return {"status": f"{location} target stored"}


def get_temperature(location: str, tool_context: ToolContext) -> dict:
    """Reads a room's target temperature."""
    target = tool_context.state.get("targets", {}).get(location, 20)
    return {"status": f"{location} reads {target:g}"}


def list_rooms() -> dict:
    """Lists the rooms."""
    return {"rooms": ["Bedroom", "Kitchen", "Study"]}


def schedule(label: Optional[str] = None, plan: Optional[dict] = None) -> dict:
    """Stores a heating plan."""
    return {"status": "plan stored"}


def show_bill(month: str, tool_context: ToolContext) -> dict:
    """Shows a bill to the user as it is, with no comment from the model."""
    tool_context.actions.skip_summarization = True
    return {"month": month, "euros": 42}


def book_repair(device: str) -> dict:
    """Asks for a repair, which takes days."""
    return {"status": "repair pending"}


root_agent = Agent(
    name="home",
    model="gemini-2.5-flash",
    instruction="You run the house of {owner?}. Notes: <{user:nickname?}|{app:season?}>",
    tools=[
        set_temperature,
        get_temperature,
        list_rooms,
        schedule,
        show_bill,
        LongRunningFunctionTool(book_repair),
        load_memory,
    ],
)
