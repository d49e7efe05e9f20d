"""A graph workflow as the root, with one model node."""

from google.adk import Agent, Workflow


def list_rooms() -> dict:
    """Lists the rooms."""
    return {"rooms": ["Bedroom", "Kitchen", "Study"]}


guide = Agent(name="guide", model="gemini-2.5-flash", instruction="You show the house.", tools=[list_rooms])
root_agent = Workflow(name="graph", edges=[("START", guide)])
