"""A custom metric's settings and scenario. They are whole even where the installed ADK lacks a field."""

import importlib
from typing import Any

from google.adk.evaluation.eval_metrics import EvalMetric
from pydantic import BaseModel
from pydantic.alias_generators import to_snake

from .wire import Json


class Fields(BaseModel, extra="allow"):
    """Stands in for a type of a later ADK."""


def to_eval_metric(given: Json, function_path: str) -> EvalMetric:
    criterion = type_named("eval_metrics", "BaseCriterion").model_validate(given["criterion"])
    metric = EvalMetric(metric_name=given["metricName"], threshold=given["threshold"])
    return metric.model_copy(update={"criterion": criterion, "custom_function_path": function_path})


def to_scenario(given: Json) -> BaseModel:
    kind = type_named("conversation_scenarios", "ConversationScenario")
    fields = {to_snake(name): value for name, value in given.items()}
    known = {name: value for name, value in fields.items() if name in kind.model_fields}
    later = {name: as_fields(value) for name, value in fields.items() if name not in known}
    return kind.model_validate(known).model_copy(update=later)


def as_fields(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields(**{to_snake(name): as_fields(field) for name, field in value.items()})
    return list(map(as_fields, value)) if isinstance(value, list) else value


def type_named(module: str, name: str) -> type[BaseModel]:
    try:
        return getattr(importlib.import_module(f"google.adk.evaluation.{module}"), name, Fields)
    except ModuleNotFoundError:
        return Fields
