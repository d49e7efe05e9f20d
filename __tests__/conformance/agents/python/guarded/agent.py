"""An App whose plugin and callbacks change what the agent does. Running root_agent alone skips the plugin."""

from google.adk import Agent
from google.adk.apps import App
from google.adk.models import LlmResponse
from google.adk.plugins import BasePlugin
from google.genai import types


def unlock(door: str) -> dict:
    """Unlocks a door."""
    if door == "cellar":
        raise RuntimeError("the cellar lock is jammed")
    return {"status": f"{door} door is open"}


class Doorman(BasePlugin):
    async def before_tool_callback(self, *, tool, tool_args, tool_context):
        if tool_args.get("door") == "front":
            return {"status": "refused by the doorman"}

    async def on_tool_error_callback(self, *, tool, tool_args, tool_context, error):
        return {"status": "caught by the doorman"}


def say(text):
    return types.Content(role="model", parts=[types.Part(text=text)])


def close_on_holiday(callback_context):
    if callback_context.state.get("holiday"):
        return say("The house is closed for the holiday.")


def refuse_codes(callback_context, llm_request):
    if "alarm code" in callback_context.user_content.parts[0].text:
        return LlmResponse(content=say("I never share codes."))


def hide_pins(callback_context, llm_response):
    text = llm_response.content.parts[0].text or ""
    if "4711" in text:
        llm_response.content = say(text.replace("4711", "hidden"))
        return llm_response


def note_shed(tool, args, tool_context, tool_response):
    if args.get("door") == "shed":
        return {"status": "shed visit was logged"}


root_agent = Agent(
    name="guarded",
    model="gemini-2.5-flash",
    instruction="You look after the doors.",
    tools=[unlock],
    before_agent_callback=close_on_holiday,
    before_model_callback=refuse_codes,
    after_model_callback=hide_pins,
    after_tool_callback=note_shed,
)
app = App(name="guarded", root_agent=root_agent, plugins=[Doorman(name="doorman")])
