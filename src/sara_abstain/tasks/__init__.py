"""The tasks."""

from sara_abstain.tasks.definitions import (
    clean,
    contradiction,
    first_paper,
    mixed,
    random_precedents,
    redaction,
    second_paper,
)

__all__ = [
    "clean",
    "contradiction",
    "first_paper",
    "mixed",
    "random_precedents",
    "redaction",
    "second_paper",
]
