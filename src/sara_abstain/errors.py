"""The one error that users are meant to read."""


class UserError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and the cure."""
