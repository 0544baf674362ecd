"""Certified redactions and contradictions, each with a minimal-pair control."""

from sara_abstain.cases.item import Defect

KINDS: dict[Defect, tuple[str, ...]] = {
    "redacted": ("income", "wages_paid", "deduction"),
    "contradicted": ("marital_status", "filing_status", "dependents"),
}
