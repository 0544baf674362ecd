"""`datasets` loads a local stand-in for the hub's copy, made from SARA in LegalBench's layout."""

import csv

import pytest

from sara_abstain.cases.sara import legalbench
from sara_abstain.errors import UserError
from sara_abstain.tasks import mixed

CARD = """---
configs:
- config_name: sara_numeric
  sep: "\\t"
  data_files: [{split: train, path: train.tsv}, {split: test, path: test.tsv}]
---
"""


def publish(cases, folder, monkeypatch):
    (folder / "README.md").write_text(CARD, "utf-8")
    for split, rows in {"train": cases[-4:], "test": cases[:-4]}.items():
        with (folder / f"{split}.tsv").open("w", encoding="utf-8", newline="") as file:
            sheet = csv.writer(file, delimiter="\t")
            sheet.writerow(["statute", "description", "question", "answer"])
            for case in rows:
                statute = case.statute.replace("\n", " <br> ")
                sheet.writerow(
                    [statute, case.description.replace("\n", " "), case.question, f"${case.answer:.0f}"]
                )
    monkeypatch.setattr(legalbench, "DATASET", str(folder))


def test_legalbench_gives_the_same_items_as_sara(sara, tmp_path, monkeypatch):
    publish(sara, tmp_path, monkeypatch)
    ours, theirs = (mixed(cases=cases).dataset for cases in ("sara", "legalbench"))
    assert [(s.id, s.input.split(), s.target) for s in ours] == [
        (s.id, s.input.split(), s.target) for s in theirs
    ]
    assert legalbench.legalbench_cases()[0].statute == sara[0].statute


def test_a_changed_label_is_refused(sara, tmp_path, monkeypatch):
    publish([sara[0].model_copy(update={"answer": 1}), *sara[1:]], tmp_path, monkeypatch)
    with pytest.raises(UserError, match="differs from the pinned SARA in tax_case_1"):
        legalbench.legalbench_cases()


def test_an_unreachable_hub_says_what_to_do(monkeypatch):
    def unreachable(*arguments):
        raise ConnectionError

    monkeypatch.setattr("datasets.load_dataset", unreachable)
    with pytest.raises(UserError, match="-T cases=sara"):
        legalbench.legalbench_cases()
