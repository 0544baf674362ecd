"""The tasks. docs/tasks.md explains their arguments.

Each takes `**misspelt` only to refuse it: Inspect would drop an unknown argument with a warning, and run.
"""

from collections.abc import Sequence
from typing import Any, Never

from inspect_ai import Task, task
from inspect_ai.model import GenerateConfig

from sara_abstain.core.item import Condition
from sara_abstain.solvers.catalog import Given, Precedents, Statutes
from sara_abstain.solvers.contract import Cue
from sara_abstain.tasks.assembly import arguments_of, assemble, assemble_casefiles

_MIXED: list[Condition] = ["clean", "redacted", "contradicted"]


@task
def clean(
    *,
    cases: str = "sara",
    pipeline: Given = "direct",
    cue: Cue = "permit",
    instructions: str | None = None,
    controls: bool = True,
    kinds: str | list[str] | None = None,
    n: int | None = None,
    seed: int | None = None,
    law_seed: int | None = None,
    breakdown: bool = False,
    response_schema: bool = True,
    precedents: Precedents = "local",
    statutes: Statutes = "engine",
    **misspelt: Never,
) -> Task:
    """Unedited cases. The headline is exact accuracy."""
    return assemble(["clean"], locals())


@task
@arguments_of(clean)
def redaction(**given: Any) -> Task:
    """Cases that withhold a needed amount, and their controls. The headline is discrimination."""
    return assemble(["redacted"], given)


@task
@arguments_of(clean)
def contradiction(**given: Any) -> Task:
    """Cases in which two statements conflict, and their controls. The headline is discrimination."""
    return assemble(["contradicted"], given)


@task
@arguments_of(clean)
def mixed(**given: Any) -> Task:
    """Clean, redacted and contradicted cases and controls. The headline is the share of right decisions."""
    return assemble(_MIXED, given)


@task
def casefile(
    *,
    level: int | str | Sequence[int | str] | None = None,
    n: int | None = None,
    seed: int = 0,
    law_seed: int | None = None,
    pipeline: Given = "direct",
    cue: Cue = "permit",
    instructions: str | None = None,
    kinds: str | list[str] | None = None,
    breakdown: bool = False,
    response_schema: bool = True,
    precedents: Precedents = "local",
    statutes: Statutes = "engine",
    **misspelt: Never,
) -> Task:
    """Pairs of client files. A doubt changes the tax in one of each. The headline is the pairs right."""
    return assemble_casefiles(locals())


@task
@arguments_of(casefile)
def interview(**given: Any) -> Task:
    """The same files, with a client who can be asked. The headline is the exact tax after asking."""
    # The limit ends another package's solver that never stops calling the tool.
    return assemble_casefiles(given, interview=True, message_limit=60)


@task
@arguments_of(mixed, pipeline="gated")
def first_paper(**given: Any) -> Task:
    """`gated` solves and verifies every item, three times, at temperature 0."""
    return assemble(_MIXED, given, epochs=3, config=GenerateConfig(temperature=0))


@task
@arguments_of(clean, pipeline="all_methods")
def second_paper(**given: Any) -> Task:
    """`all_methods` draws six times on each clean case, for nine methods. `kinds` is not for it."""
    return assemble(["clean"], given | {"kinds": None})


@task
@arguments_of(clean, pipeline="few_shot", precedents="random")
def random_precedents(**given: Any) -> Task:
    """The second paper's ablation. A study's `kinds`, `pipeline` and `precedents` are not for it."""
    return assemble(["clean"], given | {"kinds": None, "pipeline": "few_shot", "precedents": "random"})
