"""Links, bounds and conflicts together: no reading is lost, and none is made up."""

import pytest
from law.facts import (
    CHILD,
    CHILD_AT_HOME,
    DOMESTIC,
    FARM,
    YEAR,
    Term,
    between,
    born,
    denied,
    died,
    event,
    home_cost,
    income,
    job,
    joint,
    kin,
    link,
    lives,
    maintains,
    married,
    solve,
    total,
)
from law.test_vocabulary import (
    AGED,
    BOTH,
    HEAD,
    ONE_DEPENDENT,
    PAY,
    SHARED,
    SINGLE,
    SURVIVING,
    UNKNOWN,
    WORK,
    age,
    part,
    summary,
    wage,
)

SEPARATE = 9_642  # With an exemption for the spouse
GONE = ["withdrawn"]
PARENT = PAY + married() + CHILD_AT_HOME
TWO_JOBS = job(2_000, name="a") + job(2_000, name="b", purpose=DOMESTIC, either="a")
HOUSE_WORK = event("service", "b", agent="Lena", patient="Ida", purpose=DOMESTIC, **YEAR)


def decree(day):
    return event("legal_separation", patient="m", start=day)


ANSWERS = {
    "a share holds its payer's dollars": (SHARED + maintains(amount=40) + home_cost(4_000), ONE_DEPENDENT),
    "and so does another's": (
        SHARED + maintains("Tom", amount=30) + home_cost(3_000, "Tom") + home_cost(7_000),
        HEAD,
    ),
    "three shares, all over half": (SHARED + "".join(maintains(amount=n) for n in (60, 70, 80)), HEAD),
    "accounts linked both ways": (TWO_JOBS + link("either", "a", "b"), 120),
    "accounts whose pay is linked too": (
        job(2_000, name="a", paid={"name": "p"}) + job(2_000, either="a", paid={"either": "p"}),
        120,
    ),
    "three accounts": (income(name="a") + income(name="b", either="a") + income(either=["a", "b"]), SINGLE),
    "either spouse": (PAY + married(name="a") + married(other="Paul", either="a"), SEPARATE),
    "either birth": (PAY + born("Ida", "1940-05-01", name="a") + born("Ida", "1941-05-01", either="a"), AGED),
    "either total": (total(50_000, name="a") + total(50_001, either="a"), SINGLE),
    "two people in two homes": (
        PAY + CHILD + "".join(lives("Ida", "Nell", home=h) + maintains(home=h) for h in ("flat", "farm")),
        HEAD,
    ),
    "a row that may be repeated, linked both ways": (
        WORK + wage(7_000, name="a", maybe_same="b") + wage(7_000, name="b", maybe_same="a"),
        420,
    ),
    "a withdrawn first report": (
        WORK + wage(4_100, name="a", marks=GONE) + event("payment", same="a", amount=4_400),
        264,
    ),
    "a withdrawn report between two": (
        WORK + wage(4_100, name="a") + wage(4_400, name="b", same="a", marks=GONE) + wage(4_100, same="b"),
        246,
    ),
    "a withdrawn report leaves nothing to a full one": (
        job(2_000, name="a") + job(2_000, purpose=FARM, same="a", marks=GONE, paid={"marks": GONE}),
        120,
    ),
    "a share over half, beside open dollars": (
        SHARED + maintains(amount=Term("over(50)")) + home_cost(9_000) + home_cost(UNKNOWN, "Tom"),
        HEAD,
    ),
    "an open sum fits in the greater total": (total(50_000) + total(50_001) + income(UNKNOWN), SINGLE),
    "a withdrawn whole": (WORK + wage(9_000, name="all", marks=GONE) + part(1_000) + part(2_000), 180),
    "work withdrawn with its pay": (job(2_000) + job(2_000, marks=GONE, paid={"marks": GONE}), 120),
    "a sum withdrawn with its correction": (
        PAY + income(9, name="a", marks=GONE) + event("income", replaces="a", amount=90, marks=GONE),
        SINGLE,
    ),
    "a denial corrected into a wedding": (
        PAY
        + denied("marriage", name="no", agent="Ida", start="2015-01-01", end="2015-06-30")
        + event("marriage", replaces="no", agent=BOTH, start="2015-06-01"),
        SEPARATE,
    ),
    "two ages called the same": (
        PAY + age(64, "2015-06-01", name="a") + age(65, "2015-12-01", same="a"),
        AGED,
    ),
    "two ages on one unknown day": (
        PAY
        + married(name="m", start=UNKNOWN)
        + died("Omar", "1999-01-01")
        + born("Omar", "1960-01-05")
        + age(30, Term('start("m")'), "Omar")
        + age(25, Term('start("m")')),
        SINGLE,
    ),
    "a parent is older": (
        PAY
        + kin("son", "Tom")
        + income(100, "Tom")
        + lives("Ida", "Tom")
        + age(17, "2015-12-31", "Tom")
        + age(Term("under(65)"), "2015-12-31"),
        ONE_DEPENDENT,
    ),
    "a stay ends by the move": (
        PARENT
        + income(9, "Omar")
        + lives("Omar", end=between("2015-06-01", "2015-09-22"))
        + lives("Omar", home="flat", start="2015-06-20"),
        ONE_DEPENDENT,
    ),
    "a joint return bounds a death": (
        PARENT + died("Omar", Term('before("2015-01-01")')) + joint(year=2014),
        SURVIVING,
    ),
    "a remarriage bounds a decree": (
        PAY
        + married(name="m")
        + decree(UNKNOWN)
        + income(9, "Omar")
        + married(other="Paul", start="2014-05-01"),
        SEPARATE,
    ),
}


