"""The nine sections in Prolog, with proofs and consistency rules. See docs/law.md."""

from sara_abstain.law.assessment import Assessment, Query
from sara_abstain.law.engine import assess, assess_all, submit
from sara_abstain.law.findings import Conflict, Doubt, Missing, Reading, Step
from sara_abstain.law.program import subsections

__all__ = [
    "Assessment",
    "Conflict",
    "Doubt",
    "Missing",
    "Query",
    "Reading",
    "Step",
    "assess",
    "assess_all",
    "submit",
    "subsections",
]
