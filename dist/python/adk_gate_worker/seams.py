"""The methods of ADK that the worker wraps. Without one, some of what the agent does would go unseen."""

from google.adk.agents import LlmAgent
from google.adk.models import LLMRegistry
from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_response import LlmResponse
from google.adk.runners import Runner
from google.adk.sessions.state import State
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.base_toolset import BaseToolset

from .adk_release import installed_version
from .errors import Refusal
from .node_runs import function_nodes


def expect_all() -> None:
    wrapped: list[tuple[type, str]] = [
        (BaseLlm, "generate_content_async"),
        (LLMRegistry, "_register"),
        (LlmResponse, "create"),
        (BaseTool, "run_async"),
        (BaseToolset, "get_tools_with_prefix"),
        (LlmAgent, "canonical_instruction"),
        (Runner, "run_async"),
        (State, "__setitem__"),
        (State, "update"),
        *((node, "_run_impl") for node in function_nodes()),
    ]
    for owner, name in wrapped:
        if not hasattr(owner, name):
            raise Refusal(
                f"adk-gate cannot watch an agent on google-adk {installed_version()}, which has no "
                f"{owner.__name__}.{name}. The agent is not at fault. Update adk-gate, or use another ADK."
            )