@pytest.mark.parametrize(("facts", "tax"), ANSWERS.values(), ids=ANSWERS)
def test_readings_that_agree_give_their_tax(facts, tax):
    assessment = solve(facts)
    assert (assessment.tax, assessment.errors, assessment.doubts) == (tax, [], [])


# The facts, words of the one question, and the taxes that it shows.
QUESTIONS = {
    "a share that the payments cannot make": (
        SHARED + maintains(amount=60) + home_cost(4_000) + home_cost(6_000, "Tom"),
        "Ida bore 40%",
        {HEAD, ONE_DEPENDENT},
    ),
    "a share below what the payments make": (
        SHARED + maintains(amount=40) + home_cost(9_000) + home_cost(1_000, "Tom"),
        "Ida bore 90%",
        {HEAD, ONE_DEPENDENT},
    ),
    "a maintainer, and a report of less than half": (
        SHARED + maintains(amount=40, name="a") + maintains(same="a"),
        "is 40%",
        {HEAD, ONE_DEPENDENT},
    ),
    "two reports of a whole with an unknown part": (
        WORK + summary(5_000) + event("payment", same="all", amount=5_500) + part(3_000) + part(UNKNOWN),
        "is $5,500",
        {300, 330},
    ),
    "two ages that may misdate a death": (
        PARENT + died("Omar", "2014-04-09", name="d") + age(45, "2015-03-01") + age(38, Term('start("d")')),
        "the death of Omar was on 2014-04-09",
        {SURVIVING, HEAD},
    ),
    "two weddings before one decree": (
        PAY + married(name="m", start="2015-12-01") + married(start="2016-02-01") + decree("2017-02-01"),
        "married on 2016-02-01",
        {SINGLE, SEPARATE},
    ),
    "either home is asked once": (
        PAY
        + CHILD
        + lives("Ida")
        + maintains()
        + lives("Nell", name="a")
        + lives("Nell", home="flat", either="a"),
        "the stay of Nell at flat",
        {HEAD, ONE_DEPENDENT},
    ),
    "either place": (
        job(2_000, name="a") + job(2_000, country="Peru", either="a"),
        "in the United States, or the work of Lena for Ida in Peru",
        {0, 120},
    ),
    "either means": (
        job(2_000, name="w Lena", purpose=DOMESTIC, paid={"name": "p"})
        + wage(2_000, means="goods", either="p"),
        "in money, or the payment from Ida to Lena in 2015 in kind",
        {0, 120},
    ),
    "either parent": (
        PAY + kin("son", "Tom", name="a") + kin("son", "Tom", "Cy", either="a"),
        "Tom is the son of Ida, or Tom is the son of Cy",
        {SINGLE, ONE_DEPENDENT},
    ),
    "two rows alike": (
        WORK + wage(2_000, name="a") + wage(2_000, maybe_same="a"),
        "and another like it",
        {120, 240},
    ),
}


