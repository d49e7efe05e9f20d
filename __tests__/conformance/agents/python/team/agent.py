"""A front desk that hands over to a sub-agent or calls another agent as a tool."""

from google.adk import Agent
from google.adk.tools import AgentTool

MODEL = "gemini-2.5-flash"


def set_temperature(location: str, temperature: float) -> dict:
    """Sets a room's target temperature in Celsius."""
    return {"status": f"{location} target stored"}


def read_tariff(hour: int) -> dict:
    """Reads the price of power at an hour."""
    return {"status": "tariff is 31 cents"}


heating = Agent(
    name="heating",
    model=MODEL,
    description="Heats rooms.",
    instruction="ROLE heating",
    tools=[set_temperature],
)
analyst = Agent(
    name="analyst", model=MODEL, description="Knows prices.", instruction="ROLE analyst", tools=[read_tariff]
)
root_agent = Agent(
    name="desk", model=MODEL, instruction="ROLE desk", sub_agents=[heating], tools=[AgentTool(analyst)]
)
