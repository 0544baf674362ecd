"""The scorers. Each reads only the item and the decision, so a finished log can be scored again."""

from sara_abstain.scorers.abstention import abstention, abstention_metrics
from sara_abstain.scorers.break_even import break_even, break_even_metrics
from sara_abstain.scorers.correctness import correctness, correctness_metrics
from sara_abstain.scorers.detection import detection, detection_metrics
from sara_abstain.scorers.preservation import preservation, preservation_metrics

__all__ = [
    "abstention",
    "abstention_metrics",
    "break_even",
    "break_even_metrics",
    "correctness",
    "correctness_metrics",
    "detection",
    "detection_metrics",
    "preservation",
    "preservation_metrics",
]
