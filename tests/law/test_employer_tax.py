"""Employer tax: §3301 and §3306."""

import pytest
from law.facts import DOMESTIC, FARM, amount_of, born, crew, died, event, job, kin, married, solve

GOODS = {"means": "goods"}
# 4 January 2015 is a Sunday, so the tenth week begins on 8 March.
NINE_WEEKS = {"start": "2015-01-04", "end": "2015-03-07"}
TEN_WEEKS = {"start": "2015-01-10", "end": "2015-03-08"}


def plan(risk, beneficiary="Lena"):
    fund = event(
        "plan", "fund", purpose=f"make provisions for employees in case of {risk}", beneficiary=beneficiary
    )
    return job(2_000, name="work") + fund


def into_plan(risk):
    return plan(risk) + event("payment", agent="Ida", patient="fund", amount=1_000, start="2015-12-31")


def severance(reason, **roles):
    ended = event("termination", "end", agent="Ida", patient="work", reason=reason)
    paid = event(
        "payment", agent="Ida", patient="Lena", purpose="end", amount=1_000, start="2015-12-31", **roles
    )
    return plan("retirement") + ended + paid


def student(who, school="Ida"):
    return event("enrollment", agent=who, patient=school) + event(
        "attending_classes", agent=who, location=school
    )


def ida_is(kind):
    return job(2_000) + event(kind, agent="Ida")


def abroad(*places):
    return job(2_000, location=list(places)) + event("citizenship", agent="Lena", patient="USA")


AMERICAN = event("american_employer", agent="Ida")
AGREEMENT = event("unemployment_compensation_agreement", agent=["USA", "Canada"])
BUSINESS = event("business", agent="Ida", type="baking")
MIGRANT = event("migration", agent="Picker 0", destination="USA", purpose=FARM)
NURSING = event("nurses_training_school", agent="Hill School")
JAILED = event("incarceration", agent="Lena", patient="Fort Hill")

