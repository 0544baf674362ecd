import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from sara_abstain.cli import main


@pytest.fixture
def cli(server):
    """Run `sara-abstain` in this process, in an empty folder."""
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def export(cli):
    """The rows that `export` writes to rows.jsonl."""

    def export(task, **arguments):
        options = [part for name, value in arguments.items() for part in ("-T", f"{name}={value}")]
        result = cli("export", task, *options, "-o", "rows.jsonl", "--force")
        assert result.exit_code == 0, result.output
        return list(map(json.loads, Path("rows.jsonl").read_text("utf-8").splitlines()))

    return export


@pytest.fixture
def reply_file(server):
    def write(*rows, name="assistant.jsonl"):
        cells = [row if isinstance(row, dict) else {"id": row[0], "reply": row[1]} for row in rows]
        Path(name).write_text("".join(json.dumps(row) + "\n" for row in cells), "utf-8")
        return name

    return write


@pytest.fixture
def offline(run):
    """Evaluate with `--model none`."""
    return lambda task, **options: run(task, model="none/none", model_base_url=None, **options)


@pytest.fixture
def pairs(case_file):
    """A file of `n` pairs, `d0` and `c0` onwards. Each control's tax is $100."""

    def write(n):
        rows = [
            {"id": f"{condition[0]}{at}", "case": str(at), "pair": f"d{at}", "description": f"Case {at}."}
            | {"condition": condition.replace("defect", "redacted"), "answer": 100}
            for at in range(n)
            for condition in ("defect", "control")
        ]
        return case_file(*rows)

    return write
