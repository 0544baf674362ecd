"""Every method whose decision follows from one logged decision, with no further call."""

from collections.abc import Sequence
from itertools import combinations

from sara_abstain.core.combine import double_check, made_from
from sara_abstain.core.decision import Decision

ALL_METHODS = "all_methods"


def methods_in(decision: Decision) -> list[Decision]:
    """One decision for each method that a sample shows, named by its `pipeline`."""
    if decision.pipeline == ALL_METHODS and decision.parts:
        methods = singles_and_pairs(decision.parts)
    else:
        methods = [decision.parts[0], decision] if decision.verdict else [decision]
    # The parts share one client, and so each pays for every question.
    return [one.having(questions=decision.questions) if decision.questions else one for one in methods]


def singles_and_pairs(draws: Sequence[Decision]) -> list[Decision]:
    """Each pipeline alone and every double check, from two draws of each pipeline in turn."""
    firsts, seconds = draws[::2], draws[1::2]
    mixed = [double_check(*pair) for pair in combinations(firsts, 2)]
    repeated = [double_check(*pair) for pair in zip(firsts, seconds, strict=True)]
    return [*firsts, *mixed, *repeated]


def all_methods_decision(draws: Sequence[Decision]) -> Decision:
    """Keeps every draw, and decides as the last double check does."""
    return made_from(draws, singles_and_pairs(draws)[-1], ALL_METHODS)
