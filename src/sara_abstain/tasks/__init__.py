"""The tasks."""

from sara_abstain.tasks.definitions import (
    casefile,
    clean,
    contradiction,
    first_paper,
    interview,
    mixed,
    random_precedents,
    redaction,
    second_paper,
)

__all__ = [
    "casefile",
    "clean",
    "contradiction",
    "first_paper",
    "interview",
    "mixed",
    "random_precedents",
    "redaction",
    "second_paper",
]
