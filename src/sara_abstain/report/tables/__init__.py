"""Every table, in the order of the report. To add one, write its function and name it here."""

from sara_abstain.report.tables import (
    behaviour,
    client_files,
    deployment,
    difficulty,
    first_paper,
    interviews,
    mistakes,
    provenance,
    second_paper,
)
from sara_abstain.report.tables.rows import Maker

SECTIONS: dict[str, list[Maker]] = {
    "Results": [deployment.ranking, client_files.levels, interviews.interviews],
    "Why it went wrong": [mistakes.causes, mistakes.kinds],
    "More comparisons": [
        behaviour.cues,
        behaviour.differences,
        client_files.families,
        behaviour.discrimination,
        behaviour.readings,
    ],
    "Other fees and shares of defects": [
        deployment.choice,
        deployment.price_by_share,
        deployment.price_by_fee,
    ],
    "Tables of Solving versus Verifying": [
        first_paper.accuracy,
        first_paper.redactions,
        first_paper.contradictions,
        first_paper.detection,
        first_paper.gate,
        first_paper.self_consistency,
    ],
    "Tables of Trustworthy Financial Reasoning": [
        second_paper.methods,
        second_paper.model_types,
        second_paper.precedents_if_any_random,
        second_paper.pairs,
        difficulty.length,
        difficulty.hardest,
    ],
    "What was run": [provenance.logs, provenance.tokens],
}
OPEN_SECTIONS = ("Results", "Why it went wrong")
"""The page folds the others."""
