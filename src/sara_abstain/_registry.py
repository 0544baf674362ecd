"""Inspect's entry point. Importing these modules registers their tasks, solvers and scorers."""

from sara_abstain import scorers, solvers, tasks

__all__ = ["scorers", "solvers", "tasks"]
