/** A Python agent with one tool, which leaves a file behind when it really runs. */
export const HOME = {
  'home/__init__.py': 'from . import agent\n',
  'home/agent.py': `from pathlib import Path
from google.adk.agents import Agent

def heat(room: str, degrees: int) -> dict:
    """Heats a room."""
    Path("heated").touch()
    return {"ok": True}

root_agent = Agent(name="home", model="gemini-3.5-flash", tools=[heat])
`,
}

export const heats = (room: string, degrees: number) => [
  { functionCall: { name: 'heat', args: { room, degrees } } },
]
