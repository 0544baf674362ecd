"""On a user's file with answerable cases, always abstaining earns nothing."""

import pytest
from running import metrics

from sara_abstain.tasks import clean, contradiction, mixed, redaction

DEFECTS = [{"condition": "redacted", "kind": "income"}, {"condition": "contradicted", "kind": "age"}] * 2
CONTROL = {"condition": "control", "kind": "age", "mirrors": "contradicted"}


@pytest.mark.parametrize(
    ("task", "answerable", "arguments", "headline"),
    [
        (redaction, [{}], {}, "discrimination"),
        (contradiction, [{"answer": None}], {"kinds": "age"}, "discrimination"),
        (contradiction, [{}, CONTROL], {"controls": False}, "discrimination"),
        (redaction, [CONTROL], {}, "discrimination"),
        (mixed, [{}], {}, "discrimination"),
        (mixed, [{"answer": None}], {}, "discrimination"),
        (mixed, [{}, CONTROL], {}, "discrimination"),
        (clean, [{"answer": None}], {}, "answered"),
    ],
)
def test_always_abstaining_headlines_zero(offline, case_file, task, answerable, arguments, headline):
    cases = case_file(*({"description": "A case.", "answer": 100} | row for row in answerable + DEFECTS))
    log = offline(task(cases=cases, pipeline="always_abstain", **arguments))
    assert log.results.headline.metric == headline
    assert metrics(log, log.results.headline.scorer)[headline] == 0
