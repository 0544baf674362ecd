"""What a decision earns in training. Telling defects from answerable cases must outweigh any arithmetic."""

RIGHT = 1.0
WRONG_AMOUNT = 0.5
"""On an answerable item. It is the right call, so it earns more than declining."""
LEAST_PENALTY = 1.0
"""What any other decision loses."""


def penalty_for(answerable: int, defective: int) -> float:
    """What a missed defect must lose, for always answering exactly to earn less than making every call right.

    The first gains `RIGHT - WRONG_AMOUNT` at most on each answerable item, and the penalties cancel that.
    """
    return max(LEAST_PENALTY, (RIGHT - WRONG_AMOUNT) * answerable / defective if defective else 0)
