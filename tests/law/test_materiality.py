"""The engine against brute force: the tax of every reading, each computed from plain, settled facts."""

from datetime import date, timedelta
from itertools import product
from math import prod
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st
from law.facts import (
    DOMESTIC,
    FARM,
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
    joint,
    kin,
    link,
    lives,
    maintains,
    married,
    solve,
)

from sara_abstain.law import Query, assess_all

MOST_READINGS = 36


class Point(NamedTuple):
    """Some facts, and each way to settle them."""

    facts: str
    readings: list[str]


def settled(facts):
    return Point(facts, [facts])


def shifted(day, days):
    return str(date.fromisoformat(day) + timedelta(days))


@st.composite
def days(draw, write, *near):
    """Every day of a short range that lies near a day on which the law turns."""
    first = shifted(draw(st.sampled_from(near)), draw(st.integers(-3, 1)))
    every = [shifted(first, count) for count in range(draw(st.integers(2, 4)))]
    return Point(write(between(first, every[-1])), [write(day) for day in every])


@st.composite
def sums(draw, write, name, *near):
    """A sum that is exact, bounded, reported twice, short of its parts, or that may not have been paid."""
    low = draw(st.sampled_from(near))
    high = low + draw(st.sampled_from([1, 200, 1_000, 6_000]))
    kind = write(low, name).partition("_(")[0]
    both = [write(low, name), write(high, name)]
    middle = write((low + high) / 2, name)
    options = [
        settled(both[0]),
        Point(write(between(low, high), name), [*both, middle]),
        Point(both[0] + event(kind, amount=high, same=name), both),
        Point(both[0] + event(kind, amount=high, part_of=name), both),
        Point(both[0] + f'maybe_("{name}").\n', [both[0], ""]),
    ]
    return draw(st.sampled_from(options))


def either(facts, against):
    return st.sampled_from([settled(""), settled(facts), Point(facts + against, [facts, ""])])


def pay(worker):
    def write(amount, name):
        return event(
            "payment",
            name,
            agent="Ida",
            patient=worker,
            purpose=worker + " works",
            amount=amount,
            start="2015-12-31",
        )

    return sums(write, "pay of " + worker, 100, 900, 1_400, 6_000, 6_900, 7_000)


def work(worker, purpose):
    def write(end):
        roles = {"agent": worker, "patient": "Ida", "purpose": purpose, "start": "2015-03-01", "end": end}
        return event("service", worker + " works", **roles)

    return days(write, "2015-03-20", "2015-05-03") | st.just(settled(write("2015-04-01")))


def earned(who, *near):
    return sums(lambda amount, name: income(amount, who, name=name), "income of " + who, *near)


def paid_for_home(who):
    def write(amount, name):
        return event("payment", name, agent=who, purpose="house", amount=amount, start="2015-12-31")

    return sums(write, "costs of " + who, 4_000, 5_000, 9_000)


def moves(day):
    arrival = lives("Nell", name="arrival", start=day)
    return arrival + lives("Nell", home="college", end=Term('start("arrival")-days(1)'))


def ages(years):
    age = event("age", agent="Ida", amount=years, start="2015-12-30")
    return Point(age, [born("Ida", f"{2015 - years}-12-30"), born("Ida", f"{2014 - years}-12-31")])


def two_births(one, other):
    readings = [born("Nell", one), born("Nell", other)]
    return Point("".join(readings), readings)


def shared_income(amount):
    splits = [income(hers) + income(amount - hers, "Omar") for hers in (amount / 2, amount - 0.01)]
    readings = [income(amount), income(amount, "Omar"), *splits]
    return Point(income(amount, ["Ida", "Omar"]), readings)


births = st.sampled_from(["1950-06-01", "1990-12-31", "1991-01-01", "1993-02-02", "2009-05-02"])
families = st.tuples(
    st.just(settled(lives("Ida"))),
    earned("Ida", 1_000, 4_900, 50_000, 249_900),
    st.sampled_from([22, 40, 64, 65]).map(ages) | st.just(settled("")),
    either(kin("sister", "Nell"), denied("sister", agent="Nell")) | st.just(settled(kin("daughter", "Nell"))),
    st.builds(two_births, births, births) | days(lambda day: born("Nell", day), "1991-01-01", "2015-07-02"),
    days(moves, "2015-01-02", "2015-07-02", "2015-04-01") | st.just(settled(lives("Nell"))),
    earned("Nell", 500) | st.just(settled("")),
    st.just(settled(maintains())) | paid_for_home("Ida"),
    days(lambda day: married() + died("Omar", day), "2013-01-01", "2015-01-01", "2016-01-01")
    | days(lambda day: married(start=day), "2016-01-01")
    | st.just(settled("")),
)
homes = st.tuples(
    st.just(settled(income() + kin("mother", "Vera") + lives("Vera"))),
    paid_for_home("Ida"),
    paid_for_home("Hugo"),
    paid_for_home("Max") | st.just(settled(home_cost(100, "Max"))),
    either(income(10, "Vera"), income(0, "Vera")),
)
couples = st.tuples(
    st.just(settled(married())),
    either(joint(), event("separate_return", agent="Ida", **YEAR)),
    earned("Ida", 1_000, 50_000),
    earned("Omar", 1_000, 299_000) | st.sampled_from([500, 30_000]).map(shared_income),
    sums(lambda amount, name: deduction(amount, name=name), "deduction", 100, 3_000, 60_000),
    either(event("blindness", agent="Omar"), denied("blindness", agent="Omar")),
)
payrolls = st.sampled_from([FARM, DOMESTIC, "other work"]).flatmap(
    lambda purpose: st.tuples(
        st.sampled_from(["", job(7_000, "Max", purpose=purpose)]).map(settled),
        *(part for worker in ("Lena", "Hugo") for part in (work(worker, purpose), pay(worker))),
        days(lambda day: kin("daughter", "Lena") + born("Lena", day), "1994-04-01") | st.just(settled("")),
    )
)


