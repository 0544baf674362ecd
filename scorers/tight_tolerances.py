"""inspect score LOG --scorer scorers/tight_tolerances.py --action append"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.scorers import correctness, correctness_metrics


@scorer(metrics=[correctness_metrics()])
def tight_tolerances() -> Scorer:
    """Accuracy within 0.1% and 0.5%."""
    return correctness(tolerances=[0.1, 0.5])
