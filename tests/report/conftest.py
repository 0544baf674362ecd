import pytest
from click.testing import CliRunner
from inspect_ai.model import ModelUsage
from report.logbook import ALL_METHODS, CLEAN, GATED, MARKUP, MIXED, draw, edited, judging_from, log_of, save

from sara_abstain.cli import main
from sara_abstain.core.markup import escape

LONG_NAME = "together/meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8-with-a-longer-name"


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """The folder and terminal output of a report in which every text of one log is markup."""
    folder = tmp_path_factory.mktemp("written")
    source = CLEAN[0].model_copy(update={"id": MARKUP, "case": MARKUP, "description": f"\N{BANK} {MARKUP}"})
    items = [source, *edited(source, "contradicted", MARKUP, 1400)]
    hostile = [draw(1400, MARKUP, reply=MARKUP, evidence=f"**Proof**\n\n> {escape(MARKUP)}")] * 3
    reasoning = log_of(CLEAN, ALL_METHODS, model=LONG_NAME)
    reasoning.samples[0].model_usage = {LONG_NAME: ModelUsage(reasoning_tokens=5)}
    logs = [
        log_of(MIXED, GATED, GATED, GATED, task_id="gated"),
        log_of(CLEAN, ALL_METHODS),
        log_of(items, hostile, model=MARKUP),
        reasoning,
    ]
    with judging_from(2):
        paths = map(str, save(folder, *logs))
        result = CliRunner().invoke(main, ["report", *paths, "-o", str(folder / "out")])
    assert result.exit_code == 0, result.output
    return folder / "out", result.output