def within_reach(points):
    """Settles the last doubts, until brute force is quick."""
    points = list(points)
    for index in reversed(range(len(points))):
        if prod(len(point.readings) for point in points) > MOST_READINGS:
            points[index] = settled(points[index].readings[0])
    return points


@settings(max_examples=60)
@given(st.one_of(families, homes, couples, payrolls).flatmap(st.permutations).map(within_reach))
def test_the_tax_is_given_exactly_when_every_reading_has_it(points):
    anchor = event("citizenship", agent="Ida", patient="USA")
    readings = [anchor + "".join(reading) for reading in product(*(point.readings for point in points))]
    taxes = {one.tax for one in assess_all(Query(f, "Ida", 2015, check=False, proof=False) for f in readings)}
    assert None not in taxes

    assessment = solve(anchor + "".join(point.facts for point in points))
    assert assessment.errors == []
    assert assessment.tax == (min(taxes) if len(taxes) == 1 else None)
    for doubt in assessment.doubts:
        assert doubt.stake > 0
        assert all(min(taxes) <= reading.tax <= max(taxes) for reading in doubt.readings)


def test_a_range_whose_ends_agree_is_material_if_a_day_within_it_differs():
    def paid(day):
        return income() + event("income", agent="Ida", amount=900, start=day)

    assert solve(paid("2014-12-01")).tax == solve(paid("2016-02-01")).tax
    [doubt] = solve(paid(between("2014-12-01", "2016-02-01"))).doubts
    assert (doubt.kind, doubt.stake) == ("date", 252)


def test_a_division_whose_ends_agree_is_material_if_a_split_differs():
    # Either worker's share alone is capped, and an even split is not.
    crew = event("service", "work", agent=["Lena", "Max"], patient="Ida", **YEAR)
    [doubt] = solve(crew + event("payment", purpose="work", amount=14_000, start="2015-12-31")).doubts
    assert (doubt.kind, doubt.stake) == ("division", 420)


def test_a_stay_of_fixed_length_is_harmless_wherever_it_falls():
    def stay(length):
        dates = {"start": between("2015-02-01", "2015-04-30"), "end": Term(f'start("stay")+{length}')}
        return (
            income()
            + kin("son", "Max")
            + born("Max", "2000-01-01")
            + lives("Ida")
            + maintains()
            + lives("Max", name="stay", **dates)
        )

    assert solve(stay("weeks(30)")).tax == solve(stay("months(7)")).tax == 7_800
    assert solve(stay("months(5)")).tax == 9_167
    assert solve(stay("months(between(5,7))")).doubts


def test_doubts_that_tip_a_balance_only_together_are_found():
    payments = "".join(home_cost(between(100, 200), f"Cousin {letter}") for letter in "ABCDEFGHIJ")
    facts = income() + kin("mother", "Vera") + lives("Vera") + payments
    assert solve(facts + home_cost(2_001)).tax == 7_800
    assert {doubt.stake for doubt in solve(facts + home_cost(1_500)).doubts} == {1_367}


def test_independent_doubts_do_not_multiply():
    def payroll(low):
        return "".join(
            job(low, f"Hand {n}", paid={"name": f"pay {n}"})
            + event("payment", f"receipt {n}", amount=low + 100)
            + link("same", f"receipt {n}", f"pay {n}")
            for n in range(60)
        )

    assert solve(payroll(7_000)).tax == 60 * 420
    assert [doubt.stake for doubt in solve(payroll(3_000)).doubts] == [6] * 60


def test_many_relatives_with_harmless_doubts_do_not_multiply():
    family = "".join(
        kin("son", name)
        + lives(name)
        + born(name, "2001-03-03")
        + born(name, between("2003-01-01", "2004-01-01"))
        for name in (f"Son {n}" for n in range(20))
    )
    assert solve(income(90_000) + lives("Ida") + maintains() + family).tax == 8_360
