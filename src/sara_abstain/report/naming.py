"""Telling methods apart by what differed between their runs."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from sara_abstain.errors import UserError
from sara_abstain.report.logs import Run
from sara_abstain.report.methods import DRAWS, Method

Settings = dict[str, str]

_GENERATION = (
    *("reasoning_effort", "reasoning_tokens", "reasoning_mode", "effort", "verbosity"),
    *("temperature", "top_p", "top_k", "seed", "max_tokens", "system_message"),
)
_SECRET = re.compile(r"key|token\b|secret|password|auth", re.IGNORECASE)
_LONGEST_VALUE = 32


def rename(runs: Sequence[Run], names: Mapping[str, str]) -> None:
    """Each key is a log's number or its file."""
    for log, name in names.items():
        found = [
            run for run in runs if log in (str(run.number), run.path.name) or Path(log).resolve() == run.path
        ]
        if len(found) != 1:
            listed = "; ".join(f"{run.number} is {run.path.name}" for run in runs)
            raise UserError(f"--name {log}={name} does not pick out one log. Give its number: {listed}.")
        found[0].name = name


def tell_apart(methods: Sequence[Method]) -> None:
    for method in methods:
        method.marks = [method.run.name] if method.run.name else list(_marks(method, methods))
    labels = Counter(method.label for method in methods)
    for method in [method for method in methods if labels[method.label] > 1]:
        method.marks.append(f"log {method.run.number}")


def settings_of(run: Run) -> Settings:
    """All that may change a pipeline's decisions on the same items."""
    return _prompting(run) | _generation(run) | _solving(run)


def _marks(method: Method, methods: Sequence[Method]) -> Iterator[str]:
    """A setting is named wherever a reader would otherwise take it to be the same in two rows."""
    models = [other for other in methods if not other.baseline]
    same_model = [other for other in methods if other.model == method.model]
    namesakes = [other for other in same_model if other.pipeline == method.pipeline]
    if method.pipeline.startswith("self_consistency") and len(method.draws) not in (0, DRAWS):
        yield f"k={len(method.draws)}"
    if method.source != method.pipeline and any(other.source != method.source for other in namesakes):
        yield f"from {method.source}"
    for settings, peers in ((_prompting, models), (_generation, same_model), (_solving, namesakes)):
        theirs = [settings(run) for run in {peer.run for peer in (namesakes if method.baseline else peers)}]
        for name, value in settings(method.run).items():
            if name != "k" and (others := {other.get(name, "") for other in theirs} - {value}):
                yield f"{name}={_telling_part(value, others)}"


def _prompting(run: Run) -> Settings:
    return _given({"cue": run.cue, "instructions": run.arguments.get("instructions")})


def _generation(run: Run) -> Settings:
    config = run.header.eval.model_generate_config.merge(run.header.plan.config)
    return _given({name: getattr(config, name) for name in _GENERATION})


def _solving(run: Run) -> Settings:
    spec = run.header.eval
    steps = [step.solver.rpartition("/")[2] for step in run.header.plan.steps]
    chain = [step for step in steps if step != "contract"]
    return _given(
        {
            "solver": spec.solver or ("+".join(chain) if chain[1:] else None),
            # Names of methods get published.
            **{name: value for name, value in (spec.solver_args or {}).items() if not _SECRET.search(name)},
            "response_schema": None if run.arguments.get("response_schema", True) else "false",
            **run.roles,
        }
    )


def _given(settings: Mapping[str, object]) -> Settings:
    return {
        name: f"{v:g}" if isinstance(v, float) else str(v) for name, v in settings.items() if v is not None
    }


def _telling_part(value: str, others: set[str]) -> str:
    """Of a long text, the words from where it parts with the most similar other."""
    if len(value) <= _LONGEST_VALUE or " " not in value:
        return value
    agreed = max(sum(takewhile(bool, map(str.__eq__, value, other))) for other in others)
    start = value.rfind(" ", 0, agreed) + 1
    end = start + _LONGEST_VALUE
    return "…" * bool(start) + value[start:end].strip() + "…" * (end < len(value))
