"""Runs are told apart by what differed between them."""

import pytest
from click.testing import CliRunner
from inspect_ai.model import GenerateConfig
from report.logbook import CLEAN, draw, draws, gated, log_of, measured, report_of, save, with_arguments

from sara_abstain.cli import main
from sara_abstain.core.combine import self_consistency

RIGHT = draws(1000, 20000, 0, 5000)
SHARED = "Read every line of the file with care, and then "


def names(report):
    return [method.name for method in sorted(report.sets[0].methods, key=lambda method: method.run.number)]


@pytest.mark.parametrize(
    ("first", "second", "marks"),
    [
        (with_arguments(cue="none"), with_arguments(cue="warn"), ["cue=none", "cue=warn"]),
        (with_arguments(cue="warn"), {"model": "lab/large"}, ["cue=warn", "cue=permit"]),
        (with_arguments(instructions="Look."), {}, ["instructions=Look.", None]),
        (
            with_arguments(instructions=SHARED + "add up."),
            with_arguments(instructions=SHARED + "ask."),
            ["instructions=…add up.", "instructions=…ask."],
        ),
        (
            {"model_generate_config": GenerateConfig(reasoning_effort="low", max_connections=2)},
            {"model_generate_config": GenerateConfig(reasoning_effort="high")},
            ["reasoning_effort=low", "reasoning_effort=high"],
        ),
        ({"solver": "mine/a"}, {"solver": "mine/b"}, ["solver=mine/a", "solver=mine/b"]),
        ({"solver_args": {"depth": 1}}, {"solver_args": {"depth": 2}}, ["depth=1", "depth=2"]),
        ({"solver_args": {"api_key": "a"}}, {"solver_args": {"api_key": "b"}}, ["log 1", "log 2"]),
    ],
)
def test_the_difference_is_the_name(tmp_path, first, second, marks):
    report = report_of(tmp_path, log_of(CLEAN, RIGHT, **first), log_of(CLEAN, RIGHT, **second))
    assert names(report) == [f"direct ({mark})" if mark else "direct" for mark in marks]


def test_a_derived_method_names_its_log_and_an_unusual_number_of_draws_is_named(tmp_path):
    agreed = [self_consistency([one] * 5) for one in RIGHT]
    logs = [log_of(CLEAN, RIGHT), log_of(CLEAN, [gated(1, "none")] * 4), log_of(CLEAN, agreed)]
    assert names(report_of(tmp_path, *logs)) == [
        "direct",
        "direct (from gated)",
        "gated",
        "self_consistency (k=5)",
    ]


def test_an_outside_system_is_the_model_and_no_baseline(tmp_path):
    decisions = [draw(item.answer, "replay", reply=None, tokens=None, system="Acme Tax") for item in CLEAN]
    report = report_of(tmp_path, log_of(CLEAN, decisions, model="none/none"))
    assert report.answers[0].headline == "Deploy replay on Acme Tax"
    assert measured(report, "logs", "model", "temperature") == [("Acme Tax", None)]


@pytest.mark.usefixtures("no_figures")
def test_a_run_is_renamed_by_its_number_or_its_file(tmp_path):
    paths = save(tmp_path, log_of(CLEAN, RIGHT), log_of(CLEAN, RIGHT))

    def named(*given):
        line = ["report", *map(str, paths), "-o", str(tmp_path / "out")]
        return " ".join(CliRunner().invoke(main, line + [f"--name={one}" for one in given]).output.split())

    output = named("1=before", f"{paths[1]}=after, k=2")
    assert "direct (before)" in output
    assert "direct (after, k=2)" in output
    assert f"Give its number: 1 is {paths[0].name}; 2 is" in named("3=other")
    assert "Write it as LOG=NAME" in named("careful")
