"""Changes ADK's own request and not a copy, since that is where ADK looks for the tools that are called."""

from typing import Any

from google.adk.models.llm_request import LlmRequest
from google.genai.types import Content, Part, Tool

from . import instructions
from .wire import Json


def revise(request: LlmRequest, agent: str, revision: Json) -> None:
    changes: Json = {}
    if "instruction" in revision:
        changes["system_instruction"] = revision["instruction"] or None
    if "dynamicInstruction" in revision:
        replace_dynamic_instruction(request, agent, revision["dynamicInstruction"])
    if name := revision.get("withoutTool"):
        tools = [without(name, tool) for tool in request.config.tools or []]
        changes["tools"] = [tool for tool in tools if tool != Tool()] or None
        request.tools_dict.pop(name, None)
    request.config = request.config.model_copy(update=changes)


def without(name: str, tool: Any) -> Any:
    if not isinstance(tool, Tool):
        return tool
    kept = [declaration for declaration in tool.function_declarations or [] if declaration.name != name]
    built_in = {name: None} if name in Tool.model_fields else {}
    return tool.model_copy(update={**built_in, "function_declarations": kept or None})


def replace_dynamic_instruction(request: LlmRequest, agent: str, revised: str) -> None:
    """If a callback has rewritten its message, the host is told of the instruction as it was."""
    original = instructions.latest[agent]
    for index, content in reversed(list(enumerate(request.contents))):
        text = content.parts[0].text if content.role == "user" and content.parts else None
        if text and original in text:
            parts = [Part(text=text.replace(original, revised)), *(content.parts or [])[1:]]
            # A provider would refuse an empty message.
            kept = [part for part in parts if part.text != ""]
            request.contents[index : index + 1] = [Content(role="user", parts=kept)] if kept else []
            instructions.latest[agent] = revised
            return
