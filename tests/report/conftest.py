import pytest
from click.testing import CliRunner
from report.logbook import ALL_METHODS, CLEAN, GATED, MARKUP, MIXED, draw, edited, log_of, save

from sara_abstain.cli import main


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """The folder and terminal output of a report in which every text of one log is markup."""
    folder = tmp_path_factory.mktemp("written")
    source = CLEAN[0].model_copy(update={"id": MARKUP, "case": MARKUP, "description": f"\N{BANK} {MARKUP}"})
    items = [source, *edited(source, "contradicted", MARKUP, 1400)]
    hostile = [draw(1400, MARKUP, reply=MARKUP, evidence=f"Proof: {MARKUP}")] * 3
    logs = [log_of(MIXED, GATED, GATED), log_of(CLEAN, ALL_METHODS), log_of(items, hostile, model=MARKUP)]
    result = CliRunner().invoke(main, ["report", *map(str, save(folder, *logs)), "-o", str(folder / "out")])
    assert result.exit_code == 0, result.output
    return folder / "out", result.output
