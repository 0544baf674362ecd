"""The `sara-abstain` command: what Inspect has no verb for."""

from importlib import import_module

import click

COMMANDS = ["ask", "check", "export", "generate", "perturb", "report", "solve", "study"]


class _Commands(click.Group):
    """Imports a command only when it runs, so that `solve` does not wait for Inspect to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None


@click.group(cls=_Commands)
@click.version_option(package_name="sara-abstain")
def main() -> None:
    """Does a model know when not to compute someone's tax?"""
