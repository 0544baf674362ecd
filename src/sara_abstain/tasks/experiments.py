"""The papers' experiments, as the tasks that `sara-abstain study` runs."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.model import GenerateConfig

from sara_abstain.tasks.assembly import assemble

# One `-T` reaches every task of a study, and these filters mean nothing for clean cases.
_NO_FILTER = {"kinds": None}


@task
def first_paper(**arguments: Any) -> Task:
    """Solve and verify every item, three times, at temperature 0."""
    return assemble(
        ["clean", "redacted", "contradicted"],
        {"pipeline": "gated"} | arguments,
        epochs=3,
        config=GenerateConfig(temperature=0),
    )


@task
def second_paper(**arguments: Any) -> Task:
    """The six draws on each clean case that give all nine methods."""
    return assemble(["clean"], {"pipeline": "all_methods"} | arguments | _NO_FILTER)


@task
def random_precedents(**arguments: Any) -> Task:
    """The second paper's ablation: `few_shot` with precedents drawn at random."""
    return assemble(["clean"], arguments | {"pipeline": "few_shot", "precedents": "random"} | _NO_FILTER)
