"""The report's temperature is the one that a loopback server received."""

import json
import re
from pathlib import Path

import pytest
from report.logbook import measured
from scripted import CASE
from vendors.chat import Ollama
from vendors.hosted import Anthropic, Google, OpenAI

from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.content import report_on
from sara_abstain.tasks import clean


def reported(log):
    [(temperature,)] = measured(report_on([Path(log.location)], CostSchedule()), "logs", "temperature")
    return temperature


@pytest.mark.parametrize(
    ("vendor_type", "sent"), [(Ollama, "0.5"), (Google, "0.5"), (OpenAI, "none"), (Anthropic, "none")]
)
def test_the_temperature_is_the_one_sent(run, start, case_file, vendor_type, sent):
    vendor = start(vendor_type, script=lambda prompt: '{"tax": 1}')
    log = run(clean(cases=case_file(CASE)), model=vendor.model, model_base_url=vendor.url, temperature=0.5)
    received = re.search(r'"temperature": ([\d.]+)', json.dumps(vendor.requests[-1].body))
    assert reported(log) == (received[1] if received else "none") == sent


def test_it_is_not_known_where_the_log_keeps_no_request(run, case_file):
    assert reported(run(clean(cases=case_file(CASE)), temperature=0, log_model_api=False)) == "not known"


def test_a_temperature_of_zero_is_shown_and_a_cached_reply_has_none_on_record(run, case_file):
    logs = [run(clean(cases=case_file(CASE)), temperature=0, cache=True) for _ in range(2)]
    assert list(map(reported, logs)) == ["0", "not known"]
