"""The report's temperature is the one that a loopback server received."""

import json
import re
from pathlib import Path

import pytest
from loopback import MODEL
from report.logbook import measured
from scripted import CASE, right
from test_vendors import as_anthropic, as_google, as_openai

from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.content import report_on
from sara_abstain.tasks import clean


def reported(log):
    [(temperature,)] = measured(report_on([Path(log.location)], CostSchedule()), "logs", "temperature")
    return temperature


@pytest.mark.parametrize(
    ("model", "script", "sent"),
    [
        (MODEL, right, "0.5"),
        ("google/gemini-2.5-flash", as_google, "0.5"),
        ("openai/gpt-5-mini", as_openai, "none"),
        ("openai/o3", as_openai, "none"),
        ("anthropic/claude-sonnet-4-6", as_anthropic, "none"),
    ],
)
def test_the_temperature_is_the_one_sent(run, server, case_file, monkeypatch, model, script, sent):
    for vendor in ("OPENAI", "ANTHROPIC", "GOOGLE"):
        monkeypatch.setenv(f"{vendor}_API_KEY", "none")
    server.script = script
    log = run(clean(cases=case_file(CASE)), model=model, temperature=0.5, max_tokens=1000, max_retries=0)
    received = re.search(r'"temperature": ([\d.]+)', json.dumps(server.requests[-1].body))
    assert reported(log) == (received[1] if received else "none") == sent


def test_it_is_not_known_where_the_log_keeps_no_request(run, case_file):
    assert reported(run(clean(cases=case_file(CASE)), temperature=0, log_model_api=False)) == "not known"


def test_a_temperature_of_zero_is_shown_and_a_cached_reply_has_none_on_record(run, case_file):
    logs = [run(clean(cases=case_file(CASE)), temperature=0, cache=True) for _ in range(2)]
    assert list(map(reported, logs)) == ["0", "not known"]
