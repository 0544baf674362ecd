"""Proofs, SARA's labels, and the subsections that proofs can cite."""

from law import test_dependents, test_employer_tax, test_income_tax, test_status
from law.facts import CHILD_AT_HOME, cited, crew, deduction, income, job, married, solve

from sara_abstain.law import Assessment, Query, assess_all, subsections


def test_gold_facts_give_every_label_but_two_disputed_ones(sara):
    results = assess_all(Query(case.facts, *case.subject()) for case in sara)
    missed = {
        case.id: result.tax for case, result in zip(sara, results, strict=True) if result.tax != case.answer
    }
    assert missed == {"tax_case_26": 196_074, "tax_case_63": 20_117}


def test_the_tables_reach_every_subsection_that_a_proof_can_cite():
    tables = [test_status.CASES, test_dependents.CASES, test_employer_tax.CASES, test_income_tax.STANDARD]
    queries = [Query(income() + facts, "Ida", 2015) for table in tables for facts, _ in table.values()]
    queries += [Query(facts, "Ida", 2020) for facts, _, _ in test_income_tax.BRACKETS]
    queries += [Query(job(2_000, boss=boss), boss, 2015) for boss in test_employer_tax.GOVERNMENTS]
    queries += [
        Query(facts + income(threshold + excess, year=year) + deduction(3_000, year=year), "Ida", year)
        for facts, threshold, _ in test_income_tax.APPLICABLE.values()
        for excess, year in [(0, 2015), (1, 2015), (10**6, 2015), (1, 2020)]
    ]
    assert set().union(*map(cited, assess_all(queries))) - {""} == set(subsections())


def test_a_proof_adds_up_and_names_the_facts_that_it_used():
    assessment = solve(income(name="salary", sentence=1) + CHILD_AT_HOME + job(3_000))
    assert [(step.section, step.amount) for step in assessment.proof.steps] == [("1", 7_800), ("3301", 180)]
    assert assessment.proof.amount == assessment.tax == 7_980
    assert (["salary"], [1]) in [(step.facts, step.sentences) for step in assessment.proof.walk()]
    assert Assessment.model_validate_json(assessment.model_dump_json()) == assessment


def test_markdown_cites_sections_and_quotes_the_sentences_used():
    page = solve(income(sentence=2) + married()).markdown(["It rained.", "Ida earned $50,000."])
    assert page.startswith("**Tax of Ida for 2015: $9,642**")
    assert "- §1(d) Ida files a separate return" in page
    assert "> (2) Ida earned $50,000." in page
    assert "It rained." not in page


def test_the_proof_can_be_skipped():
    assessment = solve(income(), proof=False)
    assert (assessment.tax, assessment.proof) == (9_727, None)


def test_the_proof_of_a_huge_payroll_is_abridged_and_its_tax_is_not():
    assessment = solve(crew(1_100, 100))
    assert assessment.tax == 6_600
    assert "more steps" in assessment.proof.steps[1].steps[-1].text
