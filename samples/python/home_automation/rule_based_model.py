"""A few regular expressions in the place of a language model, so that the sample runs with no key."""

import re
from collections.abc import AsyncGenerator, Callable
from typing import Any

from google.adk.models import BaseLlm, LLMRegistry, LlmRequest, LlmResponse
from google.genai import types

HELP = "I can list, check and switch devices, and read or set the temperature of a room."


def _call(tool: str, /, **args: Any) -> types.Part:
    return types.Part.from_function_call(name=tool, args=args)


RULES: dict[str, Callable[..., types.Part]] = {
    r"set the ([a-z ]+?)(?: temperature)? to (-?\d+(?:\.\d+)?)": lambda room, degrees: _call(
        "set_temperature", location=room.title(), temperature=float(degrees)
    ),
    r"temperature in the ([a-z ]*[a-z])": lambda room: _call("get_temperature", location=room.title()),
    r"turn (on|off) the (\w+)": lambda state, name: _call("switch_device", name=name, on=state == "on"),
    r"is the (\w+) (?:on|off)": lambda name: _call("get_device", name=name),
    r"devices": lambda: _call("list_devices"),
}

# Smaller sizes know fewer of the rules, which gives `adk-gate compare` something to find.
RULES_KNOWN = {"rule-based": 5, "rule-based-small": 4, "rule-based-tiny": 2}


def _act_on(message: str, model: str) -> types.Part:
    for pattern, act in list(RULES.items())[: RULES_KNOWN[model]]:
        if found := re.search(pattern, message.lower()):
            return act(*found.groups())
    return types.Part(text=HELP)


def _describe(result: dict[str, Any]) -> str:
    if "error" in result:
        return str(result["error"])
    if "devices" in result:
        return f"Your devices are: {', '.join(result['devices'])}."
    if "temperature" in result:
        return f"The {result['location']} is at {result['temperature']:g} degrees."
    return f"The {result['name']} in the {result['location']} is {'on' if result['on'] else 'off'}."


def _tokens_in(part: types.Part) -> int:
    """A word counts as a token, and so does a whole call or result."""
    return len(part.text.split()) if part.text else 1


class RuleBasedModel(BaseLlm):
    """Turns a message into one tool call, and the tool's result into one sentence."""

    model: str = "rule-based"

    @classmethod
    def supported_models(cls) -> list[str]:
        return list(RULES_KNOWN)

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        last = (llm_request.contents[-1].parts or [types.Part()])[-1]
        if last.function_response:
            part = types.Part(text=_describe(last.function_response.response or {}))
        else:
            part = _act_on(last.text or "", self.model)
        usage = types.GenerateContentResponseUsageMetadata(
            prompt_token_count=_tokens_in(last), candidates_token_count=_tokens_in(part)
        )
        content = types.Content(role="model", parts=[part])
        yield LlmResponse(content=content, model_version=self.model, usage_metadata=usage)


LLMRegistry.register(RuleBasedModel)
