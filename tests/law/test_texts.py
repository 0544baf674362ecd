"""The parameter table, and the texts that models are shown."""

import re
from dataclasses import asdict
from fractions import Fraction
from hashlib import sha256

import pytest
from law.facts import event, income, job, solve

from sara_abstain.cases.worked import worked_cases
from sara_abstain.core.money import as_money
from sara_abstain.core.text import sentences
from sara_abstain.law.parameters import parameters
from sara_abstain.law.program import statute_program
from sara_abstain.law.statement import plain_statement
from sara_abstain.law.vocabulary import GUIDE


def test_a_seed_means_the_same_law_for_ever():
    tables = "".join(term for seed in (0, 1, -7, 10**20) for term in parameters(seed).prolog())
    assert sha256(tables.encode()).hexdigest()[:16] == "d771f012e9567cf3"


def test_shifted_laws_are_sensible():
    for seed in range(300):
        law = parameters(seed)
        assert law.rates == tuple(sorted(set(law.rates)))
        assert law.rates[0] != parameters().rates[0]
        assert law.rates[-1] < Fraction(3, 5)
        assert law.single_thresholds == tuple(sorted(set(law.single_thresholds)))
        assert (
            law.dependent_deduction_floor
            < law.basic_deduction
            < law.head_deduction
            < law.special_basic_deduction
        )
        assert law.additional_amount < law.unmarried_additional_amount
        assert law.domestic_wages < law.employer_wages < law.wage_cap < law.farm_wages


@pytest.mark.parametrize("seed", [None, 0, 5])
def test_the_engine_and_the_texts_share_one_table(seed):
    law = parameters(seed)
    top = law.brackets("single")[-1]
    earned = top.over + law.special_basic_deduction + 1_000
    assessment = solve(income(earned, year=2020) + job(50_000, year=2020), year=2020, law_seed=seed)
    taxes = [top.base + 1_000 * top.rate, law.employer_rate * law.wage_cap]
    assert assessment.tax == sum(int(tax + Fraction(1, 2)) for tax in taxes)

    statement = plain_statement(seed)
    assert f"{as_money(top.base)} plus" in statement
    assert all(
        as_money(value) in statement
        for value in asdict(law).values()
        if isinstance(value, int) and value > 2_100
    )
    assert f"parameter(wage_cap, {law.wage_cap})." in statute_program(seed)


def test_a_shifted_statement_keeps_none_of_the_real_amounts():
    real, shifted = (re.findall(r"\$[\d,]*\d", plain_statement(seed)) for seed in (None, 1))
    assert len(real) > 40
    assert all(old != new for old, new in zip(real, shifted, strict=True))


def test_the_guide_and_its_examples_stay_short():
    examples = "".join(case.description + case.question + case.facts for case in worked_cases())
    assert len(GUIDE.encode()) < 13_000
    assert len(examples.encode()) < 6_000


def test_the_engine_knows_every_predicate_in_the_guide():
    for name in set(re.findall(r"`(\w+)_\b", GUIDE)):
        errors = [solve(facts).errors for facts in (event(name), f'{name}_("e",1).')]
        assert not all("unknown predicate" in str(found) for found in errors), name


def test_the_examples_cover_every_sentence_and_every_outcome():
    outcomes = set()
    for case in worked_cases():
        numbers = {int(number) for number in re.findall(r"sentence_\(.*?,(\d+)\)", case.facts)}
        assert numbers == set(range(1, len(sentences(case.description)) + 1))
        result = solve(case.facts, *case.subject())
        assert not result.errors
        outcomes.add("conflict" if result.conflicts else "missing" if result.missing else "answer")
    assert outcomes == {"conflict", "missing", "answer"}
