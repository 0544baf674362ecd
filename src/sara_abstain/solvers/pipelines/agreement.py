"""Pipelines that answer only when independent draws agree."""

from collections.abc import Callable, Sequence
from typing import Any

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core import combine
from sara_abstain.core.decision import Decision
from sara_abstain.core.derived import ALL_METHODS, all_methods_decision
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.solvers.catalog import Given, build, listed
from sara_abstain.solvers.draws import draw_each
from sara_abstain.solvers.pipeline import Pipeline


@listed
def double_check(first: Given = "direct_cot", second: Given = "direct_cot", **options: Any) -> Solver:
    """Answer only when two pipelines agree to the dollar.

    Args:
        first: A pipeline's name, or any solver.
        second: The same. It may repeat the first.
        **options: `response_schema`, `precedents` and `statutes`, as for the tasks.
    """
    pair = [build(first, **options), build(second, **options)]
    name = combine.pair_name(*(part.name for part in pair))
    return _combining(name, pair, lambda draws: combine.double_check(*draws))


@listed
def self_consistency(pipeline: Given = "direct", k: int = 3, **options: Any) -> Solver:
    """Abstain when repeated draws disagree.

    Args:
        pipeline: What to repeat: a pipeline's name, or any solver.
        k: How many draws.
        **options: `response_schema`, `precedents` and `statutes`, as for the tasks.
    """
    if not isinstance(k, int) or k < 2:
        raise UserError(f"k={k!r} is not valid. Self-consistency needs a whole number of draws, at least 2.")
    inner = build(pipeline, **options)
    name = combine.wrapped_name("self_consistency", inner.name)
    return _combining(name, [inner] * k, combine.self_consistency)


@listed
def all_methods(**options: Any) -> Solver:
    """Two draws each of `direct_cot`, `parsed` and `few_shot`, from which the report derives nine methods.

    Args:
        **options: `precedents` and `statutes`, as for the tasks.
    """
    pipelines = [build(name, **options) for name in ("direct_cot", "parsed", "few_shot")]
    return _combining(
        ALL_METHODS, [draw for once in pipelines for draw in (once, once)], all_methods_decision
    )


def _combining(name: str, parts: list[Pipeline], rule: Callable[[Sequence[Decision]], Decision]) -> Pipeline:
    async def decide(state: TaskState, generate: Generate) -> Decision:
        return rule(await draw_each(parts, state, generate))

    def check(item: Item) -> None:
        for part in parts:
            part.check(item)

    return Pipeline(name, decide, check)
