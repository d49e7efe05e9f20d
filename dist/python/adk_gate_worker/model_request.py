"""Describes a model request for the host."""

import hashlib
import json
import re
from typing import Any

from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest
from pydantic import BaseModel, TypeAdapter
from pydantic.alias_generators import to_camel

from . import instructions
from .plain import plain
from .wire import Json

# A model's own settings that say where, how and as whom to call it. The rest shape the reply.
ABOUT_ACCESS = re.compile(
    r"key|secret|token$|password|credential|auth|header|url|base$|endpoint|client|^aws_|^azure_|^vertex_|"
    r"api_version|project|location|region|timeout|retr|metadata|^model$"
)


def describe_request(model: BaseLlm, request: LlmRequest, *, in_full: bool) -> Json:
    config = request.config
    agent = (config.labels or {}).get("adk_agent_name")
    last_parts = [plain(content.parts) for content in request.contents[-1:]]
    described = {
        "model": request.model or model.model,
        "agent": agent,
        "instruction": plain(config.system_instruction),
        "dynamicInstruction": instructions.latest.get(agent or ""),
        "tools": plain(config.tools or []),
        "question": hashlib.sha256(json.dumps(last_parts).encode()).hexdigest(),
    }
    if not in_full:
        return described
    settings = {to_camel(name): value for name, value in config if value is not None}
    schema: Any = config.response_schema
    if not isinstance(schema, dict | BaseModel | None):
        settings["responseSchema"] = TypeAdapter(schema).json_schema()
    return {
        **described,
        "contents": plain(request.contents),
        "settings": plain({**settings_on(model), **settings}),
    }


def settings_on(model: BaseLlm) -> Json:
    """Some models keep settings, such as a token limit, on themselves. LiteLLM's are in a private field."""
    given = {
        name: value
        for name, value in model
        if name in model.model_fields_set and isinstance(value, str | int | float)
    }
    given.update(getattr(model, "_additional_args", None) or {})
    return {name: value for name, value in given.items() if not ABOUT_ACCESS.search(name)}
