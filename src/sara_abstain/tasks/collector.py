"""Python's garbage collector, which takes a fifth of an eval's CPU at its default setting."""

import gc

import click

_ALLOCATIONS_BETWEEN_RUNS = 50_000


def collect_less_often() -> None:
    """Each full run scans the half a million objects that Inspect's imports leave.

    The setting is the whole process's, so it is changed only under the `inspect` command.
    """
    context = click.get_current_context(silent=True)
    command = context and context.find_root().command.callback
    if command and command.__module__.startswith("inspect_ai."):
        gc.set_threshold(max(_ALLOCATIONS_BETWEEN_RUNS, gc.get_threshold()[0]))
