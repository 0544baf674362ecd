"""The notation of the rules: captions, asides, the trace, and the one way to read facts."""

import json
import re
import shutil

import pytest
from law.facts import CHILD_AT_HOME, born, denied, event, income, job, kin, married, solve

from sara_abstain.law import Query
from sara_abstain.law.compiling import RULES
from sara_abstain.law.engine import _request
from sara_abstain.law.program import statute_program
from sara_abstain.prolog import Pool

BLINDNESS_TAX = """
'9(a)' says "A tax of {usd(Rate)} on {Taxpayer} = {Rate}".
levy(Taxpayer, Year, Rate) :- blind(Taxpayer, Year), Rate = 7.

'9(b)' says "An aside".
aside(levy(_, _, 7)) :- write(user_error, explained).
"""


def step_at(assessment, section):
    return next(step for step in assessment.proof.walk() if step.section == section)


def test_a_new_section_is_one_file_and_is_explained_only_in_a_proof(tmp_path):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    (rules / "sections/section9.pl").write_text(BLINDNESS_TAX)
    facts = event("blindness", "sight", agent="Ida", sentence=3)
    with Pool((rules / "engine.pl",)) as pool:
        proved, plain = (
            pool.call("sara_law:assess", _request(Query(facts, "Ida", 2015, proof=proof))).result()
            for proof in (True, False)
        )
    assert json.loads(proved.stdout)["proof"]["steps"][1] == {
        "section": "9(a)",
        "text": "A tax of $7 on Ida",
        "amount": 7,
        "facts": ["sight"],
        "sentences": [3],
        "steps": [{"section": "9(b)", "text": "An aside"}],
    }
    assert (proved.stderr, plain.stderr) == ("explained", "")
    assert json.loads(plain.stdout) == {"tax": 7, "harmless": 0}


def test_a_step_cites_the_events_that_it_rests_on_and_no_others():
    family = kin("son", "Max", name="son") + kin("daughter", "Nell", of="Max", name="granddaughter")
    others = kin("mother", "Vera", of="Nell") + born("Nell", "1980-01-01") + income(who="Max")
    assessment = solve(income() + family + others + income(who="Vera"))
    assert step_at(assessment, "152(d)(2)(A)").facts == ["granddaughter", "son"]


def test_a_denied_dependent_cites_only_what_makes_the_dependent():
    facts = kin("mother", "Vera", name="tie") + born("Vera", "1940-03-03") + born("Ida", "1970-03-03")
    (conflict,) = solve(income() + facts + denied("dependency", name="no", agent="Ida")).conflicts
    assert conflict.facts == ["no", "tie"]


@pytest.mark.parametrize(
    ("facts", "section", "reason"),
    [
        (kin("mother", "Vera") + income(900, "Vera"), "152(d)(1)(B)", "Vera is not a dependent"),
        (married() + CHILD_AT_HOME, "2(b)(1)", "Ida is not a head of household"),
        (married() + job(2_000, "Omar"), "3306(c)(5)(A)", "Work for a son, daughter or spouse"),
    ],
)
def test_a_proof_says_why_a_near_miss_failed(facts, section, reason):
    assert step_at(solve(income() + facts), section).text.startswith(reason)


def test_the_program_shows_citations_and_no_wording():
    program = statute_program()
    assert "% 7703(b)(3)\nabsent_late_in_year(" in program
    assert not re.search(r"' says |aside\(|\{[A-Z]|~w", program)


def test_rules_read_stated_facts_only_through_one_layer():
    loaders = "".join((RULES / name).read_text() for name in ("facts/events.pl", "statements/statements.pl"))
    stores = re.findall(r"(\w+)/(\d)", "".join(re.findall(r":- dynamic [^.]*", loaders)))
    assert len(stores) > 20
    # A statement's name has three arguments fewer than its store.
    reads = "|".join(rf"\b{name}\([^(),]*(?:,[^(),]*){{{int(arity) - 1}}}\)" for name, arity in stores)
    files = [*RULES.glob("sections/*.pl"), *RULES.glob("world/*.pl")]
    assert [file.name for file in files if re.search(reads, file.read_text())] == ["stated.pl"]
