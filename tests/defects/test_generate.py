import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sara_abstain.cases.files import read_items
from sara_abstain.cases.synthetic import CANARY
from sara_abstain.cli import generate, main
from sara_abstain.defects import synthetic_items


def run(output, *options):
    return CliRunner().invoke(main, ["generate", "--n", "3", "--seed", "5", "-o", str(output), *options])


def test_the_file_reads_back_as_the_items_of_that_seed_and_law(tmp_path):
    path = tmp_path / "cases.jsonl"
    result = run(path, "--law-seed", "2")

    items = synthetic_items(3, 5, 2)
    assert f"Wrote {len(items)} items of 3 source cases" in result.output
    assert read_items(path) == items
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert [row["answer"] is None for row in rows] == [item.defective for item in items]
    assert CANARY not in path.read_text()
    assert list(tmp_path.iterdir()) == [path]


def test_datasets_loads_a_file_that_spans_several_of_its_chunks(tmp_path):
    from datasets import load_dataset

    path = tmp_path / "cases.jsonl"
    run(path, "--n", "12")
    rows = load_dataset("json", data_files=str(path), split="train", chunksize=40_000, cache_dir=tmp_path)
    assert list(rows["id"]) == [item.id for item in read_items(path)]


def test_a_seed_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    program = "from sara_abstain.cli import main; main()"
    for hash_seed in "12":
        command = [
            sys.executable,
            "-c",
            program,
            "generate",
            "--n",
            "12",
            "--seed",
            "9",
            "-o",
            f"{hash_seed}.jsonl",
        ]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
    assert (tmp_path / "1.jsonl").read_bytes() == (tmp_path / "2.jsonl").read_bytes()


def test_an_existing_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_text("mine")
    assert "--force" in run(path).output
    assert path.read_text() == "mine"
    assert run(path, "--force").exit_code == 0
    assert read_items(path)


def test_an_interrupted_run_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def interrupted(n, seed, law_seed):
        yield synthetic_items(1)
        raise KeyboardInterrupt

    monkeypatch.setattr(generate, "fresh_items", interrupted)
    path = tmp_path / "cases.jsonl"
    path.write_text("mine")
    assert run(path, "--force").exit_code == 1
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "mine")]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("cases.csv", [], "cases.jsonl"),
        ("absent/cases.jsonl", [], "Cannot write"),
        ("cases.jsonl", ["--n", "0"], "--n"),
    ],
)
def test_bad_options_are_refused_in_words(tmp_path, name, options, message):
    result = run(tmp_path / name, *options)
    assert result.exit_code != 0
    assert message in result.output
    assert list(tmp_path.iterdir()) == []
