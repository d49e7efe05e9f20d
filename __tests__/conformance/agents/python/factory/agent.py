"""Builds its agent at run time instead of exporting one."""

from google.adk import Agent


def list_rooms() -> dict:
    """Lists the rooms."""
    return {"rooms": ["Bedroom", "Kitchen", "Study"]}


async def get_agent_async():
    return Agent(
        name="factory", model="gemini-2.5-flash", instruction="You run the house.", tools=[list_rooms]
    ), None
