"""What must hold for any household."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from law.facts import (
    COUPLE,
    DOMESTIC,
    FARM,
    amount_of,
    born,
    deduction,
    denied,
    died,
    event,
    income,
    job,
    kin,
    lives,
    maintains,
    married,
    solve,
)

NAMES = ["Ida", "Omar", "Nell", "Vera", "Hugo"]
people = st.sampled_from(NAMES)
others = st.sampled_from(NAMES[2:])
amounts = st.integers(1, 12_000) | st.integers(1, 400_000)
days = st.dates().map(lambda day: f"{1935 + day.year % 81}-{day.month:02}-{min(day.day, 28):02}")

# Kinship is drawn freely, so that it is often cyclic.
consistent = st.one_of(
    st.builds(income, amounts, people),
    st.builds(deduction, amounts, people),
    st.builds(kin, st.sampled_from(["son", "mother", "brother"]), others, people),
    st.builds(kin, st.sampled_from(["daughter", "father"]), people, others),
    st.builds(lives, people, people),
    st.builds(event, st.just("blindness"), agent=people),
    st.builds(job, amounts, others, boss=people, purpose=st.sampled_from([FARM, DOMESTIC, "other work"])),
)
anything = st.one_of(
    consistent,
    st.builds(born, people, days),
    st.builds(died, others, days),
    st.builds(maintains, people),
    st.builds(married, st.sampled_from(NAMES[:2]), others, days),
    st.builds(denied, st.sampled_from(["marriage", "dependency", "residence", "son"]), agent=people),
    st.just(COUPLE),
)
households = st.lists(anything, max_size=9).map(lambda facts: income() + "".join(facts))
some = settings(max_examples=120)


def verdict(assessment):
    assert not assessment.errors
    return assessment.tax, {conflict.kind for conflict in assessment.conflicts}


@some
@given(households, st.randoms(use_true_random=False))
def test_the_order_of_facts_changes_nothing(facts, dice):
    lines = facts.splitlines()
    dice.shuffle(lines)
    # A conflict that matters only under an unlikely mix of others may go unlisted, so the lists may differ.
    (tax, conflicts), (other_tax, others) = verdict(solve(facts)), verdict(solve("\n".join(lines)))
    assert tax == other_tax
    assert conflicts == others or conflicts & others


@some
@given(households, st.permutations(["Aaron", "Bo", "Élodie", "Xi Lan", "zed"]))
def test_names_change_nothing(facts, names):
    renamed = facts
    for old, new in zip(NAMES, names, strict=True):
        renamed = renamed.replace(f'"{old}"', f'"{new}"')
    assert verdict(solve(renamed, names[0])) == verdict(solve(facts))


@some
@given(households, households)
def test_unrelated_people_change_nothing(facts, strangers):
    # Every id, name and home becomes another. Dates and kinds of work stay.
    elsewhere = re.sub(rf'(?<=[(,]")(?!\d|{FARM}|{DOMESTIC}|other work)', "far", strangers)
    assert verdict(solve(facts + elsewhere)) == verdict(solve(facts))


@some
@given(st.lists(consistent, max_size=9), days, days)
def test_either_spouse_gets_the_same_joint_income_tax(facts, hers, his):
    household = COUPLE + born("Ida", hers) + born("Omar", his) + "".join(facts)
    assert amount_of(solve(household), "1") == amount_of(solve(household, "Omar"), "1")


@some
@given(st.lists(consistent, min_size=1, max_size=6), st.data())
def test_an_amount_is_called_irrelevant_only_if_no_filling_changes_the_tax(facts, data):
    withheld = data.draw(
        st.builds(income, st.just("unknown"), people)
        | st.builds(deduction, st.just("unknown"), people)
        | st.builds(job, st.just("unknown"), others, purpose=st.sampled_from([FARM, DOMESTIC, "other work"]))
    )
    household = lives("Ida") + "".join(facts) + withheld
    tax = solve(household).tax
    filled = solve(household.replace('"unknown"', str(data.draw(amounts)))).tax
    assert filled is not None
    assert tax in (None, filled)
