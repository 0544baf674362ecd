"""One line of a check's result."""

from collections.abc import Sequence
from typing import NamedTuple


class Finding(NamedTuple):
    passed: bool
    text: str
    details: Sequence[str] = ()
