import runpy
from pathlib import Path

import pytest

from sara_abstain.defects import KINDS, sara_items, synthetic_items

shortcut_aucs = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/shortcuts.py"))["shortcut_aucs"]


@pytest.mark.parametrize("defect", KINDS)
@pytest.mark.parametrize("source", ["sara", "synthetic"])
def test_no_surface_feature_tells_defective_items_from_controls(source, defect, request):
    items = sara_items(request.getfixturevalue("sara")) if source == "sara" else synthetic_items()
    aucs = shortcut_aucs(items, defect)
    assert {name: auc for name, auc in aucs.items() if not 0.35 <= auc <= 0.65} == {}


def test_the_classifier_does_find_the_shortcut_when_controls_are_unedited():
    items = synthetic_items(60)
    unedited = {item.case: item.description for item in items if item.condition == "clean"}
    naive = [
        item if item.defective else item.model_copy(update={"description": unedited[item.case]})
        for item in items
    ]
    assert shortcut_aucs(naive, "contradicted")["binary"] > 0.9
