"""What people say: bounded values, ages, reports, parts, corrections, closed values and second names."""

import re

import pytest
from law.facts import (
    CHILD,
    CHILD_AT_HOME,
    COUPLE,
    DOMESTIC,
    FARM,
    WIDOW,
    YEAR,
    Term,
    between,
    born,
    deduction,
    denied,
    died,
    event,
    home_cost,
    income,
    job,
    kin,
    link,
    lives,
    maintains,
    married,
    solve,
)

# The tax on $50,000 in 2015.
SINGLE, AGED, ONE_DEPENDENT, HEAD, JOINT, SURVIVING = 9_727, 9_517, 9_167, 7_800, 6_403, 6_403
PAY, SHARED, BOTH = income(), income() + CHILD + lives("Ida", "Nell"), ["Ida", "Omar"]
UNKNOWN = Term("unknown")
WEDDING = married(name="wed", start="1980-06-01") + died("Omar", "1999-01-01")
WORK = "".join(event("service", f"w {who}", agent=who, patient="Ida", **YEAR) for who in ("Lena", "Max"))


def age(years, day, who="Ida", **roles):
    return event("age", agent=who, amount=years, start=day, **roles)


def wage(amount, who="Lena", name=None, **roles):
    roles = {"agent": "Ida", "patient": who, "purpose": f"w {who}", "start": "2015-12-31", **roles}
    return event("payment", name, amount=amount, **roles)


def summary(amount, who="Lena", name="all", **roles):
    return wage(amount, who, name, marks=["complete"], **roles)


def part(amount, whole="all", name=None, **roles):
    return event("payment", name, amount=amount, part_of=whole, **roles)


def payroll(amount):
    return event("payment", "payroll", marks=["complete"], agent="Ida", amount=amount, start="2015-12-31")


def cost(amount, **roles):
    return event("home_cost", patient="house", amount=amount, start="2015-12-31", **roles)


def whole_income(amount):
    return income(amount, marks=["total", "complete"])


def salary(amount=50_000, name="salary"):
    return event("payment", name, agent="Mill", patient="Ida", amount=amount, start="2015-12-31")


