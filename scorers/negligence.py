"""inspect score LOG --scorer scorers/negligence.py --action append"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.scorers import break_even, break_even_metrics


@scorer(metrics=[break_even_metrics()])
def negligence() -> Scorer:
    """The price if every understatement draws the penalty, however small."""
    return break_even(threshold=0, threshold_rate=0)
