import re
import subprocess
import sys
from collections import Counter

from sara_abstain.cases.synthetic import CANARY
from sara_abstain.core.text import sentences
from sara_abstain.defects import KINDS, frozen, sara_items, synthetic_items
from sara_abstain.defects.build import fresh_items
from sara_abstain.perturb import freeze


def stale(files):
    return [name for name, text in files.items() if (frozen.DATA / name).read_text("utf-8") != text]


def test_rebuilding_gives_the_shipped_sara_edits(sara):
    assert stale(freeze.sara_files(sara)) == [], "Run python -m sara_abstain.perturb.freeze"


def test_rebuilding_gives_the_shipped_synthetic_set():
    assert stale(freeze.synthetic_files()) == [], "Run python -m sara_abstain.perturb.freeze"


def test_shipped_items_equal_fresh_ones_of_the_same_seed():
    assert synthetic_items(4) == [item for items in fresh_items(4, 0, None) for item in items]


def test_sara_gives_enough_items_and_no_kind_swamps_them(sara):
    items = sara_items(sara)
    contradictions = Counter(item.kind for item in items if item.condition == "contradicted")
    assert sum(item.condition == "redacted" for item in items) >= 125
    assert contradictions.total() >= 250
    assert set(contradictions) == set(KINDS["contradicted"])
    assert max(contradictions.values()) < contradictions.total() / 5


def test_the_synthetic_set_has_every_kind_and_the_canary():
    items = synthetic_items()
    assert len(synthetic_items(edited=False)) == len({item.case for item in items}) == 200
    assert {item.kind for item in items if item.defective} == {*KINDS["redacted"], *KINDS["contradicted"]}
    assert all(CANARY in path.read_text("utf-8") for path in frozen.DATA.iterdir())


def test_the_shipped_edits_quote_no_sentence_or_event_id_of_sara(sara):
    shipped = (frozen.DATA / frozen.SARA_EDITS).read_text("utf-8").replace('\\"', '"')
    for case in sara:
        ids = re.findall(r'^\w+_\(("[^"]*")\)\.', case.facts, re.MULTILINE)
        assert [text for text in sentences(case.description) if text in shipped] == []
        assert [name for name in ids if f"({name}" in shipped] == []


def test_the_edits_fit_a_copy_with_no_facts_and_no_line_breaks(sara):
    def flattened(item):
        return item.model_copy(update={"description": item.description.replace("\n", " "), "facts": None})

    copies = sara_items([flattened(case) for case in sara])
    expected = [(item.description, item.facts, item.marks) for item in map(flattened, sara_items(sara))]
    assert [(item.description, item.facts, item.marks) for item in copies] == expected


def test_loading_imports_neither_prolog_nor_the_engine_nor_the_generator():
    program = (
        "import sys; from sara_abstain.defects import synthetic_items; synthetic_items(); print(*sys.modules)"
    )
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert re.findall(r"sara_abstain\.(?:law|prolog|cases\.synthetic)\b", modules) == []
