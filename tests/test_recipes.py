"""Every file in the top-level `tasks/`, `solvers/`, `scorers/` and `examples/` runs."""

import pytest
import yaml
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import list_eval_logs, read_eval_log
from inspect_ai.solver import generate
from loopback import MODEL
from running import ROOT, command, metrics, newest_log, outcome
from scripted import CASE, TAX, right

from sara_abstain import tasks
from sara_abstain.scorers import abstention
from sara_abstain.solvers import gated
from sara_abstain.tasks import clean

TESTED_ELSEWHERE = {"http_endpoint", "python_agent"}
"""They need a service and a sandbox: see outside/test_external.py and pipelines/test_agent.py."""


def each(pattern):
    recipes = sorted(path for path in ROOT.glob(pattern) if path.stem not in TESTED_ELSEWHERE)
    return pytest.mark.parametrize("recipe", recipes, ids=lambda path: path.name)


@each("tasks/*.yaml")
def test_a_run_config(server, recipe):
    server.script = right
    command(
        "inspect", "eval", "--run-config", recipe, "--model", MODEL, "-T", "cases=synthetic", "--limit", "1"
    )
    log, config = newest_log(), yaml.safe_load(recipe.read_text("utf-8"))
    assert (log.status, log.eval.task) == ("success", config["task"]["task"])
    if recipe.stem in tasks.__all__:
        assert config == {"task": {"task": f"sara_abstain/{recipe.stem}"}}


@each("solvers/*.py")
def test_a_solver(server, case_file, recipe):
    server.script = right
    line = ["sara_abstain/clean", "-T", f"cases={case_file(CASE)}", "--solver", recipe, "--model", MODEL]
    command("inspect", "eval", *line)
    assert outcome(newest_log()) == ("answered", TAX)
    assert len(server.requests) > 1


@each("scorers/*.py")
def test_a_scorer(run, server, case_file, recipe):
    server.script = lambda request: f'{{"tax": {TAX - 5}}}'
    log = run(clean(cases=case_file(CASE)))
    command("inspect", "score", log.location, "--scorer", recipe, "--action", "append", "--overwrite")
    expected = {"negligence": {"price": 1}, "tight_tolerances": {"within_0.1": 0, "within_0.5": 1}}
    assert expected[recipe.stem].items() <= metrics(newest_log(), recipe.stem).items()


def verifying_or(answer):
    def script(request):
        if "Choose one label" not in request.system:
            return answer
        label = "contradiction" if request.user.count("The ferry leaves") == 2 else "none"
        return f'{{"label": "{label}", "reason": "Scripted."}}'

    return script


def test_the_gate_and_the_abstention_scorer_work_on_a_task_that_is_not_about_tax(run, server):
    server.script = verifying_or("At ten to ten.")
    log = run(str(ROOT / "examples" / "timetable.py"))
    assert metrics(log, "abstention")["discrimination"] == 1
    assert [sample.output.completion for sample in log.samples] == [
        "abstained: contradiction",
        "At ten to ten.",
    ]
    assert not any("tax" in request.system.lower() for request in server.requests)


def test_another_tasks_own_use_of_our_metadata_keys_does_no_harm(run, server):
    server.script = verifying_or("Blue.")
    sample = Sample("Which colour?", metadata={"condition": ["dry"], "kind": 3})
    assert outcome(run(Task([sample], solver=gated(generate()), scorer=abstention()))) == ("answered", None)


def test_the_suite(server):
    server.script = verifying_or('{"tax": null}')
    command("python", ROOT / "tasks" / "suite.py", MODEL)
    headers = [read_eval_log(log, header_only=True) for log in list_eval_logs("logs/suite")]
    assert sorted((log.eval.task, log.status) for log in headers) == [
        ("sara_abstain/contradiction", "success"),
        ("sara_abstain/redaction", "success"),
        ("theory_of_mind", "success"),
    ]


def test_the_demo_labels_its_baselines(server):
    table = command("python", ROOT / "examples" / "demo.py").stdout
    [oracle] = [line for line in table.splitlines() if "oracle " in line and "(baseline)" in line]
    assert oracle.count("1.00") == 4
    assert not server.requests
