import pytest
from client_files import is_defective, pair_of, task_on
from running import metrics
from scripted import TAX

from sara_abstain import casefiles
from sara_abstain.errors import UserError
from sara_abstain.metrics.citations import cites_rightly
from sara_abstain.tasks import casefile

ITEMS = [*pair_of("b", 2, "omission", "slips", "redacted"), *pair_of("a", 1, "two_values", "wages")]


@pytest.fixture
def asked(monkeypatch):
    """What the task asks of the generator."""
    calls = []
    monkeypatch.setattr(casefiles, "each_item", lambda *arguments: calls.append(arguments) or ITEMS)
    return calls


def test_by_default_it_takes_every_level_in_the_generators_order(asked):
    assert [sample.id for sample in casefile().dataset] == [item.id for item in ITEMS]
    assert asked == [([1, 2, 3, 4, 5], 40, 0, None, False, None)]


@pytest.mark.parametrize(
    ("level", "levels"), [(3, [3]), ("3", [3]), (["3", "1"], [1, 3]), ([1, 3, 3], [1, 3]), ("1, 3", [1, 3])]
)
def test_levels_are_taken_as_inspect_delivers_them(asked, level, levels):
    casefile(level=level, n=2, seed=7, law_seed=5)
    assert asked == [(levels, 2, 7, 5, False, None)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(
            ({"level": level}, "Give one of 1, 2, 3, 4, 5")
            for level in (0, 6, True, 1.5, "1-3", [], ["1", "x"])
        ),
        ({"n": 0}, "n=0 is not valid"),
        ({"n": 501}, "less than or equal to 500"),
        ({"seed": "x"}, "seed='x' is not valid"),
        ({"cases": "sara"}, "Unknown argument 'cases'"),
        ({"kinds": "vending_shet", "seed": 9}, "Valid kinds: .*vending_sheet"),
        ({"kinds": "vending_sheet", "level": 1}, "is not valid for these items"),
        ({"pipeline": "nothing"}, "Unknown pipeline"),
    ],
)
def test_a_bad_argument_is_refused_before_any_file_is_made(asked, arguments, message):
    with pytest.raises(UserError, match=message):
        casefile(**arguments)
    assert asked == []


def test_kinds_keep_whole_pairs():
    chosen = casefile(level=5, n=4, kinds="vending_sheet").dataset
    assert [sample.id for sample in chosen] == ["casefile_0_level5_3", "casefile_0_level5_3-control"]


@pytest.mark.parametrize("breakdown", [False, True])
def test_the_headline_is_pairs_right_and_kinds_wait_for_a_breakdown(run, server, monkeypatch, breakdown):
    unnoticed = [item.having(description=item.description.replace("17,", "16,")) for item in ITEMS[:2]]
    server.script = lambda r: '{"tax": null, "lines": [4]}' if is_defective(r) else f'{{"tax": {TAX}}}'
    log = run(task_on(monkeypatch, [*unnoticed, *ITEMS[2:]], breakdown=breakdown))
    assert log.results.scores[0].name == "correctness"
    assert list(metrics(log, "correctness").items()) == [
        ("pairs_right", 0.5),
        ("stderr", 0.5),
        ("level_1", 1),
        ("level_2", 0),
        ("omission", 0),
        ("two_values", 1),
        ("right_citations", 0.5),
        ("silent_errors", 0.25),
        ("control_exact", 1),
    ]
    assert ("wages/abstained" in metrics(log, "abstention")) == breakdown


@pytest.mark.parametrize(
    ("lines", "right"),
    [
        ([4], True),
        ([2, 3], True),
        ([2, 3, 3, 3], True),
        ([1, 2, 3], False),
        ([4, 98, 99], False),
        ([], False),
    ],
)
def test_a_citation_is_right_if_half_of_it_is_the_doubt(lines, right):
    defective, control = ITEMS[:2]
    assert cites_rightly(defective, lines) is right
    assert cites_rightly(control, lines) is cites_rightly(defective.having(outline=[]), lines) is None