@pytest.mark.parametrize(("facts", "words", "taxes"), QUESTIONS.values(), ids=QUESTIONS)
def test_readings_that_differ_give_one_plain_question(facts, words, taxes):
    [doubt] = solve(facts).doubts
    assert words in doubt.question
    assert {reading.tax for reading in doubt.readings} == taxes


ERRORS = {
    "give each a payment_ of its own": job(2_000, name="a") + HOUSE_WORK + link("either", "b", "a"),
    "write one payment_ for each": HOUSE_WORK + job(2_000, name="a", paid={"purpose": ["a", "b"]}),
    "the payee's own service_": WORK + wage(7_000, name="a") + event("payment", replaces="a", patient="Max"),
    "correct it back": income(name="a") + event("income", replaces="a", amount=9, marks=GONE),
    "withdraw or correct that too": job(2_000, name="a") + denied("service", replaces="a"),
}


@pytest.mark.parametrize(("cure", "facts"), ERRORS.items(), ids=ERRORS)
def test_what_has_no_one_meaning_is_an_error_with_a_cure(cure, facts):
    assessment = solve(facts)
    assert assessment.tax is None
    assert any(cure in error for error in assessment.errors), assessment.errors


def test_a_share_for_some_months_is_not_weighed_against_dollars_for_the_others():
    late = maintains(start="2015-11-01", end="2015-12-31")
    facts = income() + CHILD + lives("Ida", "Nell") + late + home_cost(1_000) + home_cost(9_000, "Max")
    [error] = solve(facts).errors
    assert "part of the year" in error


def towards_home(name, amount, who="Ida", **roles):
    return event("payment", name, agent=who, purpose="house", amount=amount, start="2015-12-31", **roles)


def whole_cost(name, amount, **roles):
    return event("home_cost", name, patient="house", amount=amount, start="2015-12-31", **roles)


@pytest.mark.parametrize(
    ("stated", "listed", "other", "taxes"),
    [
        (11_000, 9_000, Term("unknown"), {7_800, 9_167}),
        (11_000, 10_500, Term("unknown"), {7_800}),
        (11_000, 9_500, 9_000, {7_800, 9_167}),
        (11_000, 10_500, 9_000, {7_800}),
    ],
)
def test_a_payment_that_misses_its_parts_does_not_shrink_the_home_that_it_pays_for(
    stated, listed, other, taxes
):
    facts = income() + CHILD + lives("Ida", "Nell") + whole_cost("cost", 20_000, marks=["complete"])
    facts += towards_home("hers", stated, marks=["complete"]) + towards_home("part", listed, part_of="hers")
    assessment = solve(facts + towards_home("his", other, "Max"))
    shown = {reading.tax for doubt in assessment.doubts for reading in doubt.readings}
    assert (shown or {assessment.tax}) == taxes


@pytest.mark.parametrize(("paid", "tax"), [(10_500, 7_800), (9_500, None)])
def test_an_unknown_payment_fits_in_either_report_of_a_homes_cost(paid, tax):
    facts = (
        income() + CHILD + lives("Ida", "Nell") + whole_cost("a", 18_000) + whole_cost("b", 20_000, same="a")
    )
    assessment = solve(facts + towards_home("hers", paid) + towards_home("his", Term("unknown"), "Max"))
    assert (assessment.errors, assessment.tax) == ([], tax)
