"""What the page is given to show of the engine's reasons."""

import re
from pathlib import Path

from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.content import report_on
from sara_abstain.tasks import redaction


def test_an_open_amount_gets_likely_values_and_the_cases_own_words(sara, run):
    log = run(redaction(pipeline="oracle"), sample_id="tax_case_10-wages_paid-1")
    report = report_on([Path(log.location)], CostSchedule())
    [(item, decision, _)] = report.sets[0].methods[0].attempts
    amounts = [int(found.replace(",", "")) for found in re.findall(r"\$([\d,]+)", decision.evidence)]
    assert 0 < max(amounts) < 1_000_000
    assert re.search(r"How much was the payment from \w+ to \w+", decision.evidence)
    assert item.certificate.sentences[0] in decision.evidence
    assert not re.search(r"\w_\w", decision.evidence)
