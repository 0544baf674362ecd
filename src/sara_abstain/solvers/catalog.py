"""Pipelines by name: `parsed`, `direct_cot+parsed`, `gated:few_shot`."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, ParamSpec

from inspect_ai.agent import Agent
from inspect_ai.solver import Solver, solver
from inspect_ai.util import registry_create

from sara_abstain.core.arguments import Arguments
from sara_abstain.errors import UserError
from sara_abstain.solvers.pipeline import Pipeline, as_pipeline

Precedents = Literal["local", "model", "random"]
Statutes = Literal["engine", "reference"]
Given = str | Solver | Agent
"""A pipeline's name, or any solver or agent."""
Parameters = ParamSpec("Parameters")

_FACTORIES: dict[str, Callable[..., Solver]] = {}


class PipelineOptions(Arguments):
    """What tasks and wrappers pass on to the pipelines that they build by name."""

    response_schema: bool = True
    precedents: Precedents = "local"
    statutes: Statutes = "engine"


def listed(factory: Callable[Parameters, Solver]) -> Callable[Parameters, Solver]:
    """Register a solver with Inspect, and its name as a pipeline."""
    _FACTORIES[factory.__name__] = registered = solver(factory)
    return registered


def build(pipeline: Given, **options: Any) -> Pipeline:
    PipelineOptions.checked(options)
    if not isinstance(pipeline, str):
        return as_pipeline(pipeline)
    name = pipeline.strip().removeprefix("sara_abstain/")
    wrapper, _, inner = name.partition(":")
    if inner and wrapper in _FACTORIES and "pipeline" in _parameters(wrapper):
        return _create(wrapper, options, pipeline=inner)
    if name.count("+") == 1:
        first, second = name.split("+")
        return _create("double_check", options, first=first, second=second)
    if name in _FACTORIES:
        return _create(name, options)
    try:
        return as_pipeline(registry_create("solver", name))
    except LookupError:
        raise UserError(
            f"Unknown pipeline {name!r}. Valid pipelines: {', '.join(sorted(_FACTORIES))}. Join two with '+' "
            "for a double check (direct_cot+parsed), or wrap one with ':' (gated:parsed)."
        ) from None


def _create(name: str, options: dict[str, Any], **parts: str) -> Pipeline:
    accepted = _parameters(name)
    passed = {key: value for key, value in options.items() if key in accepted or "options" in accepted}
    return as_pipeline(_FACTORIES[name](**parts, **passed))


def _parameters(name: str) -> list[str]:
    return list(inspect.signature(_FACTORIES[name]).parameters)
