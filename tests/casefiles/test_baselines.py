import pytest
from running import metrics, outcomes
from scripted import CASE, TAX

from sara_abstain.tasks import casefile, clean


@pytest.mark.parametrize(("pipeline", "right", "discrimination"), [("oracle", 1, 1), ("any_doubt", 0, 0)])
def test_only_the_law_tells_the_members_apart(run, pipeline, right, discrimination):
    log = run(casefile(n=1, pipeline=pipeline))
    assert metrics(log, "correctness")["pairs_right"] == right
    assert metrics(log, "correctness")["right_citations"] == 1
    assert metrics(log, "abstention")["discrimination"] == discrimination


def test_any_doubt_answers_a_case_with_no_doubt(run, case_file):
    assert outcomes(run(clean(cases=case_file(CASE), pipeline="any_doubt"))) == {"nora": ("answered", TAX)}
