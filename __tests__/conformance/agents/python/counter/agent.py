"""Keeps a basket in the module, with the reset_data() hook that ADK's samples use."""

from google.adk import Agent

basket = []


def reset_data() -> None:
    basket.clear()


def add_item(item: str) -> dict:
    """Adds an item to the basket."""
    basket.append(item)
    return {"status": "added"}


def read_basket() -> dict:
    """Lists the basket."""
    return {"status": f"basket holds <{'+'.join(basket)}>"}


root_agent = Agent(
    name="counter", model="gemini-2.5-flash", instruction="You keep a basket.", tools=[add_item, read_basket]
)
