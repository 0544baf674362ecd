"""Doubts are proposed and certified on facts alone, by any calculator."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from sara_abstain.cases.synthetic.drafts import draft_case
from sara_abstain.core.event import Event, prolog, yearly
from sara_abstain.core.text import normalise
from sara_abstain.defects import build, perturb_cases
from sara_abstain.defects.certify import Certifier
from sara_abstain.defects.edit import edited_item
from sara_abstain.defects.generated import GeneratedText
from sara_abstain.defects.given.cues import line_of
from sara_abstain.defects.kinds import DOUBTS
from sara_abstain.defects.pairs import pairs
from sara_abstain.defects.situation import Situation
from sara_abstain.law.listing import events_of
from sara_abstain.law.parameters import parameters

drafts = st.builds(draft_case, st.integers(0, 10**6), st.integers(0, 10**4))


class Credulous:
    """Certifies everything, so that every proposal is seen."""

    def is_harmless(self, added):
        return True

    def sides(self, *doubt):
        return {1: "one", 2: "other"}

    fillings = sides


def tithe(facts, taxpayer, year):
    return (
        sum(e.amount for e in facts if e.kind == "income" and taxpayer in e.agents and year in e.starts) // 10
    )


def told(item):
    """The line that each event of the facts points to."""
    return {event.id: item.lines[event.roles["sentence"][0] - 1] for event in events_of(item.facts)}


@settings(max_examples=15)
@given(drafts)
def test_every_event_still_points_to_its_sentence_and_both_members_insert_in_the_same_places(draft):
    case, before = GeneratedText(draft), told(draft.item)
    for defective, control in (pair for kind in DOUBTS for pair in pairs(case, Credulous(), kind)):
        assert defective.inserted == control.inserted
        for edit in (defective, control):
            item = edited_item(draft.item, edit)
            after = told(item)
            rewritten = {after[name] for name in before if after[name] != before[name]}
            assert rewritten == (set(item.certificate.sentences) if edit.withheld else set())
            added = {after[name] for name in after.keys() - before}
            assert len(added & {item.description[start:end] for start, end in item.marks}) == 1
            assert item.description == normalise(item.description)


@settings(max_examples=25)
@given(drafts)
def test_the_engine_lists_the_events_that_were_written(draft):
    assert prolog(events_of(draft.item.facts)) == draft.item.facts


def test_another_calculator_certifies_a_doubt_that_has_no_text():
    case = Situation("c", "Mira", 2016, [yearly("income", 50_000, "Mira", 2016, sentence=1)], parameters())
    [gap], [denial] = DOUBTS["income"].propose(case), DOUBTS["no_income"].propose(case)
    assert list(Certifier(case, tithe).fillings(gap, [])) == [5_000, 3_000, 7_500]
    assert list(Certifier(case, tithe).sides(denial)) == [5_000, 0]


def test_only_the_unedited_case_is_put_to_the_detector_of_conflicts(monkeypatch):
    asked, assess, case = [], build.assess, draft_case(0, 0).item
    monkeypatch.setattr(build, "assess", lambda query: asked.append(query) or assess(query))
    assert any(item.condition == "contradicted" for item in perturb_cases([case]))
    assert [query.facts for query in asked if query.check] == [case.facts]
    assert [query for query in asked if "unknown" in query.facts] == []


def test_a_second_age_crosses_the_age_that_the_law_names():
    birth = Event("birth", agent="Mira", start="1980-05-04", sentence=1)
    case = Situation("c", "Mira", 2016, [birth], replace(parameters(), aged_from=40))
    [denial] = DOUBTS["birth_date"].propose(case)
    assert 2016 - denial.event("Mira", 2016).starts[0] in range(41, 45)


@settings(max_examples=200)
@given(drafts)
def test_cues_find_a_facts_own_sentence_or_none(draft):
    for event in draft.events:
        if not event.has("denied"):
            assert line_of(event, draft.item.lines) in [None, *event.roles["sentence"]]