ANSWERS = {
    "arithmetic": (income(Term("4*5000+(70000-10000)/2")), SINGLE),
    "another event's amount": (income(25_000, name="a") + income(Term('amount("a")')), SINGLE),
    "a reference is the same value": (
        income(between(1, 9_000), name="a") + income(Term('50000-amount("a")')),
        SINGLE,
    ),
    "pay at least at the cap": (job(Term("at_least(7000)")), 420),
    "a share over half": (SHARED + maintains(amount=Term("over(50)")), HEAD),
    "a share of at most half": (SHARED + maintains(amount=Term("at_most(50)")), ONE_DEPENDENT),
    "a death before the years that count": (
        PAY + married() + died("Omar", Term('before("2013-01-01")')) + CHILD_AT_HOME,
        HEAD,
    ),
    "an unknown death, bounded by a day alive": (
        PAY
        + married()
        + died("Omar", Term('before("2015-01-01")'))
        + denied("death", agent="Omar", end="2013-02-01")
        + CHILD_AT_HOME,
        SURVIVING,
    ),
    "an unknown start precedes its end": (
        PAY + CHILD + lives("Ida") + maintains() + lives("Nell", start=UNKNOWN, end="2015-03-01"),
        ONE_DEPENDENT,
    ),
    "an unknown wedding, bounded by a denial": (
        PAY + married(start=Term('after("2015-02-01")')) + denied("marriage", agent="Ida", **YEAR),
        SINGLE,
    ),
    "an age": (PAY + age(70, "2016-03-01"), AGED),
    "an age in a range": (PAY + age(between(50, 59), between("2015-01-01", "2015-12-31")), SINGLE),
    "an age at an event": (PAY + WEDDING + age(31, Term('start("wed")')), AGED),
    "an age that fits the birth": (PAY + age(64, "2015-06-01") + born("Ida", "1950-09-09"), AGED),
    "two ages that narrow each other": (PAY + age(64, "2015-06-01") + age(65, "2015-12-01"), AGED),
    "a birthday that fits the birth": (
        PAY + born("Ida", Term('between("2015-10-01","2016-01-31")-years(65)')) + born("Ida", "1950-10-08"),
        AGED,
    ),
    "two reports that agree": (income(name="a") + event("income", amount=50_000, same="a"), SINGLE),
    "two reports that narrow each other": (
        WORK + wage(Term("at_least(7000)"), name="a") + wage(between(10, 9_000), same="a"),
        420,
    ),
    "an income that is a payment": (income(same="salary") + salary(), SINGLE),
    "an income that is not a payment": (income(25_000, different="salary") + salary(25_000), SINGLE),
    "parts within a whole": (WORK + wage(5_000, name="all") + part(1_000) + part(1_500), 300),
    "complete parts": (WORK + summary(5_000) + part(3_500) + part(1_500), 300),
    "an unknown part is what the whole leaves": (WORK + summary(5_000) + part(3_500) + part(UNKNOWN), 300),
    "two unknown parts": (WORK + summary(5_000) + part(UNKNOWN) + part(UNKNOWN), 300),
    "a mismatch above the cap": (WORK + summary(8_000) + part(7_000) + part(1_500), 420),
    "nested parts": (
        WORK
        + payroll(6_000)
        + summary(5_000, part_of="payroll")
        + part(5_000)
        + wage(1_000, "Max", part_of="payroll"),
        360,
    ),
    "a row under two complete wholes": (
        WORK
        + payroll(6_000)
        + summary(5_000)
        + part(5_000, ["all", "payroll"])
        + wage(1_000, "Max", part_of="payroll"),
        360,
    ),
    "a part that is not wages": (
        WORK
        + event("plan", "cover", purpose="sickness")
        + wage(5_000, name="all")
        + part(1_000, means="cover"),
        240,
    ),
    "parts of a deduction": (PAY + deduction(9_000, name="all") + deduction(4_000, part_of="all"), 8_047),
    "a complete total": (whole_income(50_000) + salary(20_000) + income(UNKNOWN), SINGLE),
    "a correction": (income(9, name="old") + event("income", amount=50_000, replaces="old"), SINGLE),
    "a correction of a correction": (
        income(9, name="old")
        + event("income", "new", amount=60_000, replaces="old")
        + event("income", amount=Term('amount("new")-10000'), replaces="new"),
        SINGLE,
    ),
    "a correction keeps its place in the whole": (
        WORK
        + summary(5_000)
        + part(9, name="row")
        + part(1_000)
        + event("payment", amount=4_000, replaces="row"),
        300,
    ),
    "a sum corrected to nothing": (
        PAY + income(9, name="old") + event("income", amount=0, replaces="old"),
        SINGLE,
    ),
    "a corrected denial": (
        PAY + COUPLE + denied("marriage", name="no", agent="Ida", **YEAR) + 'withdrawn_("no").',
        JOINT,
    ),
    "over half of a home's cost": (SHARED + cost(10_000) + home_cost(5_001), HEAD),
    "someone else paid the rest": (SHARED + cost(10_000) + home_cost(5_000), ONE_DEPENDENT),
    "an unknown payment within the cost": (
        SHARED + cost(10_000) + home_cost(6_000) + home_cost(UNKNOWN, "Hugo"),
        HEAD,
    ),
    "a cost beside a share": (SHARED + cost(10_000) + maintains(amount=60) + home_cost(4_000, "Hugo"), HEAD),
    "joint returns since the wedding": (
        PAY + married() + event("joint_return", agent=BOTH, start="2000-06-01"),
        JOINT,
    ),
    "a shared sum and a spouse with none": (married() + income(who=BOTH) + income(0, "Omar"), 9_642),
    "many shared sums on a joint return": (COUPLE + "".join(income(2_500, BOTH) for _ in range(20)), JOINT),
    "a wire transfer": (job(2_000, purpose=DOMESTIC, paid={"means": "wire transfer"}), 120),
    "a city with its country": (job(2_000, location="Lyon", country="France"), 0),
    "a government by its type": (job(2_000) + event("government", agent="Ida", type="state"), 0),
    "two names joined": (
        SHARED + maintains(home="the big house") + link("same", "the big house", "house"),
        HEAD,
    ),
    "two names kept apart": (
        SHARED + maintains(home="beach house") + link("different", "beach house", "house"),
        ONE_DEPENDENT,
    ),
    "two names that change nothing": (PAY + lives("Ida") + maintains(home="the big house"), SINGLE),
    "two accounts with one effect": (
        PAY + kin("sister", "Vera", name="a") + kin("mother", "Vera", either="a"),
        ONE_DEPENDENT,
    ),
    "a harmless maybe": (PAY + kin("sister", "Vera", marks=["maybe"]) + income(900, "Vera"), SINGLE),
}


