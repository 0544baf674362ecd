"""What holds of every case before it is labelled. None of this needs Prolog."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from datetime import date
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.drafts import draft_case
from sara_abstain.core.text import normalise, sentences
from sara_abstain.writing.style import DATE_FORMATS, MONTHS, Dollars, Style

PEOPLE = {*names.WOMEN, *names.MEN}
CLAUSE = re.compile(r'([a-z_]+)_\("(e\d+)"(?:,(?:"([^"]+)"|(\d+)))?\)\.')
FIGURE = re.compile(r"\$(\d+(?:,\d{3})*)")

drafts = st.builds(draft_case, st.integers(), st.integers(0, 10**6), st.none() | st.integers(0, 500))
many = settings(max_examples=600)


def events_of(facts):
    """Each event as a mapping from its predicates to their values."""
    events = defaultdict(lambda: defaultdict(list))
    for line in facts.splitlines():
        predicate, event, text, number = CLAUSE.fullmatch(line).groups()
        events[event][predicate].append(int(number) if number else text)
    return list(events.values())


def sentences_with_events(item):
    events = events_of(item.facts)
    for number, sentence in enumerate(sentences(item.description), 1):
        yield sentence, [event for event in events if number in event["sentence"]]


def figures(text):
    return [int(figure.replace(",", "")) for figure in FIGURE.findall(text)]


@many
@given(drafts)
def test_the_question_asks_what_the_engine_is_asked(draft):
    assert draft.item.subject() == (draft.query.taxpayer, draft.query.year)
    assert draft.item.facts == draft.query.facts


@many
@given(drafts)
def test_the_text_is_normalised_and_has_whole_sentences(draft):
    text = draft.item.description
    assert normalise(text) == text
    assert not re.search(r"[{}\[\]]|\bNone\b|\ba [aeio]|\b(\w+) \1\b", text)
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences(text))


@many
@given(drafts)
def test_every_event_names_a_sentence_of_the_text(draft):
    numbers = range(1, len(sentences(draft.item.description)) + 1)
    for event in events_of(draft.item.facts):
        assert event["sentence"]
        assert set(event["sentence"]) <= set(numbers)


@many
@given(drafts)
def test_a_sentence_and_its_facts_hold_the_same_sums(draft):
    for sentence, events in sentences_with_events(draft.item):
        sums = {amount for event in events if "maintenance" not in event for amount in event["amount"]}
        assert set(figures(sentence)) == sums - {0}


@many
@given(drafts)
def test_no_sum_is_written_twice(draft):
    written = figures(draft.item.description)
    assert len(written) == len(set(written))


@many
@given(drafts)
def test_the_text_and_the_facts_name_the_same_people(draft):
    in_text, in_facts = (set(re.findall(r"\w+", text)) for text in (draft.item.description, draft.item.facts))
    assert in_text & PEOPLE == in_facts & PEOPLE


@many
@given(drafts)
def test_every_date_in_a_sentence_is_in_its_facts(draft):
    styles = [Style(date_format, True, True) for date_format in DATE_FORMATS]
    months = [*MONTHS, *(month[:3] for month in MONTHS)]
    for sentence, events in sentences_with_events(draft.item):
        days = {date.fromisoformat(day) for event in events for day in event["start"] + event["end"]}
        written = {style.format("{}", day) for day in days for style in styles}
        rest = re.sub(rf"\b({'|'.join(written)})\b", "", sentence.partition("\n")[0])
        assert not re.search(rf"\b({'|'.join(months)})\b|\d-\d", rest)
        assert {int(year) for year in re.findall(r"(?<![$,\d])\d{4}\b", rest)} <= {day.year for day in days}


@many
@given(drafts)
def test_kinship_words_match_the_gender_of_the_name(draft):
    for event in events_of(draft.item.facts):
        if event.keys() & {"daughter", "mother", "sister"}:
            assert event["agent"][0] in names.WOMEN
        if event.keys() & {"son", "father", "brother"}:
            assert event["agent"][0] in names.MEN


@many
@given(drafts)
def test_lives_are_in_a_plausible_order(draft):
    events = events_of(draft.item.facts)
    born = {event["agent"][0]: int(event["start"][0][:4]) for event in events if "birth" in event}
    died = {event["agent"][0]: event["start"][0] for event in events if "death" in event}
    assert all(0 < draft.query.year - year < 100 for year in born.values())
    for event in events:
        assert not event["end"] or event["start"] <= event["end"]
        agents, patients = ([born[p] for p in event[role] if p in born] for role in ("agent", "patient"))
        if event.keys() & {"son", "daughter"}:
            assert all(18 <= child - parent <= 45 for child in agents for parent in patients)
        if event.keys() & {"father", "mother"}:
            assert all(18 <= child - parent <= 45 for parent in agents for child in patients)
        if "marriage" in event and "denied" not in event:
            assert all(int(event["start"][0][:4]) - year >= 18 for year in agents)
        if event.keys() & {"marriage", "residence", "blindness", "nonresident_alien"}:
            days = event["start"] + event["end"]
            assert all(day <= died[person] for person in event["agent"] if person in died for day in days)


def test_no_name_begins_another():
    assert len(PEOPLE) == len(names.WOMEN) + len(names.MEN)
    assert [(a, b) for a, b in permutations(PEOPLE, 2) if b.startswith(a)] == []


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (date(2017, 3, 1), "March 1st, 2017"),
        (date(2017, 3, 12), "March 12th, 2017"),
        (date(2017, 3, 22), "March 22nd, 2017"),
        (Dollars(52_300), "$52,300"),
        (2017, "2017"),
        (["Ines"], "Ines"),
        (["Ines", "Omar"], "Ines and Omar"),
        (["Ines", "Omar", "Ravi"], "Ines, Omar, and Ravi"),
    ],
)
def test_a_style_writes_dates_sums_and_lists(value, written):
    assert Style("{month} {ordinal}, {year}", True, True).format("{}", value) == written


def test_no_two_cases_are_alike():
    items = [draft_case(seed, index).item for seed in (-1, 1, 11) for index in range(400)]
    assert len({item.id for item in items}) == len({item.description for item in items}) == len(items)


def test_the_hash_seed_changes_no_byte():
    script = (
        "from sara_abstain.cases.synthetic.drafts import draft_case\n"
        "for index in range(500): print(draft_case(4, index, 9).item.model_dump_json())"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
