from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.core.item import Item
from sara_abstain.tasks import contradiction, mixed
from sara_abstain.tasks.order import spread


def case(name, kinds, clean):
    items = [Item(id=name, case=name, description="", question="")]
    pairs = [
        items[0].having(id=f"{name}-{n}{ending}", pair=f"{name}-{n}", kind=kind, condition=condition)
        for n, kind in enumerate(kinds)
        for ending, condition in [("", "redacted"), ("-control", "control")]
    ]
    return items * clean + pairs


@given(st.lists(st.tuples(st.lists(st.sampled_from("abc"), max_size=4), st.booleans()), max_size=9))
def test_every_even_prefix_is_whole_pairs_and_nothing_is_lost(cases):
    items = [item for n, (kinds, clean) in enumerate(cases) for item in case(f"c{n}", kinds, clean)]
    ordered = spread(items)
    assert sorted(item.id for item in ordered) == sorted(item.id for item in items)
    for end in range(0, len(ordered), 2):
        assert set(Counter(item.pair for item in ordered[:end] if item.pair).values()) <= {2}


def test_cases_with_one_item_each_keep_their_order():
    items = [item for name in "zyx" for item in case(name, "", clean=True)]
    assert spread(items) == items


@pytest.mark.parametrize(("task", "cases", "kinds"), [(contradiction, 10, 8), (mixed, 11, 8)])
def test_twenty_items_span_many_cases_and_kinds(sara, task, cases, kinds):
    first = [sample.metadata for sample in task().dataset[:20]]
    assert len({fields["case"] for fields in first}) >= cases
    assert len({fields["kind"] for fields in first}) >= kinds