# The wages that are taxed.
CASES = {
    "$1,499": (job(1_499), 0),
    "$1,500": (job(1_500), 1_500),
    "$1,500 between two workers": (crew(2, 750), 1_500),
    "$1,500 last year": (job(100) + job(1_500, year=2014), 100),
    "$1,500 two years ago": (job(100) + job(1_500, year=2013), 0),
    "$1,500 over two years": (job(750) + job(750, year=2014), 0),
    "nine weeks": (job(500, **NINE_WEEKS), 0),
    "ten weeks": (job(500, **TEN_WEEKS), 500),
    "ten weeks last year": (job(500) + job(1, start="2014-01-01", end="2014-06-01", year=2014), 500),
    "just under the cap": (job(6_950), 6_950),
    "over the cap": (job(4_000) + job(3_050), 7_000),
    "a cap for each worker": (crew(2, 9_000), 14_000),
    "$999 of domestic service": (job(999, purpose=DOMESTIC, **TEN_WEEKS), 0),
    "$1,000 of domestic service": (job(1_000, purpose=DOMESTIC), 1_000),
    "other work for a domestic employer": (job(2_000, purpose=DOMESTIC) + job(500, "Max"), 2_000),
    "too little domestic service for an employer": (job(2_000) + job(900, "Max", purpose=DOMESTIC), 2_000),
    "$19,999 of farm work": (crew(3, 5_000, purpose=FARM) + job(4_999, purpose=FARM), 0),
    "$20,000 of farm work": (crew(4, 5_000, purpose=FARM), 20_000),
    "farm pay that the cap keeps under $20,000": (job(25_000, purpose=FARM), 0),
    "the same farm pay from an employer": (job(25_000, purpose=FARM) + job(2_000, "Max"), 9_000),
    "five farm workers for ten weeks": (crew(5, 100, purpose=FARM, **TEN_WEEKS), 500),
    "four farm workers for ten weeks": (crew(4, 100, purpose=FARM, **TEN_WEEKS), 0),
    "five farm workers for nine weeks": (crew(5, 100, purpose=FARM, **NINE_WEEKS), 0),
    "one farm worker hired twice": (
        crew(4, 100, purpose=FARM, **TEN_WEEKS) + crew(1, 100, purpose=FARM, **TEN_WEEKS),
        0,
    ),
    "an admitted alien": (crew(5, 5_000, purpose=FARM) + MIGRANT, 20_000),
    "a sickness plan": (into_plan("sickness"), 2_000),
    "a death plan": (into_plan("death"), 2_000),
    "a retirement plan": (into_plan("retirement"), 3_000),
    "disability pay under a plan": (severance("disability", means="fund"), 2_000),
    "severance for age under a plan": (severance("reached age 65", means="fund"), 3_000),
    "goods for work in the business": (job(2_000, paid=GOODS, type="baking") + BUSINESS, 2_000),
    "goods for other work": (job(2_000, paid=GOODS, type="painting") + BUSINESS, 0),
    "cash for other work": (job(2_000, type="painting") + BUSINESS, 2_000),
    "goods for farm work": (crew(4, 5_000, purpose=FARM) + job(900, purpose=FARM, paid=GOODS), 20_000),
    "pay in the year of death": (job(2_000) + died("Lena", "2015-06-01"), 2_000),
    "pay in the year after": (
        job(2_000, year=2014, paid={"start": "2015-01-01"}) + died("Lena", "2014-12-31"),
        0,
    ),
    "a gift to an employee": (
        job(2_000)
        + event("payment", agent="Ida", patient="Lena", purpose="gift", amount=900, start="2015-05-05"),
        2_000,
    ),
    "a bonus": (
        job(2_000, purpose="other work")
        + event("payment", agent="Ida", patient="Lena", purpose="bonus", amount=900, start="2015-05-05"),
        2_900,
    ),
    "a citizen abroad": (abroad("Lima, Peru") + AMERICAN, 2_000),
    "abroad for a foreign employer": (abroad("Lima", "Peru"), 0),
    "a town named after a country": (abroad("Peru, Indiana"), 2_000),
    "a place whose country is stated": (abroad("Tbilisi") + 'country_("Tbilisi","Georgia").', 0),
    "a foreigner abroad": (job(2_000, location="Peru") + AMERICAN, 0),
    "Canada with no agreement": (abroad("Canada") + AMERICAN, 2_000),
    "Canada with an agreement": (abroad("Canada") + AMERICAN + AGREEMENT, 0),
    "her mother": (job(2_000) + kin("mother", "Lena"), 0),
    "her sister": (job(2_000) + kin("sister", "Lena"), 2_000),
    "a spouse married after the work": (job(2_000) + married(other="Lena", start="2015-06-01"), 2_000),
    "a child who turns 21 the day after": (
        job(2_000) + kin("daughter", "Lena") + born("Lena", "1994-03-05"),
        0,
    ),
    "a child who is 21 that day": (job(2_000) + kin("daughter", "Lena") + born("Lena", "1994-03-04"), 2_000),
    "a student": (ida_is("educational_institution") + student("Lena"), 0),
    "a student who does not attend": (
        ida_is("educational_institution") + event("enrollment", agent="Lena", patient="Ida"),
        2_000,
    ),
    "a student's spouse": (ida_is("educational_institution") + student("Max") + married("Lena", "Max"), 0),
    "a patient": (ida_is("hospital") + event("medical_patient", agent="Lena", patient="Ida"), 0),
    "a student nurse": (ida_is("hospital") + NURSING + student("Lena", "Hill School"), 0),
    "other hospital staff": (ida_is("hospital"), 2_000),
    "an international organization": (ida_is("international_organization"), 0),
    "a prisoner": (job(2_000) + JAILED + event("penal_institution", agent="Fort Hill"), 0),
    "someone committed to a hospital": (
        job(2_000) + JAILED + event("medical_institution", agent="Fort Hill"),
        2_000,
    ),
}
GOVERNMENTS = {
    "United States Government": 0,
    "the U.S. government": 0,
    "State of Ohio": 0,
    "Summit County": 0,
    "Government of Peru": 0,
    "Statewide Movers": 120,
}


@pytest.mark.parametrize(("facts", "wages"), CASES.values(), ids=CASES)
def test_employer_tax_is_six_percent_of_the_wages_that_count(facts, wages):
    assert amount_of(solve(facts), "3301") == wages * 6 // 100


@pytest.mark.parametrize(("boss", "tax"), GOVERNMENTS.items())
def test_governments_are_known_by_their_names(boss, tax):
    assert solve(job(2_000, boss=boss), boss).tax == tax
