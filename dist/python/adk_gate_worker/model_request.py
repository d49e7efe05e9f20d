"""Describes a model request for the host."""

import hashlib
import json
import re
from typing import Any

from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest
from pydantic import BaseModel, TypeAdapter
from pydantic.alias_generators import to_camel

from . import google_login, instructions
from .plain import data_in, given_to, plain
from .wire import Json

# A model's own settings with these names may only say how to call it, so they go in `rest`, which the host
# sifts. The others stand in `settings`, where recordings of every version have them.
MAYBE_ACCESS = re.compile(
    r"key|secret|token$|password|credential|auth|header|url|base$|endpoint|client|^aws_|^azure_|^vertex_|"
    r"api_version|project|location|region|timeout|retr|metadata|^model$"
)

# The fields of a request that are described by themselves. `tools_dict` is the code behind the declarations.
TOLD = {"model", "contents", "config", "tools_dict"}

# By the model's id. Each entry holds its model, so that the id is not used again.
at_first_call: dict[int, tuple[BaseLlm, Json]] = {}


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
    simple, others = settings_on(model)
    settings = {to_camel(name): value for name, value in config if value is not None}
    schema: Any = config.response_schema
    if not isinstance(schema, dict | BaseModel | None):
        settings["responseSchema"] = TypeAdapter(schema).json_schema()
    return {
        **described,
        "login": google_login.found,
        "contents": plain(request.contents),
        "settings": plain({**simple, **settings}),
        "rest": plain({**others, **{name: value for name, value in request if name not in TOLD and value}}),
    }


def settings_on(model: BaseLlm) -> tuple[Json, Json]:
    """Some models keep settings, such as a token limit, on themselves. LiteLLM's are in a private field."""
    scalars = {name: value for name, value in given_to(model).items() if isinstance(value, str | int | float)}
    arguments = getattr(model, "_additional_args", None) or {}
    simple = {
        name: value for name, value in {**scalars, **arguments}.items() if not MAYBE_ACCESS.search(name)
    }
    # The model's own code may fill a list later, and that code does not run in a replay.
    _, made_with = at_first_call.setdefault(id(model), (model, data_in(model)))
    return simple, {name: value for name, value in made_with.items() if name not in {*simple, "model"}}
