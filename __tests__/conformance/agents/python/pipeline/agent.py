"""Two agents in sequence. The second reads the first one's answer from the session state."""

from google.adk.agents import Agent, SequentialAgent

MODEL = "gemini-2.5-flash"


def list_rooms() -> dict:
    """Lists the rooms."""
    return {"status": "three rooms found"}


def publish(title: str) -> dict:
    """Publishes a notice."""
    return {"status": "notice is up"}


writer = Agent(name="writer", model=MODEL, instruction="ROLE writer", tools=[list_rooms], output_key="draft")
editor = Agent(name="editor", model=MODEL, instruction="ROLE editor of <{draft}>", tools=[publish])
root_agent = SequentialAgent(name="pipeline", sub_agents=[writer, editor])