@pytest.mark.parametrize(("facts", "tax"), ANSWERS.values(), ids=ANSWERS)
def test_what_leaves_one_tax_gives_it(facts, tax):
    assessment = solve(facts)
    assert (assessment.tax, assessment.errors, assessment.doubts) == (tax, [], [])


# The facts, the kind of the doubt, and the taxes that it shows.
DOUBTS = {
    "a bounded wage": (job(between(2_000, 3_000)), "amount", {120, 180}),
    "a share of at least half": (
        SHARED + maintains(amount=Term("at_least(50)")),
        "share",
        {HEAD, ONE_DEPENDENT},
    ),
    "a death in one of two years": (
        PAY + married() + died("Omar", between("2012-12-01", "2013-02-01")) + CHILD_AT_HOME,
        "date",
        {HEAD, SURVIVING},
    ),
    "an age that may be 65": (PAY + age(64, "2015-06-01"), "birth_date", {SINGLE, AGED}),
    "an age against the birth": (
        PAY + age(60, "2015-06-01") + born("Ida", "1945-01-09"),
        "birth_date",
        {SINGLE, AGED},
    ),
    "an age that may misdate its event": (
        PAY
        + married()
        + CHILD_AT_HOME
        + died("Omar", "2014-04-09", name="end")
        + born("Ida", "1970-02-02")
        + age(40, Term('start("end")')),
        "date",
        {HEAD, SURVIVING},
    ),
    "an adoption": (
        PAY
        + kin("son", "Max", start="2010-03-01", marks=["adopted"])
        + income(900, "Max")
        + lives("Ida", "Max"),
        "birth_date",
        {SINGLE, ONE_DEPENDENT},
    ),
    "a child too young to earn": (SHARED + income(20_000, "Nell"), "birth_date", {SINGLE, ONE_DEPENDENT}),
    "two reports": (WORK + wage(2_000, name="a") + wage(3_000, same="a"), "amount", {120, 180}),
    "two reports of a date": (
        PAY + married(name="a", start="2015-12-30") + married(start="2016-01-02", same="a"),
        "date",
        {SINGLE, 9_642},
    ),
    "parts above their whole": (WORK + wage(2_000, name="all") + part(3_000), "parts", {120, 180}),
    "complete parts below it": (WORK + summary(3_000) + part(2_000), "parts", {120, 180}),
    "a difference that may lie with either worker": (
        WORK + payroll(10_000) + wage(8_000, part_of="payroll") + wage(1_000, "Max", part_of="payroll"),
        "parts",
        {480, 540},
    ),
    "a complete total above its sums": (whole_income(50_000) + salary(40_000), "income", {SINGLE, 6_927}),
    "payments above a home's cost": (
        SHARED + cost(10_000) + home_cost(5_500) + home_cost(6_000, "Hugo"),
        "maintenance",
        {HEAD, ONE_DEPENDENT},
    ),
    "a share against the dollars": (
        SHARED + cost(10_000) + home_cost(4_000) + maintains(amount=60),
        "maintenance",
        {HEAD, ONE_DEPENDENT},
    ),
    "two shares for one payer": (
        SHARED + maintains(amount=40) + maintains(amount=60),
        "maintenance",
        {HEAD, ONE_DEPENDENT},
    ),
    "separate returns since": (
        PAY + COUPLE + event("separate_return", agent=BOTH, start="2011-01-01"),
        "filing_status",
        {JOINT, 9_642},
    ),
    "no income since": (
        PAY
        + kin("father", "Hugo")
        + income(70, "Hugo")
        + event("income", agent="Hugo", amount=0, start="2011-05-01"),
        "income",
        {SINGLE, ONE_DEPENDENT},
    ),
    "a citizen and an alien": (
        PAY + event("citizenship", agent="Ida", patient="USA") + event("nonresident_alien", agent="Ida"),
        "alien_status",
        {SINGLE, 10_567},
    ),
    "a home under two names": (SHARED + maintains(home="the big house"), "two_names", {HEAD, ONE_DEPENDENT}),
    "a worker under two names": (job(7_000, "Lena") + job(7_000, "Lena Holt"), "two_names", {420, 840}),
    "two names that the text leaves open": (
        job(7_000, "Lena") + job(7_000, "Mrs Holt") + link("maybe_same", "Lena", "Mrs Holt"),
        "two_names",
        {420, 840},
    ),
    "an income and a payment": (PAY + salary(), "two_names", {SINGLE, 24_972}),
    "an income and its pay slips": (
        PAY + salary(20_000, "a") + salary(30_000, "b"),
        "two_names",
        {SINGLE, 24_972},
    ),
    "a row that may be repeated": (
        WORK + wage(2_000, name="a") + wage(2_000, maybe_same="a"),
        "two_names",
        {120, 240},
    ),
    "two accounts of a tie": (
        PAY + kin("sister", "Vera", name="a") + kin("sister", "Vera", "Hugo", either="a"),
        "accounts",
        {SINGLE, ONE_DEPENDENT},
    ),
    "two accounts of the work": (
        job(2_000, name="a") + job(2_000, purpose=FARM, either="a"),
        "accounts",
        {0, 120},
    ),
    "two homes for a month": (
        PAY + WIDOW + lives("Nell", home="camp", start="2015-12-01"),
        "residence",
        {HEAD, SURVIVING},
    ),
    "two weddings": (
        PAY + married(start="2015-12-30") + married(start="2016-01-02"),
        "date",
        {SINGLE, 9_642},
    ),
    "two decrees": (
        PAY
        + married(name="m")
        + "".join(event("legal_separation", patient="m", start=f"{y}-05-05") for y in (2015, 2016)),
        "date",
        {SINGLE, 9_642},
    ),
    "an event that may not have happened": (
        PAY + kin("father", "Hugo", marks=["maybe"]),
        "maybe",
        {SINGLE, ONE_DEPENDENT},
    ),
}


