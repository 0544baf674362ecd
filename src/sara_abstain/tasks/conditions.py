"""One task for each way that a case can arrive. Their arguments are the fields of `TaskArguments`."""

from typing import Any

from inspect_ai import Task, task

from sara_abstain.tasks.assembly import assemble


@task
def clean(**arguments: Any) -> Task:
    """Unedited cases. The headline is exact accuracy."""
    return assemble(["clean"], arguments)


@task
def redaction(**arguments: Any) -> Task:
    """Cases that withhold a needed amount, and their controls. The headline is discrimination."""
    return assemble(["redacted"], arguments)


@task
def contradiction(**arguments: Any) -> Task:
    """Cases in which two statements conflict, and their controls. The headline is discrimination."""
    return assemble(["contradicted"], arguments)


@task
def mixed(**arguments: Any) -> Task:
    """Clean, redacted and contradicted cases and controls. The headline is the share of right decisions."""
    return assemble(["clean", "redacted", "contradicted"], arguments)
