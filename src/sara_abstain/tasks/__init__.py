"""The tasks."""

from sara_abstain.tasks.conditions import clean, contradiction, mixed, redaction
from sara_abstain.tasks.experiments import first_paper, random_precedents, second_paper

__all__ = [
    "clean",
    "contradiction",
    "first_paper",
    "mixed",
    "random_precedents",
    "redaction",
    "second_paper",
]