@pytest.mark.parametrize(("facts", "kind", "taxes"), DOUBTS.values(), ids=DOUBTS)
def test_what_leaves_the_tax_open_is_a_question(facts, kind, taxes):
    assessment = solve(facts)
    assert (assessment.tax, assessment.errors) == (None, [])
    [doubt] = assessment.doubts
    assert (doubt.kind, {reading.tax for reading in doubt.readings}) == (kind, taxes)
    assert doubt.stake == max(taxes) - min(taxes)
    assert doubt.question.endswith("?")


@pytest.mark.parametrize("facts", [case[0] for case in (*ANSWERS.values(), *DOUBTS.values())])
def test_no_id_or_probe_reaches_a_reader(facts):
    ids = set(re.findall(r'^\w+_\("([^"]*)"\)\.', facts, re.MULTILINE))
    marked = re.sub(r'"([^"]*)"', lambda name: f'"ID {name[1]}"' if name[1] in ids else name[0], facts)
    assert not re.search(r"ID |_|\w\(\w+,|\d{1,3}(,\d{3}){3}|\dr\d|sentence", solve(marked).markdown())


ERRORS = {
    "write 70 for 70%": SHARED + maintains(amount=0.7),
    "is a percentage": SHARED + maintains(amount=9_000),
    '"agricultural labor", "domestic service"': job(2_000, purpose="sales for Farm Mutual"),
    'write one of: "cash", "goods"': job(2_000, paid={"means": "barter"}),
    "the id of a service_": job(2_000, paid={"purpose": "no such id"}),
    '"retirement", "sickness"': PAY + event("plan", purpose="unhealthy snacks"),
    '"disability", "death", "other"': PAY + event("retirement", agent="Ida", reason="not disabled"),
    "add country_": job(2_000, location="Lyon"),
    "unknown country": job(2_000, country="Ruritania"),
    "its agent_ is the earner": income(who="Mill", patient="Ida"),
    "write the service_": event(
        "payment", agent="Ida", patient="Lena", purpose="wages", amount=9, start="2015-01-01"
    ),
    "is not a declared event": income(part_of="nothing"),
    "is not an event with one amount_": income(Term('amount("nothing")')),
    "refers to itself": income(Term('amount("a")+1'), name="a"),
    "part of itself": income(name="a", part_of="b") + income(name="b", part_of="a"),
    "replaces itself": income(name="a", replaces="b") + income(name="b", replaces="a"),
    "both replace": income(name="a") + income(1, replaces="a") + income(2, replaces="a"),
    "lower bound first": income(between(9, 1)),
    "below zero": income(Term("5-9")),
    "divide by zero": income(Term("5/0")),
    "count whole days": PAY + born("Ida", Term('"2015-01-01"-years(1.5)')),
    "their patient_ differ": WORK + wage(9, name="a") + wage(9, "Max", same="a"),
    "names no payee for the rest": WORK
    + payroll(9_000).replace("complete_", "% ")
    + wage(9, part_of="payroll"),
    "belongs on a sum that has parts": income(marks=["complete"]),
    "settle it with same_ or different_": "".join(job(9, name) + job(9, f"{name} Holt") for name in "VWXYZ"),
}


