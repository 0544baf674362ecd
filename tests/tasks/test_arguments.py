import pytest
from loopback import MODEL
from running import command
from scripted import CASE

from sara_abstain.errors import UserError
from sara_abstain.tasks import clean, contradiction, mixed, redaction


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"pipeline": "guess"}, "Valid pipelines: .*always_zero.*direct_cot"),
        ({"pipeline": "direct+direct+direct"}, "Valid pipelines"),
        ({"pipeline": "direct+"}, "Valid pipelines"),
        ({"pipeline": "direct:parsed"}, "Valid pipelines"),
        ({"pipeline": None}, "Valid pipelines"),
        ({"pipline": "gated"}, "Valid arguments: .*pipeline"),
        ({"cases": "sarah"}, "sara, legalbench, synthetic"),
        ({"kinds": "income"}, "Valid kinds: .*filing_status"),
        ({"kinds": []}, "Valid kinds"),
        ({"controls": "some"}, "true or false"),
        ({"precedents": "best"}, "'local', 'model' or 'random'"),
        ({"n": 0}, "n=0 is not valid"),
        ({"n": True}, "n=True is not valid"),
        ({"cases": "sara", "law_seed": 1}, "need -T cases=synthetic"),
    ],
)
def test_a_wrong_value_is_refused_with_the_valid_ones(arguments, message):
    with pytest.raises(UserError, match=message):
        contradiction(**{"cases": "synthetic"} | arguments)


def test_the_command_prints_one_short_message_and_calls_no_model(server):
    done = command("inspect", "eval", "sara_abstain/clean", "-T", "pipeline=x", "--model", MODEL, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Unknown pipeline 'x'")
    assert len(done.stderr.splitlines()) == 1
    assert not server.requests


def test_a_file_without_edited_items_says_how_to_make_them(case_file):
    with pytest.raises(UserError, match="sara-abstain perturb"):
        redaction(cases=case_file(CASE))


def described(task):
    return {(sample.metadata["condition"], sample.metadata["kind"]) for sample in task.dataset}


def test_kinds_and_controls_filter_the_items():
    assert described(contradiction(cases="synthetic", kinds="filing_status")) == {
        ("contradicted", "filing_status"),
        ("control", "filing_status"),
    }
    assert described(mixed(cases="synthetic", kinds=["income"], controls=False)) == {
        ("clean", None),
        ("redacted", "income"),
    }


def test_mixed_holds_the_items_of_the_other_three_tasks_under_the_same_ids(sara):
    inputs = [{s.id: s.input for s in task().dataset} for task in (clean, redaction, contradiction, mixed)]
    assert inputs[0] | inputs[1] | inputs[2] == inputs[3]
    assert sum(map(len, inputs[:3])) == len(inputs[3])


def test_a_shifted_law_reaches_the_prompt_and_the_engine_together(run, server):
    for law_seed in (None, 7):
        run(clean(cases="synthetic", n=1, law_seed=law_seed))
    assert server.requests[0].system != server.requests[1].system
    log = run(mixed(cases="synthetic", n=3, seed=5, law_seed=7, pipeline="oracle"))
    assert all(sample.scores["correctness"].value["right"] for sample in log.samples)
