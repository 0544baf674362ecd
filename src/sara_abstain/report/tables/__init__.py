"""Every table, in the order of the report. To add one, write its function and name it here."""

from sara_abstain.report.tables import (
    behaviour,
    client_files,
    deployment,
    difficulty,
    first_paper,
    provenance,
    second_paper,
)
from sara_abstain.report.tables.rows import Maker

SECTIONS: dict[str, list[Maker]] = {
    "Client files": [client_files.client_files, client_files.levels, client_files.families],
    "What to deploy": [
        deployment.ranking,
        behaviour.differences,
        deployment.price_by_share,
        deployment.price_by_fee,
        deployment.choice,
    ],
    "Aimed abstention": [behaviour.cues, behaviour.discrimination, behaviour.readings],
    "Solving versus verifying": [
        first_paper.accuracy,
        first_paper.redactions,
        first_paper.contradictions,
        first_paper.detection,
        first_paper.kinds,
        first_paper.gate,
        first_paper.self_consistency,
    ],
    "Logic programs and double checks": [
        second_paper.methods,
        second_paper.precedents_if_any_random,
        second_paper.pairs,
        difficulty.length,
        difficulty.hardest,
    ],
    "What was run": [provenance.tokens, provenance.logs],
}
