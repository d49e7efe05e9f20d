"""A few regular expressions in the place of a language model, so that the sample runs with no key."""

import re
from collections.abc import AsyncGenerator
from typing import Any

from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.genai import types

HELP = "I can list, check and switch devices, and read or set the temperature of a room."


def _call(tool: str, /, **args: Any) -> types.Part:
    return types.Part.from_function_call(name=tool, args=args)


def _act_on(message: str) -> types.Part:
    text = message.lower()
    if found := re.search(r"set the ([a-z ]+?)(?: temperature)? to (-?\d+(?:\.\d+)?)", text):
        return _call("set_temperature", location=found[1].title(), temperature=float(found[2]))
    if found := re.search(r"temperature in the ([a-z ]*[a-z])", text):
        return _call("get_temperature", location=found[1].title())
    if found := re.search(r"turn (on|off) the (\w+)", text):
        return _call("switch_device", name=found[2], on=found[1] == "on")
    if found := re.search(r"is the (\w+) (?:on|off)", text):
        return _call("get_device", name=found[1])
    if "devices" in text:
        return _call("list_devices")
    return types.Part(text=HELP)


def _describe(result: dict[str, Any]) -> str:
    if "error" in result:
        return str(result["error"])
    if "devices" in result:
        return f"Your devices are: {', '.join(result['devices'])}."
    if "temperature" in result:
        return f"The {result['location']} is at {result['temperature']:g} degrees."
    return f"The {result['name']} in the {result['location']} is {'on' if result['on'] else 'off'}."


class RuleBasedModel(BaseLlm):
    """Turns a message into one tool call, and the tool's result into one sentence."""

    model: str = "rule-based"

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        last = (llm_request.contents[-1].parts or [types.Part()])[-1]
        if last.function_response:
            part = types.Part(text=_describe(last.function_response.response or {}))
        else:
            part = _act_on(last.text or "")
        yield LlmResponse(content=types.Content(role="model", parts=[part]), model_version=self.model)
