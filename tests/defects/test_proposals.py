"""What holds of a pair before the engine sees it, over many generated cases."""

from hypothesis import given, settings
from hypothesis import strategies as st

from sara_abstain.cases.synthetic.generate import draft_case
from sara_abstain.core.text import normalise, sentences
from sara_abstain.defects import KINDS
from sara_abstain.defects.case import Case
from sara_abstain.defects.contradictions import contradictions
from sara_abstain.defects.edit import edited_item
from sara_abstain.defects.grounding import events_of
from sara_abstain.defects.redactions import redactions


def told(item):
    """The sentence that each event of the facts points to."""
    numbers = {event.id: event.roles["sentence"][0] for event in events_of(item.facts)}
    return {name: sentences(item.description)[number - 1] for name, number in numbers.items()}


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(0, 10**4))
def test_every_event_still_points_to_its_sentence_and_both_members_insert_in_the_same_places(seed, index):
    source = draft_case(seed, index).item
    case, before = Case(source, events_of(source.facts)), told(source)
    pairs = [pair for kind in KINDS["redacted"] for pair in redactions(case, kind)]
    pairs += [pair for kind in KINDS["contradicted"] for pair in contradictions(case, kind)]

    for defective, control in pairs:
        assert defective.inserted == control.inserted
        for edit in (defective, control):
            item = edited_item(source, edit)
            after = told(item)
            rewritten = {after[name] for name in before if after[name] != before[name]}
            assert rewritten == (set(item.certificate.sentences) if edit.withheld else set())
            assert after["added"] in [item.description[start:end] for start, end in item.marks]
            assert item.description == normalise(item.description)