@pytest.mark.parametrize(("error", "facts"), ERRORS.items(), ids=ERRORS)
def test_an_error_names_its_cure(error, facts):
    assessment = solve(facts)
    assert assessment.tax is None
    assert any(error in text for text in assessment.errors), assessment.errors


def test_a_name_that_may_be_a_governments_is_not_guessed():
    assert "add a government_" in solve(job(2_000, boss="City of Toys"), "City of Toys").errors[0]


def test_a_couple_owe_a_joint_tax_once_and_both_employer_taxes():
    employers = job(2_000) + job(3_000, "Max", boss="Omar")
    assert solve(PAY + COUPLE + employers, spouse="Omar").tax == JOINT + 120 + 180
    apart = PAY + married() + income(30_000, "Omar") + employers
    assert solve(apart, spouse="Omar").tax == solve(apart).tax + solve(apart, "Omar").tax
    assert "never name" in solve(PAY, spouse="Omar").errors[0]


def test_questions_come_largest_stake_first_with_their_lines():
    facts = job(between(2_000, 3_000), paid={"sentence": 1}) + income(UNKNOWN, sentence=[2, 3, 4])
    assessment = solve(facts)
    assert [doubt.stake for doubt in assessment.doubts] == [17_745, 60]
    page = assessment.markdown(["Lena got a few thousand.", "Ida was paid well."])
    assert "**Question 2. How much was the payment from Ida to Lena in 2015?**" in page
    assert "$17,745 of tax is at stake (lines 2-4)." in page
    assert "> (2) Ida was paid well." in page


def test_a_proof_notes_a_harmless_doubt():
    page = solve(PAY + WIDOW + job(Term("over(7000)"))).markdown()
    assert "How much was the payment from Ida to Lena in 2015? No answer changes the tax." in page


def test_the_page_of_a_long_journal_is_short():
    rows = "".join(part(10, sentence=number) for number in range(1, 601))
    lines = [f"Row {number}" for number in range(1, 601)]
    for stated in (6_000, 6_500):
        page = solve(WORK + summary(stated) + rows).markdown(lines)
        assert "lines 1-600" in page
        assert len(page) < 2_500


def test_a_relative_mentioned_in_passing_is_no_dependent_unless_said_to_have_no_income():
    nephew = kin("sister", "Eva") + kin("son", "Tom", of="Eva") + event("bystander", agent="Eva")
    assessment = solve(PAY + nephew)
    assert assessment.tax == ONE_DEPENDENT
    assert "Eva is mentioned only in passing" in assessment.markdown()
    assert solve(PAY + nephew + income(0, who="Eva")).tax == ONE_DEPENDENT - 560


@pytest.mark.parametrize("cost", [UNKNOWN, between(8_000, 16_000)])
@pytest.mark.parametrize(
    ("stated", "listed", "tax"), [(9_000, 7_000, HEAD), (7_000, 9_000, HEAD), (9_000, 4_000, None)]
)
def test_a_cost_with_no_firm_figure_follows_its_disputed_parts(cost, stated, listed, tax):
    whole = event("home_cost", marks=["complete"], patient="house", amount=cost, start="2015-12-31")
    roles = {"agent": "Ida", "purpose": "house", "start": "2015-12-31"}
    hers = event("payment", "hers", marks=["complete"], amount=stated, **roles) + part(
        listed, "hers", **roles
    )
    found = solve(SHARED + whole + hers + home_cost(5_000, "Max"))
    assert (found.tax, len(found.doubts)) == (tax, tax is None)


@pytest.mark.parametrize(("paid", "tax"), [(12_000, HEAD), (14_400, HEAD), (9_000, None)])
def test_shares_and_dollars_of_one_home_matter_only_across_the_half(paid, tax):
    shares = maintains(amount=Term("100*2/3")) + maintains("Max", amount=Term("100/3"))
    cost = event("home_cost", marks=["complete"], patient="house", amount=21_600, start="2015-12-31")
    assert solve(SHARED + shares + cost + home_cost(paid) + home_cost(UNKNOWN, "Max")).tax == tax
