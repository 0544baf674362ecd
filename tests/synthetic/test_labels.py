"""Generated cases, as the engine reads them."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from sara_abstain.cases.synthetic import drafts, generate_cases
from sara_abstain.cases.synthetic.drafts import draft_case
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, assess_all


@pytest.fixture(scope="module", params=[None, 12], ids=["usual law", "shifted law"])
def assessments(request):
    return assess_all(replace(draft_case(3, index, request.param).query, proof=True) for index in range(400))


def test_no_case_has_a_conflict_a_gap_or_an_error(assessments):
    assert [found for found in assessments if found.tax is None] == []


def test_few_labels_are_zero(assessments):
    assert sum(found.tax == 0 for found in assessments) < 0.05 * len(assessments)


def test_cases_reach_every_status_phase_out_and_kind_of_employer(assessments):
    cited = {step.section for found in assessments for step in found.proof.walk()}
    statuses = {"1(a)(1)", "1(a)(2)", "1(b)", "1(c)", "1(d)", "7703(b)"}
    dependents = {"152(a)(1)", "152(a)(2)", "152(d)(1)(B)", "63(c)(5)"}
    limits = {"68(a)(1)", "68(f)", "151(d)(3)(A)", "151(d)(5)", "63(c)(6)(B)", "63(f)(1)(A)", "63(f)(2)(A)"}
    employers = {"3306(a)(1)(A)", "3306(a)(2)(A)", "3306(a)(2)(B)", "3306(a)(3)", "3306(b)(1)"}
    assert (statuses | dependents | limits | employers) - cited == set()


def test_each_case_gets_its_own_label_and_a_smaller_n_is_a_prefix():
    items = list(generate_cases(150, seed=5, law_seed=2))
    taxes = [found.tax for found in assess_all(draft_case(5, index, 2).query for index in range(150))]
    assert [item.answer for item in items] == taxes
    assert list(generate_cases(7, seed=5, law_seed=2)) == items[:7]
    assert [item.id for item in items[:2]] == ["synthetic_5_0", "synthetic_5_1"]
    assert all((item.law, item.law_seed, item.case) == ("plain", 2, item.id) for item in items)


def test_a_huge_request_streams_and_drops_its_waiting_work_when_closed(monkeypatch):
    futures = []

    def submit(query):
        futures.append(Future())
        if len(futures) == 1:
            futures[0].set_result(Assessment(tax=1))
        return futures[-1]

    monkeypatch.setattr(drafts, "submit", submit)
    cases = generate_cases(10**12, seed=0)
    next(cases)
    cases.close()
    assert 1 < len(futures) < 1_000
    assert all(future.cancelled() for future in futures[1:])


def test_a_case_that_the_engine_fails_on_stops_the_run(monkeypatch):
    failed = Future()
    failed.set_result(Assessment(errors=["the engine stopped: timeout"], status="timeout"))
    monkeypatch.setattr(drafts, "submit", lambda query: failed)
    with pytest.raises(RuntimeError, match=r"(?s)synthetic_0_0.*timeout"):
        list(generate_cases(1, seed=0))


def test_a_negative_count_is_refused_at_once():
    with pytest.raises(UserError, match="Cannot generate -1 cases"):
        generate_cases(-1, seed=0)
