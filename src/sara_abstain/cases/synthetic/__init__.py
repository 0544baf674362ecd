"""Fresh cases from a seed, written as both English and facts and labelled by the engine."""

from sara_abstain.cases.synthetic.drafts import CANARY, generate_cases

__all__ = ["CANARY", "generate_cases"]
