"""Makes the model that an agent would have, if its `model=` were edited to another name."""

import contextlib
import importlib
import os
import re
import sys
from typing import Any

from google.adk.models import LLMRegistry
from google.adk.models.base_llm import BaseLlm

from .agent_loader import is_from_adk
from .errors import Refusal, summary

# With one of these, LiteLLM may call another model than the one that is named.
NAMING_MODELS = {"fallbacks", "context_window_fallback_dict", "model_list", "deployment_id", "model_id"}


def of_same_provider(own: BaseLlm, name: str) -> BaseLlm | None:
    """The model whose settings suit that name. A model that falls back or routes has others in `models`."""
    held = getattr(own, "models", None)
    for one in [own, *(held if isinstance(held, list) else [])]:
        model = from_registry(one) if isinstance(one, str) else one
        if isinstance(model, BaseLlm) and serves(model, name):
            return model
    return None


def serves(model: Any, name: str) -> bool:
    if is_from_adk(model, "LiteLlm"):
        provider = model._additional_args.get("custom_llm_provider") or litellm_provider(model.model)
        return provider == litellm_provider(name)
    if is_from_adk(model, "ApigeeLlm"):
        # It has chosen its API by all that comes before the last slash.
        return bool(model.model.rpartition("/")[0] == name.rpartition("/")[0])
    return any(re.fullmatch(pattern, name) for pattern in model.supported_models())


def litellm_provider(name: str) -> str | None:
    # Asked about a name with a prefix, LiteLLM may start to log in to that provider.
    if "/" in name:
        return name.partition("/")[0]
    with contextlib.suppress(Exception):
        return str(import_litellm().get_llm_provider(name)[1])
    return None


def renamed(model: BaseLlm, name: str) -> BaseLlm:
    """A copy, since another agent or a callback may use the same object."""
    copy = model.model_copy(update={"model": name})
    if is_from_adk(copy, "LiteLlm"):
        lite: Any = copy
        given = lite._additional_args
        lite._additional_args = {key: value for key, value in given.items() if key not in NAMING_MODELS}
    return copy


def resolved(name: str) -> BaseLlm:
    try:
        model = from_registry(name) or from_litellm(name)
        if is_from_adk(model, "LiteLlm"):
            import_litellm()
    except ImportError as error:
        package = "litellm" if "/" in name else '"google-adk[extensions]"'
        raise Refusal(
            f'The model "{name}" needs a package that is missing. {summary(error).rstrip(".")}. '
            f"Run `{sys.executable} -m pip install {package}`."
        ) from error
    except Exception as error:
        raise Refusal(f'The model "{name}" cannot be set up. {summary(error)}') from error
    if model:
        return model
    raise Refusal(
        f"The agent's ADK knows no model \"{name}\". Correct the name, install its provider's package, "
        'write it as "provider/model" for LiteLLM, or register a class for it with `LLMRegistry.register`.'
    )


def from_registry(name: str) -> BaseLlm | None:
    try:
        LLMRegistry.resolve(name)
    except ValueError:
        return None
    return LLMRegistry.new_llm(name)


def from_litellm(name: str) -> Any:
    """ADK 1 registers few of LiteLLM's providers, or none."""
    if "/" not in name or litellm_provider(name) not in import_litellm().provider_list:
        return None
    return importlib.import_module("google.adk.models.lite_llm").LiteLlm(model=name)


def import_litellm() -> Any:
    # Without this, as ADK knows, LiteLLM loads a .env file of its own choosing.
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    return importlib.import_module("litellm")
