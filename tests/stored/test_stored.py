"""What a released version stored must always open. Add a folder for a new format, and never edit an old one.

Each folder holds the first three items of `sara-abstain generate --n 1 --seed 3 --law-seed 2`, and the log of
`oracle` on them. In format 2 they are set out as documents, whose text is only in a sample's input. A
folder is named for its log's format, and for its case file's if that is not 1.
"""

from pathlib import Path

import pytest
from inspect_ai import score
from inspect_ai.log import read_eval_log
from running import metrics

from sara_abstain.cases.files import read_items
from sara_abstain.law import Query, assess
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.records import item_of
from sara_abstain.report.content import report_on
from sara_abstain.scorers import break_even

pytestmark = pytest.mark.parametrize(
    "folder", sorted(Path(__file__).parent.glob("format*")), ids=lambda p: p.name
)


def test_the_case_file_and_the_log_hold_the_same_items(folder):
    logged = {
        sample.id: item_of(sample.id, sample.metadata, sample.input)
        for sample in read_eval_log(folder / "oracle.eval").samples
    }
    assert logged == {item.id: item for item in read_items(folder / "cases.jsonl")}


def test_the_law_seed_still_gives_the_stored_label(folder):
    case = read_items(folder / "cases.jsonl")[0]
    assert assess(Query(case.facts, *case.subject(), law_seed=case.law_seed)).tax == case.answer


def test_the_log_is_scored_again_and_reported(folder):
    log = score(read_eval_log(folder / "oracle.eval"), break_even(fee=30), action="overwrite", display="none")
    assert metrics(log, "break_even")["price"] == 30 / 3
    assert report_on([folder / "oracle.eval"], CostSchedule()).answers
