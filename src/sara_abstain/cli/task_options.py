"""`-T` values, for commands that make a task themselves."""

from collections.abc import Sequence
from typing import Any

import yaml

from sara_abstain.errors import UserError


def task_values(typed: Sequence[str]) -> dict[str, Any]:
    """As `inspect eval` reads them, except for splitting at commas, which the tasks undo."""
    values = {}
    for argument in typed:
        name, equals, value = argument.partition("=")
        if not equals:
            raise UserError(f"-T {argument} has no value. Write it as NAME=VALUE.")
        try:
            values[name.replace("-", "_")] = yaml.safe_load(value)
        except yaml.YAMLError:
            raise UserError(f"-T {argument[:60]} is not valid YAML. Put the value in quotes.") from None
    return values
