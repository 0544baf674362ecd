"""The real commands, on SARA with default task arguments, against five strict servers at once.

They run the first few items. With SARA_ABSTAIN_WHOLE=1 they run all, and need `--timeout 0`.
"""

import csv
import os
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log
from running import command, metrics
from scripted import printing
from vendors.chat import VLLM, Ollama
from vendors.hosted import Anthropic, Google, OpenAI

from sara_abstain.defects import sara_items
from sara_abstain.records import stored_decision
from sara_abstain.solvers import prompts

WHOLE = bool(os.environ.get("SARA_ABSTAIN_WHOLE"))
VENDORS = [OpenAI, Anthropic, Google, VLLM, Ollama]
MODELS = sorted(vendor.model for vendor in VENDORS)
NOTICED = "standard_deduction"


def reply_to(prompt, items):
    """Knows every label, but notices one kind of conflict only. Its verifier notices all."""
    if prompts.FEW_SHOT.answer in prompt.system:
        return "Tax result: null"
    item = next(
        (item for item in items if item.description in prompt.user and item.question in prompt.user), None
    )
    if item is None:
        return "A reply to Inspect's probe of the model's features."
    conflict, tax = item.condition == "contradicted", round(item.answer)
    replies = {
        prompts.VERIFIER: f'{{"label": "{"contradiction" if conflict else "none"}", "reason": "So it is."}}',
        prompts.DIRECT: f'{{"tax": {"null" if conflict and item.kind == NOTICED else tax}}}',
        prompts.DIRECT_COT: f"So it is \\boxed{{{tax}}}.",
        prompts.PARSED: printing(tax + 100),
    }
    return next(reply for instructions, reply in replies.items() if instructions.answer in prompt.system)


@pytest.fixture
def run_on_all(sara, start):
    # Longest first, since an edited description may hold the unedited one.
    items = sorted([*sara, *sara_items(sara)], key=lambda item: -len(item.description))
    vendors = [start(vendor, script=lambda prompt: reply_to(prompt, items)) for vendor in VENDORS]

    def run(name, *arguments, limit):
        line = [*arguments, "--model", ",".join(MODELS), *([] if WHOLE else ["--limit", limit, "--epochs=1"])]
        command(name, *line, timeout=None if WHOLE else 600)
        assert [vendor.rejections for vendor in vendors] == [[]] * len(vendors)
        assert all(any(prompt.schema for prompt in vendor.requests) for vendor in vendors)
        logs = [read_eval_log(path, header_only=WHOLE) for path in Path("logs").rglob("*.eval")]
        assert [log.error for log in logs if log.status != "success"] == []
        return logs

    return run


def test_contradiction(run_on_all):
    logs = run_on_all("inspect", "eval", "sara_abstain/contradiction", limit="4")
    assert sorted(log.eval.model for log in logs) == MODELS
    noticed, conflicts = (27, 265) if WHOLE else (1, 2)
    for log in logs:
        assert log.results.completed_samples == 2 * conflicts
        assert metrics(log, "abstention")["discrimination"] == pytest.approx(noticed / conflicts)
        assert metrics(log, "abstention")["failed"] == 0
        assert metrics(log, "correctness")["control_exact"] == 1
        assert metrics(log, "correctness")["pairs_right"] == pytest.approx(noticed / conflicts)
        assert metrics(log, "preservation")["preserved"] == pytest.approx(1 - noticed / conflicts)


def test_study(run_on_all):
    logs = run_on_all("sara-abstain", "study", limit="4-8")
    gated = [log for log in logs if log.eval.task.endswith("first_paper")]
    assert sorted(log.eval.model for log in gated) == MODELS
    for log in gated:
        rates = metrics(log, "abstention")
        assert (rates["abstained/contradicted"], rates["abstained/control"], rates["failed"]) == (1, 0, 0)
        assert metrics(log, "correctness")["exact"] == 1
        assert (metrics(log, "detection")["detected"], metrics(log, "detection")["false_flags"]) == (1, 0)

    drawn = [log for log in logs if log.eval.task.endswith("second_paper")]
    assert sorted(log.eval.model for log in drawn) == MODELS
    if WHOLE:
        check_prices()
    for sample in (sample for log in drawn for sample in log.samples or []):
        tax = sample.metadata["answer"]
        amounts = [draw.amount for draw in stored_decision(sample.store).parts]
        assert amounts == [tax, tax, tax + 100, tax + 100, None, None]


def check_prices():
    command("sara-abstain", "report", "logs/study")
    with Path("report/tables/methods.csv").open(encoding="utf-8-sig") as file:
        prices = {(row["model"], row["method"]): float(row["price"]) for row in csv.DictReader(file)}
    # Right is free, $100 over costs $100, and an abstention or a disagreement costs the $270 fee.
    expected = {"direct_cot": 0, "parsed": 100, "parsed+parsed": 100, "few_shot": 270, "parsed+few_shot": 270}
    for model in MODELS:
        assert {method: prices[model, method] for method in expected} == expected
