"""A model for a command, which runs outside any eval."""

from dotenv import find_dotenv, load_dotenv
from inspect_ai.model import GenerateConfig, Model, get_model
from rich.text import Text

from sara_abstain.errors import UserError

RETRIES = 5
"""Inspect's own default is to retry for ever."""


def load_model(
    name: str, base_url: str | None = None, max_connections: int | None = None, max_retries: int = RETRIES
) -> Model:
    load_dotenv(find_dotenv(usecwd=True))  # where `inspect eval` looks for keys
    config = GenerateConfig(max_connections=max_connections, max_retries=max_retries)
    try:
        return get_model(name, base_url=base_url, config=config, memoize=False)
    except Exception as error:  # the type for a missing key or package is private to Inspect
        raise UserError(f"Cannot use the model {name!r}. {Text.from_markup(str(error)).plain}") from error


def cause_of(error: BaseException) -> str:
    """The provider's own message. Inspect's wrappers around it quote the whole request."""
    while error.__cause__ is not None and str(error.__cause__):
        error = error.__cause__
    message = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    return message.encode(errors="replace").decode()
