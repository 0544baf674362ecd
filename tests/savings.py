"""Time that the libraries spend in every eval and that no test learns from."""

from functools import cache

from inspect_ai._util import package
from inspect_ai.model import _retry
from rich.console import Console

BACKOFF_SHARE = 0.02


def apply():
    """For the life of this process. A command started cold has none of these."""
    _skip_discarded_output()
    _shorten_backoff()
    # For a plugin that is not where it was installed, each task reads the file list of every package.
    package.packages_distributions = cache(package.packages_distributions)


def _skip_discarded_output():
    """With `display="none"`, Inspect lays out its tables for a quiet console, which drops them."""
    show = Console.print

    def show_unless_quiet(console, *objects, **options):
        if not console.quiet or console.record:
            show(console, *objects, **options)

    Console.print = show_unless_quiet


def _shorten_backoff():
    """Inspect waits 3 to 6 s before its first retry, and has no setting for that."""
    sleep = _retry._sleep
    _retry._sleep = lambda seconds: sleep(seconds * BACKOFF_SHARE)
