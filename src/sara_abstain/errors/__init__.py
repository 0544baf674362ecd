"""The one error that users are meant to read."""

import click


class UserError(click.ClickException):
    """Bad input or a missing prerequisite. The message names the cause and the cure.

    Both `inspect` and `sara-abstain` are click commands, so they print it without a traceback.
    """
