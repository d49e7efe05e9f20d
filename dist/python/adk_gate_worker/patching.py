"""Wraps a method in every subclass of one of ADK's classes."""

from collections.abc import Callable
from typing import Any

Method = Callable[..., Any]


def wrap_everywhere(base: type, name: str, wrap: Callable[[Method], Method]) -> None:
    """Also in subclasses that are defined later, since ADK loads providers and tools on first use."""

    def wrap_in(subclass: type, /, **_options: object) -> None:
        if name in vars(subclass):
            setattr(subclass, name, wrap(vars(subclass)[name]))

    for subclass in subclasses(base):
        wrap_in(subclass)
    hook = (
        "__pydantic_init_subclass__" if hasattr(base, "__pydantic_init_subclass__") else "__init_subclass__"
    )
    setattr(base, hook, classmethod(wrap_in))


def subclasses(parent: type) -> set[type]:
    children: list[type] = parent.__subclasses__()
    return {found for child in children for found in {child, *subclasses(child)}}
