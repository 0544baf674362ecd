"""Whether SWI-Prolog can be used here, and what to do if not."""

import os
import shutil
import sys
from typing import NoReturn, get_args

from sara_abstain.prolog.execution import Guard

_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install swi-prolog-nox",
    "brew": "brew install swi-prolog",
}


def require_prolog() -> None:
    """Raise `UserError` unless a pool could run programs. Starts nothing."""
    if sys.platform == "win32":
        _stop("Running Prolog needs fork(), which Windows lacks. Run this under WSL.")
    if shutil.which("swipl") is None:
        _stop(f"SWI-Prolog is needed, but swipl is not on PATH. Install it: {_install_command()}")
    forced_guard()


def forced_guard() -> str | None:
    guard = os.environ.get("SARA_ABSTAIN_GUARD") or None
    if guard not in (None, *get_args(Guard)):
        _stop(f"SARA_ABSTAIN_GUARD is {guard!r}. Set it to 'kernel' or 'portable', or unset it.")
    return guard


def _stop(message: str) -> NoReturn:
    # It brings in click, which every worker would otherwise load and carry through each fork.
    from sara_abstain.errors import UserError

    raise UserError(message)


def _install_command() -> str:
    for manager, command in _INSTALL_COMMANDS.items():
        if shutil.which(manager):
            return command
    return "conda install -c conda-forge swi-prolog"
